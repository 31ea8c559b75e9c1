import { useWakeUp } from "../../../../shell/show/useWakeUp";
import { Icon } from "../../../../shell/ui/Icon";
import { BeatBar } from "../BeatBar";
import { Described, described } from "../field/Described";
import { FittedField, layoutOf } from "../field/Field";
import type { Marks } from "../field/layout";
import { Heading } from "../Heading";
import { Briefing } from "../learn/Briefing";
import { coaching } from "../learn/coach";
import { isRace, lately, nameOf, stepsBetween } from "../lookup";
import { finalTags } from "../news";
import type { PartyPlaying } from "../types";
import { useBeat } from "../useBeat";
import { w } from "../words.en";
import { type Controls, useControls } from "./controls";
import { Pads } from "./Pads";
import { statusOf } from "./status";
import { useKeys } from "./useKeys";

/** An Assassin is shown the tiles under the pieces that are this near. More would be too much to read in a beat. */
const NEAR_STEPS = 5;
const ICONS = { open: undefined, set: "lock", late: "clock" } as const;

export function PartyPlay(props: PartyPlaying) {
  useBeat(props);
  return props.view.phase === "briefing" ? <Briefing {...props} /> : <Round {...props} />;
}

function marksOf(props: PartyPlaying, { from, picked, move, aimed, asked, reach }: Controls): Marks {
  const { view } = props;
  const { me, you, played, log } = view;
  if (view.phase !== "playing") return { you, tags: finalTags(props) };
  const hunting = me?.role === "assassin" && from && !me.following && me.taps_from <= view.beat;
  const repairedSince = (piece: number, beat: number) =>
    log.some((each) => each.kind === "repair" && each.piece === piece && each.beat > beat);
  return {
    you,
    greeting: !played || lately(view).some(({ kind, seat }) => kind === "return" && seat === me?.seat),
    repeatsTile: true,
    near: hunting ? view.pieces.filter(({ at, did }) => did !== "benched" && stepsBetween(at, from) <= NEAR_STEPS) : [],
    reach: isRace(view) ? [] : reach,
    move,
    picked: picked?.id,
    aimed,
    asked,
    tapped: me?.taps.filter(({ piece, beat }) => !repairedSince(piece, beat)).map(({ piece }) => piece) ?? [],
    tags: Object.fromEntries(me?.mates.map((piece) => [piece, w.tags.mate]) ?? []),
  };
}

function Round(props: PartyPlaying) {
  const { view, seats, now } = props;
  const { me } = view;
  const field = layoutOf(props);
  const controls = useControls(props, field, view.you);
  useKeys(controls);
  const secondsLeft = (view.closes - (now?.() ?? 0)) / 1000;
  useWakeUp(secondsLeft > 0 && !props.paused ? secondsLeft : undefined);
  const { kind, text } = statusOf(props, controls, view.waits || secondsLeft > 0);
  const icon = ICONS[kind];
  const coach = view.board.guided && me ? coaching(props, me, controls) : undefined;
  const { picked } = controls;
  return (
    <div class={`up-play ${field.race ? "race" : "stealth"}`} style={{ "--rows": `${view.tiles.length}` }}>
      <div class="up-main">
        <Heading {...props} />
        <FittedField
          {...field}
          {...marksOf(props, controls)}
          trueTo={coach?.trueTo}
          hint={coach?.hint}
          onTouch={controls.touch}
        />
      </div>
      <div class={`up-desk ${kind}`}>
        {coach && (
          <p class="up-coach" role="status" data-aloud="alone">
            {coach.says}
          </p>
        )}
        <BeatBar {...props}>
          <p role="status">
            {icon && <Icon name={icon} />} {text}
          </p>
        </BeatBar>
        <Pads {...props} controls={controls} />
        {me && <p class="up-keys">{w.controls.keys[me.role]}</p>}
        <p class="unseen" role="status">
          {picked && described(picked, view.tiles, field.race, nameOf(picked, seats))}
        </p>
        <Described {...props} />
      </div>
    </div>
  );
}
