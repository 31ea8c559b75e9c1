import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { SeatLabel } from "../../../shell/games";
import type { Mood } from "../../../shell/robots/Robot";
import type { Spot } from "../types";
import { BurstArt, FacingArt, HeadArt, MowerArt, PlayerArt, WarheadArt } from "./art";
import { type Layout, same, terrainAt } from "./layout";
import type { Shown } from "./playback";
import { FringeArt, WALL_HEIGHT } from "./terrain";

interface PiecesProps {
  board: string[];
  shown: Shown;
  layout: Layout;
  seats: SeatLabel[];
  /** The seat whose turn it is, if any. */
  turn: number | null;
}

export function Pieces({ board, shown, layout, seats, turn }: PiecesProps) {
  const { players, robots, carrier, event } = shown;
  const standing: { at: Spot }[] = [...robots.filter((each) => each.active), ...players.filter((each) => each.alive)];
  const looking = event?.type === "looked" ? event : undefined;
  const beam = [robots[looking?.robot ?? -1], players[looking?.seat ?? -1]].flatMap((each) =>
    each ? [layout.centre(each.at)] : [],
  );
  const victim = event?.type === "died" ? seats[event.seat] : undefined;
  const wreck = event?.type === "attacked" && event.pattern === null ? robots[event.robot] : undefined;
  const struck = event?.type === "died" ? players[event.seat] : wreck;

  /** Returns where a piece is drawn. Those who share a tile stand in a ring on it. */
  function spotOf(piece: { at: Spot }): [number, number, number] {
    const [x, ground] = layout.centre(piece.at);
    const y = ground - (terrainAt(board, piece.at) === "#" ? WALL_HEIGHT : 0);
    const crowd = standing.filter((other) => same(other.at, piece.at));
    const place = crowd.indexOf(piece);
    if (place < 0 || crowd.length === 1) return [...layout.inPercent(x, y), Math.min(1.12, layout.down / 100)];
    const angle = Math.PI * (1.25 + (2 * place) / crowd.length);
    return [...layout.inPercent(x + 25 * Math.cos(angle), y + 25 * Math.sin(angle)), crowd.length > 3 ? 0.55 : 0.72];
  }

  const mowers = (active: boolean) =>
    robots.map(
      (robot, index) =>
        robot.active === active && (
          <Token
            key={index}
            kind={`sg-mower ${active ? "" : "wreck"} ${active && robot.hunting !== null ? "hunting" : ""} ${event?.type === "robot_moved" ? "driving" : ""}`}
            spot={spotOf(robot)}
            angle={layout.angle(robot.facing)}
            art={<MowerArt />}
          >
            <Plate angle={layout.angle(robot.facing)} number={index + 1} />
            {active && robot.hunting !== null && (
              <g class="alarm" transform="translate(31 -31)">
                <circle r="15" />
                <text y="9">!</text>
              </g>
            )}
          </Token>
        ),
    );
  const people = (alive: boolean) =>
    players.map(
      (player, seat) =>
        player.alive === alive && (
          <Token
            key={seat}
            kind={`sg-player seat-${seat} ${postureOf(board, shown, seat)} ${seat === turn ? "up" : ""}`}
            spot={spotOf(player)}
            angle={layout.angle(player.facing)}
            art={<FacingArt />}
            under={
              <>
                <PlayerArt of={seats[seat] ?? { name: "" }} mood={moodOf(shown, seat)} carrying={carrier === seat} />
                {terrainAt(board, player.at) === '"' && <FringeArt />}
              </>
            }
          >
            {(seats.length > 1 || !player.alive) && (
              <g class="sg-initial" transform="translate(-33 33)">
                <circle r="16" />
                <text y="8">{player.alive ? initialOf(seats, seat) : "✕"}</text>
              </g>
            )}
          </Token>
        ),
    );
  return (
    <g class="sg-pieces">
      {people(false)}
      {mowers(false)}
      {carrier === null && (
        <g transform={layout.at(shown.warhead)}>
          <circle class="sg-glow" r="40" />
          <WarheadArt />
        </g>
      )}
      {beam.length === 2 && <polyline class="sg-glare" points={beam.join(" ")} />}
      {mowers(true)}
      {people(true)}
      {struck && (
        <g key={shown.logged} transform={layout.at(struck.at)}>
          <g class={`sg-burst ${victim ? "" : "wrecked"}`}>
            <BurstArt />
            {victim && <HeadArt of={victim} mood="shocked" />}
          </g>
        </g>
      )}
    </g>
  );
}

/** Writes a number upright on a mower's back. */
export function Plate({ angle, number }: { angle: number; number: number }) {
  const turn = (angle * Math.PI) / 180;
  return (
    <text x={-19 * Math.sin(turn)} y={10 + 19 * Math.cos(turn)}>
      {number}
    </text>
  );
}

function postureOf(board: string[], { players, event }: Shown, seat: number): string {
  const player = players[seat];
  if (!player?.alive) return "dead";
  const moves = event?.type === "player_moved" && event.seat === seat && !["hide", "wait"].includes(event.how);
  const height = player.hiding ? "hiding" : terrainAt(board, player.at) === '"' ? "stooping" : "";
  return `${height} ${moves ? "creeping" : ""}`;
}

export function moodOf({ players, robots, carrier }: Shown, seat: number): Mood {
  if (!players[seat]?.alive) return "sad";
  if (robots.some(({ active, hunting }) => active && hunting === seat)) return "shocked";
  return carrier === seat ? "happy" : "calm";
}

/** Returns a seat's initial, with the seat's number too if another name begins alike. */
export function initialOf(seats: SeatLabel[], seat: number): string {
  const initials = seats.map(({ name }) => [...name][0]?.toUpperCase());
  return `${initials[seat] ?? ""}${initials.filter((each) => each === initials[seat]).length > 1 ? seat + 1 : ""}`;
}

interface TokenProps {
  kind: string;
  /** The piece's place across and down, in percent of the board, and its scale. */
  spot: [number, number, number];
  angle: number;
  art: ComponentChildren;
  under?: ComponentChildren;
  children: ComponentChildren;
}

/** Draws a piece that glides to its place. Its `art` turns the short way round, and the rest stays upright. */
function Token({ kind, spot: [x, y, scale], angle, art, under, children }: TokenProps) {
  const turned = useRef(angle);
  turned.current += ((((angle - turned.current) % 360) + 540) % 360) - 180;
  return (
    <g class={`sg-token ${kind}`} style={{ transform: `translate(${x}%, ${y}%) scale(${scale})` }}>
      {under}
      <g class="sg-token" style={{ transform: `rotate(${turned.current}deg)` }}>
        {art}
      </g>
      {children}
    </g>
  );
}
