/** The buttons under the field. They act at once, without the usual guard against a double tap: a beat is short. */
import type { ComponentChildren } from "preact";
import { lastOf } from "../../../../shell/lists";
import { Avatar } from "../../../../shell/ui/Avatar";
import { Icon } from "../../../../shell/ui/Icon";
import { terms } from "../../words.en";
import { Ball, Face } from "../art/Figure";
import { LoneTile } from "../field/Ground";
import { betOn, friendIn, maskName, nameOf, stepsBetween } from "../lookup";
import type { Me, PartyPlaying } from "../types";
import { w } from "../words.en";
import type { Controls } from "./controls";

export type PadProps = PartyPlaying & { controls: Controls };
type Seated = PadProps & { me: Me };

interface KeyProps {
  kind: string;
  label?: string;
  on?: boolean;
  enabled?: boolean;
  onPress(): unknown;
  children: ComponentChildren;
}

/** A key that can't be used keeps its focus, since it may be usable again on the next beat. */
function Key({ kind, label, on, enabled = true, onPress, children }: KeyProps) {
  return (
    <button
      type="button"
      class={`up-key ${kind}`}
      aria-label={label}
      aria-pressed={on}
      aria-disabled={!enabled}
      onClick={() => enabled && onPress()}
    >
      {children}
    </button>
  );
}

export function Steps({ controls: { from, move, canWalk, walk } }: PadProps) {
  return (
    <>
      {[1, 2, 3].map((steps) => (
        <Key
          key={steps}
          kind="steps"
          label={w.controls.walk(steps)}
          on={!!from && !!move && stepsBetween(from, move) === steps}
          enabled={canWalk(steps)}
          onPress={() => walk(steps)}
        >
          {steps}
        </Key>
      ))}
    </>
  );
}

function Follow({ me, controls }: Seated) {
  return (
    <Key kind="follow" on={me.following} enabled={controls.canFollow} onPress={controls.follow}>
      {w.controls.follow}
    </Key>
  );
}

export function Throw({ view, seats, me, controls: { picked, aimed, canThrow, throw: press } }: Seated) {
  const { options } = view.board;
  const balls = view.players[me.seat]?.balls ?? 0;
  const label = `${w.controls.throwAt(options, picked && nameOf(picked, seats))}, ${w.controls.left(balls, options)}`;
  return (
    <Key kind="throw" label={label} on={aimed === picked?.id} enabled={canThrow} onPress={press}>
      {picked && (picked.seat === null ? <Face look={picked.look} /> : <Avatar of={friendIn(seats, picked.seat)} />)}
      <span>
        {terms(options).throw}
        <span>
          {Array.from({ length: balls }, (_, ball) => (
            <Ball key={ball} school={options.school} />
          ))}
        </span>
      </span>
    </Key>
  );
}

function Racer(props: Seated) {
  const { next } = props.controls;
  return (
    <>
      <div>
        <Key kind="pick up" label={w.controls.above} onPress={() => next(-1)}>
          <Icon name="left" />
        </Key>
        <Key kind="pick down" label={w.controls.below} onPress={() => next(1)}>
          <Icon name="right" />
        </Key>
        <Throw {...props} />
      </div>
      <div>
        <Follow {...props} />
        <Steps {...props} />
      </div>
    </>
  );
}

function Assassin(props: Seated) {
  const { view, me } = props;
  const [own, tap, wait] = [view.pieces[view.you ?? -1], lastOf(me.taps), me.taps_from - view.beat];
  const justNow = tap?.beat === view.beat - 1;
  return (
    <div>
      {own ? <Face look={own.look} /> : <Avatar of={friendIn(props.seats, me.seat)} mood="sad" />}
      {me.tile && <LoneTile tile={me.tile} race={false} />}
      <p class={justNow ? "up-tapping done" : "up-tapping"} role="status">
        <b>{w.tap.count(me.taps.filter(({ killed }) => killed).length)}</b>
        {justNow
          ? (tap.killed ? w.tap.done : w.tap.wasted)(maskName(view.pieces[tap.piece]))
          : wait > 0
            ? w.tap.wait(wait)
            : own && w.tap.ready}
      </p>
      <Follow {...props} />
    </div>
  );
}

export function NextPiece({ controls }: PadProps) {
  return (
    <Key kind="pick" label={w.controls.next} onPress={() => controls.next(1)}>
      <Icon name="lens" />
    </Key>
  );
}

function Officer(props: Seated) {
  const { view, me, controls } = props;
  const wait = (view.players[me.seat]?.asks_from ?? 0) - view.beat;
  return (
    <div>
      <NextPiece {...props} />
      <Key kind="ask" on={controls.asked === controls.picked?.id} enabled={controls.canAsk} onPress={controls.ask}>
        {wait > 0 ? w.controls.askIn(wait) : terms(view.board.options).question}
      </Key>
      <Throw {...props} />
    </div>
  );
}

function Watcher(props: PadProps) {
  const { view, seats, prediction, controls } = props;
  const { picked } = controls;
  const choice = picked ? betOn(view, picked) : "";
  return (
    <div>
      <NextPiece {...props} />
      {prediction && (
        <Key
          kind="ask"
          on={prediction.chosen === choice}
          enabled={prediction.choices.includes(choice)}
          onPress={() => prediction.make(choice)}
        >
          {picked && <Face look={picked.look} />}
          {w.controls.bet(picked && nameOf(picked, seats))}
        </Key>
      )}
    </div>
  );
}

const BY_ROLE = { human: Racer, assassin: Assassin, officer: Officer };

export function Pads(props: PadProps) {
  const { me, pieces } = props.view;
  const Own = me && BY_ROLE[me.role];
  return (
    <div class={`up-pads lanes-${pieces.length > 12 ? "many" : "few"}`}>
      {me && Own ? <Own {...props} me={me} /> : <Watcher {...props} />}
    </div>
  );
}
