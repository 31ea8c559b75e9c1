import { Avatar } from "../../../shell/ui/Avatar";
import { Guesses } from "../../Guesses";
import { nameOf } from "../lookup";
import { Portrait } from "../parts/Portrait";
import type { Ended, Reveal } from "../types";
import { w as main, type teams, terms } from "../words.en";
import { ownResult } from "./own";
import { killsOf, type Revealed, reasons } from "./people";
import { w } from "./words.en";

const SPELL_TICKS = 20;

type Secret = Reveal["secrets"][number];

export function Result(props: Ended) {
  const { view, outcome, byName, seats, predictions = [] } = props;
  const { reveal, board } = view;
  if (!reveal) return null;
  const { options, cast } = board;
  const [verdict, why] = (!byName && ownResult({ ...props, reveal })) || [];
  const people = reveal.secrets
    .map((secret, piece) => ({ secret, piece }))
    .filter(({ secret }) => secret.role !== "robot");
  const bettors = reveal.secrets.filter(({ bets }) => bets.length);
  return (
    <section class="panel uc-result">
      <header>
        <h2>{w.headline(outcome.side, options, cast.heats)}</h2>
        {verdict && (
          <p class="uc-own">
            <strong>{verdict}</strong> {why}
          </p>
        )}
        {reasons({ ...props, reveal }).map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
        {cast.heats > 1 && outcome.side && <p>{w.heatsScore(reveal)}</p>}
        {Object.entries(reveal.kills).map(([team, kills]) => (
          <span key={team} class="pill">
            {w.kills(team as keyof typeof teams, kills, options)}
          </span>
        ))}
      </header>
      <h3>{w.whoWasWho}</h3>
      <ul class="uc-who">
        {people.map(({ secret, piece }) => (
          <Person key={piece} {...props} reveal={reveal} secret={secret} piece={piece} />
        ))}
      </ul>
      {view.place === "ground" && !board.track && <Fallen {...props} reveal={reveal} />}
      {bettors.length + predictions.length > 0 && <h3>{w.bets}</h3>}
      <Guesses
        predictions={predictions}
        told={(piece) => w.betOn(nameOf(view, seats, Number(piece)))}
        isRight={(piece) => reveal.secrets[Number(piece)]?.role !== "robot"}
      />
      {bettors.map(({ seat, bets }) => {
        const right = bets.filter((piece) => reveal.secrets[piece]?.role !== "robot").length;
        return <p key={seat}>{w.bet(seats[seat ?? -1]?.name ?? "", right, bets.length)}</p>;
      })}
    </section>
  );
}

function Person({ view, seats, reveal, secret, piece }: Revealed & { secret: Secret; piece: number }) {
  const say = terms(view.board.options);
  const name = seats[secret.seat ?? -1]?.name ?? "";
  const hid = secret.role !== "officer";
  const inArena = hid && view.place === "arena";
  const facts = [
    say.roles[secret.role],
    secret.team && main.team(secret.team),
    secret.role === "assassin" && say.kills(killsOf(reveal, piece)),
    hid && w.card(view.board.cards[secret.card]?.letter ?? ""),
    inArena && w.breaks(timesOutOfCover(reveal.breaks.filter((each) => each.piece === piece))),
    !secret.alive && w.caught,
  ];
  return (
    <li>
      <span>
        <Avatar of={seats[secret.seat ?? -1] ?? { name }} />
        {inArena && <Portrait piece={piece} />}
      </span>
      <strong>{inArena ? w.was(name, nameOf(view, seats, piece)) : <bdi>{name}</bdi>}</strong>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </li>
  );
}

/** Counts the times that a piece broke cover. Moves that follow one another closely count once. */
function timesOutOfCover(breaks: Reveal["breaks"]): number {
  return breaks.filter(({ began }, place) => began > (breaks[place - 1]?.ended ?? -SPELL_TICKS) + SPELL_TICKS).length;
}

function Fallen({ view, seats, reveal }: Revealed) {
  const fallen = reveal.secrets.filter(({ role, alive }) => role === "robot" && !alive);
  const names = fallen.map(({ seat }) => seats[seat ?? -1]?.name ?? "");
  return names.length ? <p>{w.fallen(names, view.board.options)}</p> : null;
}
