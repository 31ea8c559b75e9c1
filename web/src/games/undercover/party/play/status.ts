import { betOn, isRace, maskName, moveBetween, nameOf, same } from "../lookup";
import { tieOf } from "../news";
import type { Me, PartyPlaying } from "../types";
import { w } from "../words.en";
import type { Controls } from "./controls";

/** The kind sets the line's icon and colour. A lie has none of its own, which a neighbour could see from afar. */
export type Status = { kind: "open" | "set" | "late"; text: string };

const open = (text: string): Status => ({ kind: "open", text });

/** Returns what the player has chosen for the coming beat, or what they are to do. */
export function statusOf(props: PartyPlaying, controls: Controls, inTime: boolean): Status {
  const { view, seats, prediction } = props;
  const { me, board } = view;
  const name = (id: number | null) =>
    view.pieces.filter((piece) => piece.id === id).map((piece) => nameOf(piece, seats))[0];
  if (props.paused) return open(w.status.paused);
  if (view.phase === "scores") return open(tieOf(props) ?? w.nextDash);
  if (!me) {
    const bet = name(view.pieces.find((piece) => betOn(view, piece) === prediction?.chosen)?.id ?? null);
    return bet
      ? { kind: "set", text: w.status.bet(bet) }
      : open(prediction?.choices.length ? w.status.mayBet : w.status.watching);
  }
  if (controls.refusal) return { kind: "late", text: controls.refusal };
  if (controls.sending) return open(w.status.sending);
  const [target, asked] = [name(controls.aimed), name(controls.asked)];
  const extras = [target && w.status.throwing(board.options, target), asked && w.status.asking(board.options, asked)];
  const extra = extras.filter(Boolean).join(" ");
  if (me.role === "officer") {
    if (extra) return { kind: "set", text: extra };
    const moves = me.shine !== null && view.torches.some(({ seat, piece }) => seat === me.seat && piece !== me.shine);
    if (moves) return { kind: "set", text: w.status.sweeping(name(me.shine) ?? "") };
    return open(controls.picked && view.played ? w.status.shining(maskName(controls.picked)) : w.status.pick);
  }
  const { kind, text } = walking(props, me, controls, inTime);
  return { kind, text: extra ? `${text} ${extra}` : text };
}

function walking({ view }: PartyPlaying, me: Me, { canWalk }: Controls, inTime: boolean): Status {
  const [own, race] = [view.pieces[view.you ?? -1], isRace(view)];
  if (!own || !me.tile) return open(w.status.benched((view.players[me.seat]?.back_on ?? view.beat) - view.beat + 1));
  if (me.move && same(own.at, me.move)) return { kind: "set", text: w.status.standing };
  if (me.move) return { kind: "set", text: w.status.chosen(moveBetween(own.at, me.move), race, me.lying) };
  if (me.following) return { kind: "set", text: w.status.following(view.board.options) };
  if (!inTime) return { kind: "late", text: w.status.closed };
  if (race && ![1, 2, 3].every(canWalk)) return open(w.status.lastMove(me.tile));
  return open(view.played ? w.status.choose(me.tile, race) : w.status.youAre(maskName(own), me.tile, race));
}
