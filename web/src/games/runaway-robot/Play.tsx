import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../shell/preferences";
import { Button } from "../../shell/ui/Button";
import { named } from "../../shell/wording";
import { t } from "../../shell/words.en";
import { Board, Log, Notes } from "./Board";
import { coached, coaching, INTRO_FOCUS, onlyStarted } from "./coach";
import { GuessSheet } from "./GuessSheet";
import { Confirm, Hand } from "./Hand";
import { isAt, ofType } from "./lookup";
import { marksOn } from "./marks";
import { RobotSheet } from "./RobotSheet";
import { Rows } from "./Rows";
import { Status } from "./Status";
import type { Playing, Spot } from "./types";
import { w } from "./words.en";

const PENCILLED_AT_MOST = 2;

export function Play(given: Playing) {
  const { view, seats } = given;
  const [picked, setPicked] = useState<number | null>(null);
  const [aimed, setAimed] = useState<Spot | null>(null);
  const [studied, setStudied] = useState<Spot | null>(null);
  const [guessing, setGuessing] = useState(false);
  const [page, setPage] = useState(0);
  const scroller = useRef<HTMLDivElement>(null);

  const lesson = given.preset === "lesson" && view.seat !== null;
  const intro = lesson && onlyStarted(given) ? w.coach.intro[page] : undefined;
  const props = { ...given, legal: intro ? [] : lesson ? coached(given) : given.legal };
  const helper = picked !== null && view.hand.includes(picked) ? picked : null;
  const targets = ofType(props.legal, "place").filter((place) => place.helper === helper);
  const place = targets.find((target) => isAt(aimed, target));
  const flips = ofType(props.legal, "flip");
  const canGuess = ofType(props.legal, "guess").length > 0;
  const focus = intro && INTRO_FOCUS[page];

  // The dock grows to show a preview, and must not hide the robot that it is about.
  useEffect(() => {
    const subject = focus ? `.rr-${focus}` : place ? ".rr-chosen" : helper ? ".rr-target" : lesson && ".rr-flag";
    if (subject) scroller.current?.querySelector(subject)?.scrollIntoView({ block: "nearest" });
  }, [focus, helper, place?.seat, place?.slot, flips.length]);

  function pick(number: number | null) {
    setPicked(number);
    setAimed(null);
  }

  function advice() {
    if (place) return w.status.confirm;
    if (targets.length) return w.status.pickRobot;
    if (ofType(props.legal, "place").length) return w.status.pickHelper;
    return flips.length ? w.status.canFlip : undefined;
  }

  function dock() {
    if (given.sending) return <p class="rr-sending">{t.play.sending}</p>;
    if (intro)
      return (
        <Button kind="primary" onClick={() => setPage(page + 1)}>
          {t.next}
        </Button>
      );
    if (place) return <Confirm {...props} place={place} onCancel={() => setAimed(null)} />;
    if (view.phase === "placing") return <Hand {...props} helper={helper} onPick={pick} />;
    if (view.guess !== null) return <p>{w.status.guessed(view.guess)}</p>;
    return (
      <Button kind="primary" disabled={!canGuess} onClick={() => setGuessing(true)}>
        {w.guess.open}
      </Button>
    );
  }

  const handling = {
    targets,
    chosen: place ?? null,
    flippable: flips,
    pencilled: (spot: Spot) => pencilled(props, spot),
    onTap: (spot: Spot) => (targets.some((target) => isAt(target, spot)) ? setAimed(spot) : setStudied(spot)),
  };
  return (
    <>
      <Status {...props} advice={advice()}>
        {lesson ? (
          <p class="rr-coach">{intro?.(named(seats[1]?.name ?? "")) ?? coaching(given, helper, !!place)}</p>
        ) : undefined}
      </Status>
      <div class={`scroller rr-play ${focus ? `rr-focus-${focus}` : ""}`} ref={scroller}>
        <div class="columns">
          <div>
            {view.seat !== null && seats.filter((seat) => !seat.bot).length > 1 && <Honour />}
            <Rows {...props} handling={handling} />
          </div>
          <div>
            <Board {...props} marks={view.seat === null ? undefined : marksOn(props)} />
            {view.seat !== null && <Notes {...props} />}
            <Log {...props} />
          </div>
        </div>
      </div>
      {view.seat !== null && <div class="dock">{dock()}</div>}
      {studied && <RobotSheet {...props} spot={studied} onClose={() => setStudied(null)} />}
      {guessing && canGuess && <GuessSheet {...props} onClose={() => setGuessing(false)} />}
    </>
  );
}

/** What to write on a face-down tile: the player's own rings, or failing that the hints, if they are few. */
function pencilled(playing: Playing, spot: Spot): string | undefined {
  const { view, reference } = playing;
  const marks = marksOn(playing, spot);
  const ringed = reference.tiles
    .map(({ number }) => number)
    .filter((n) => marks.of(n) === "o" && !view.seen.includes(n));
  const numbers = ringed.length ? ringed : (view.hints?.rows[spot.seat]?.[spot.slot] ?? []);
  if (!numbers.length || (!ringed.length && numbers.length > PENCILLED_AT_MOST)) return undefined;
  const shown = numbers.slice(0, PENCILLED_AT_MOST).join("/");
  return numbers.length > PENCILLED_AT_MOST ? `${shown}…` : ringed.length === 1 ? `${shown}?` : shown;
}

function Honour() {
  const [told, setTold] = useState(recall("honour") !== null);
  useEffect(() => remember("honour", "told"), []);
  if (told) return null;
  return (
    <div class="rr-honour">
      <p>{w.honour.text}</p>
      <Button onClick={() => setTold(true)}>{w.honour.ok}</Button>
    </div>
  );
}
