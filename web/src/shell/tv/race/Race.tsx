import { useEffect, useRef, useState } from "preact/hooks";
import { Robot } from "../../robots/Robot";
import { type InRoom, playerOf } from "../../room";
import { play } from "../../sound/play";
import { TableBadge } from "../../tables/TableBadge";
import { tableColours } from "../../tables/tableColours";
import { tableLine } from "../../tables/tableLine";
import { tables } from "../../tables/words.en";
import type { TableView } from "../../types.gen";
import { CardGrid } from "../CardGrid";
import { useShownTables } from "../useShownTables";
import { words } from "../words.en";
import { distance, moodAt } from "./lanes";
import { sounds } from "./sounds";

/** Up to this many lanes have a wide road, and large robots. */
const MOST_WIDE = 4;
/** Up to this many lanes run the whole width of the screen, and have room for their people's names. */
const MOST_LONG = 10;
/** With more lanes than this, there is no room for a result either. */
const MOST_WITH_RESULTS = 20;
const MOST_ON_A_CART = 8;

type RaceProps = InRoom & { onFollow: ((table: number) => void) | undefined };

/** Shows the tables during play as a race. Each has a lane, along which its robots ride as its game goes on. */
export function Race(props: RaceProps) {
  const { frame, onFollow } = props;
  const shown = useShownTables(props);
  const done = shown.filter(({ phase }) => phase === "over").length;
  const { size, ...card } = laneFor(shown.length);
  return (
    <section class={`tv-race night-sky ${size}`}>
      <h2 class="tv-heading">
        {words.finished(done, shown.length)}{" "}
        <small>{frame.room.grouping?.deal_hidden ? words.contest : onFollow && words.followHint}</small>
      </h2>
      <p class="no-hurry">{words.noHurry}</p>
      <CardGrid card={card}>
        {shown.map((table, number) => (
          <Lane key={number} {...props} table={table} number={number} />
        ))}
      </CardGrid>
    </section>
  );
}

/** Returns the kind of lane that so many tables get, and what it needs in em. */
function laneFor(count: number) {
  if (count <= MOST_WIDE) return { size: "wide", width: 40, height: 5.1 };
  if (count <= MOST_LONG) return { size: "long", width: 40, height: 3.9 };
  return count <= MOST_WITH_RESULTS
    ? { size: "medium", width: 24, height: 3.9 }
    : { size: "short", width: 15, height: 3.9 };
}

function Lane({ frame: { room }, game, table, number, onFollow }: RaceProps & { table: TableView; number: number }) {
  const far = distance(table, game);
  const people = table.players.flatMap((id) => playerOf(room, id) ?? []);
  const over = table.phase === "over";
  const moves = useMoves(far, over);
  const names = people.map(({ name }) => name);
  return (
    <li class={`lane ${over ? "over" : ""}`} style={{ ...tableColours(table), "--far": far }}>
      <div class="lane-words">
        <h3>
          <TableBadge table={table} />
        </h3>
        <p>{tableLine(room.tables.length > MOST_WITH_RESULTS ? { ...table, result: null } : table, game)}</p>
        {room.tables.length <= MOST_LONG && <small>{tables.people(names, table.bots)}</small>}
      </div>
      <div class="lane-road" aria-hidden="true">
        <i class="lane-finish" />
        <div class="lane-run">
          <i class="lane-trail" />
          <div class="lane-rider">
            {/* A new key plays the animations again. */}
            <div key={moves} class={`cart ${moves ? "moved" : ""}`}>
              {people.slice(0, MOST_ON_A_CART).map((player, place) => (
                <span key={player.id} style={{ "--place": place }}>
                  <Robot of={player} mood={moodAt(table, player)} />
                </span>
              ))}
            </div>
          </div>
        </div>
      </div>
      {onFollow && <button type="button" aria-label={words.watch(table.name)} onClick={() => onFollow(number)} />}
    </li>
  );
}

/** Returns how often this screen has seen a table go forward, and sounds each time. */
function useMoves(far: number, over: boolean): number {
  const reached = far + Number(over);
  const [moves, setMoves] = useState(0);
  const before = useRef(reached);
  useEffect(() => {
    if (reached > before.current) {
      setMoves((count) => count + 1);
      play(over ? sounds.finished : sounds.advanced);
    }
    before.current = reached;
  }, [reached]);
  return moves;
}
