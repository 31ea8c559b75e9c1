import { useState } from "preact/hooks";
import { type InRoom, isHost } from "../room";
import { stillPlaying } from "../tables/grouping";
import type { EveningView } from "../types.gen";
import { Button, ConfirmButton } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { aboutOf } from "./gameWords";
import { PlanButton } from "./PlanButton";
import { RoundLine } from "./RoundLine";
import type { InEvening } from "./ranking";
import { words } from "./words.en";

export function PlanSummary({ evening }: { evening: EveningView }) {
  const ahead = evening.rounds.slice(evening.round + Number(evening.playing));
  const minutes = ahead.reduce((sum, round) => sum + round.minutes, 0);
  return ahead.length ? <p class="hint">{words.summary(ahead.length, minutes)}</p> : null;
}

/** Shows the whole plan. The host can swap, move, remove and add the rounds that are still to come. */
export function PlanSheet({ onClose, ...props }: InEvening & { onClose(): void }) {
  const { link, frame, evening } = props;
  const [open, setOpen] = useState<number>();
  const [choosing, setChoosing] = useState<number>();
  const [first, count, host] = [evening.round + Number(evening.playing), evening.rounds.length, isHost(frame)];
  const move = async (round: number, to: number) => (await link.send({ type: "move_round", round, to })) && setOpen(to);
  const remove = async (round: number) => (await link.send({ type: "remove_round", round })) && setOpen(undefined);
  return (
    <Sheet title={words.plan} onClose={onClose}>
      <PlanSummary evening={evening} />
      <ol class="rounds">
        {evening.rounds.map((round, number) => (
          <li key={number} class={number < evening.round ? "played" : ""}>
            <RoundLine
              round={round}
              before={evening.rounds[number - 1]}
              state={number < evening.round ? words.played : number < first ? words.now : undefined}
            />
            {host && number >= first && (
              <IconButton
                icon="more"
                label={words.changeRound(number)}
                onClick={() => setOpen(open === number ? undefined : number)}
              />
            )}
            {host && number >= first && open === number && (
              <div class="buttons">
                <Button onClick={() => setChoosing(number)}>{words.swap}</Button>
                {number > first && <Button onClick={() => move(number, number - 1)}>{words.earlier}</Button>}
                {number + 1 < count && <Button onClick={() => move(number, number + 1)}>{words.later}</Button>}
                {count > 1 && <Button onClick={() => remove(number)}>{words.remove}</Button>}
              </div>
            )}
          </li>
        ))}
      </ol>
      <p class="hint">
        {words.adapts} {words.scoring}
      </p>
      {host && (
        <>
          <div class="buttons">
            <Button icon="plus" onClick={() => setChoosing(count)}>
              {words.add}
            </Button>
            <PlanButton {...props} label={words.replan} />
          </div>
          {first > 0 ? (
            <EndEvening {...props} onDone={onClose} />
          ) : (
            <Button onClick={() => link.send({ type: "end_evening" })}>{words.drop}</Button>
          )}
        </>
      )}
      {choosing !== undefined && <OfferSheet {...props} round={choosing} onClose={() => setChoosing(undefined)} />}
    </Sheet>
  );
}

/** Lets the host choose what a round will be, from all that suits the people here. */
export function OfferSheet({ link, evening, round, onClose }: InEvening & { round: number; onClose(): void }) {
  const choose = async (game: string, offer: string | null) =>
    (await link.send({ type: "set_round", round, game, offer })) && onClose();
  return (
    <Sheet title={words.swapRound(round)} onClose={onClose}>
      {evening.offers.map((each) => (
        <button
          key={`${each.game} ${each.offer}`}
          type="button"
          class="offer"
          onClick={() => choose(each.game, each.offer)}
        >
          <RoundLine round={each} about={aboutOf(each)} />
        </button>
      ))}
    </Sheet>
  );
}

export function EndEvening({ link, frame: { room }, onDone }: InRoom & { onDone(): void }) {
  const playing = room.phase === "playing" || stillPlaying(room) > 0;
  return (
    <ConfirmButton
      question={playing ? words.endDuringGame : words.endSure}
      onClick={async () => (await link.send({ type: "end_evening" })) && onDone()}
    >
      {words.end}
    </ConfirmButton>
  );
}
