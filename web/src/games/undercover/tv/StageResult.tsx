import { Robot } from "../../../shell/robots/Robot";
import { Avatar } from "../../../shell/ui/Avatar";
import { Lineup } from "../../Lineup";
import { everyone, killsOf, reasons } from "../after/people";
import { w } from "../after/words.en";
import { betsOf, isDisguised, namesOf } from "../ending/bets";
import { calledBy, w as ending, some } from "../ending/words.en";
import { Portrait } from "../parts/Portrait";
import type { Ended } from "../types";
import { teams, terms } from "../words.en";

const MOST_STANDING = 5;

export function StageResult(props: Ended) {
  const { view, outcome } = props;
  const { reveal } = view;
  if (!reveal) return null;
  const ended = { ...props, reveal };
  const { options, cast } = view.board;
  const say = terms(options);
  const won = (seat: number | null) => outcome.winners.includes(seat ?? -1);
  const crowd = everyone(ended);
  const heats = reveal.finishers.map((heat) => crowd.filter(({ piece }) => heat.includes(piece)).map(calledBy));
  const survivors = crowd.filter(({ secret, friend }) => friend && secret.role === "robot" && secret.alive);
  const people = crowd.filter(({ secret }) => secret.role !== "robot" || won(secret.seat));
  people.sort((a, b) => Number(won(b.secret.seat)) - Number(won(a.secret.seat)));
  const standing = people.length <= MOST_STANDING;
  const Figure = standing ? Robot : Avatar;
  const bets = betsOf(ended);
  const right = namesOf(bets.filter(({ suspect }) => isDisguised(suspect)));
  return (
    <div class="uc-tv uc-outcome">
      <header>
        <h2>{w.headline(outcome.side, options, cast.heats)}</h2>
        <p>
          {cast.heats > 1 && outcome.side
            ? `${w.heatWinners(heats)} ${w.heatsScore(reveal)}`
            : reasons(ended).join(" ")}{" "}
          {Object.entries(reveal.kills)
            .map(([team, kills]) => `${w.kills(team as keyof typeof teams, kills, options)}.`)
            .join(" ")}
        </p>
      </header>
      <Lineup
        kind={standing ? "standing" : "seated"}
        cell={standing ? [9.9, 11.6] : [11.9, 3.05]}
        wide={[59.5, 18.4]}
        most={1.55}
      >
        {people.map(({ piece, alias, secret, friend = { name: alias } }) => {
          const masked = view.place === "arena" && secret.role !== "officer";
          const facts = [
            secret.team ? teams[secret.team] : say.roles[secret.role],
            secret.role === "assassin" && say.kills(killsOf(reveal, piece)),
            standing && !secret.alive && w.caught,
          ];
          return (
            <li key={piece} class={won(secret.seat) ? "won" : ""}>
              <span>
                <Figure of={friend} mood={won(secret.seat) ? "happy" : "sad"} />
                {masked && standing && <Portrait piece={piece} />}
              </span>
              <strong>{masked ? w.was(friend.name, alias) : <bdi>{friend.name}</bdi>}</strong>
              <small>
                {won(secret.seat) && "★ "}
                {facts.filter(Boolean).join(", ")}
              </small>
            </li>
          );
        })}
      </Lineup>
      <p>
        {!view.board.track && survivors.length > 0 && `${w.survivors(some(survivors.map(calledBy)), options)} `}
        {bets.length > 0 && (right.length ? ending.betRight(right) : ending.nobodyBetRight)}
      </p>
    </div>
  );
}
