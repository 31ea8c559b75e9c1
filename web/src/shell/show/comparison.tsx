/** The ending of a round at several tables. */
import type { AnyGame } from "../games";
import { Robot } from "../robots/Robot";
import { playerOf } from "../room";
import { sounds } from "../sound/sounds";
import { TableBadge } from "../tables/TableBadge";
import { tableColours } from "../tables/tableColours";
import { tableLine } from "../tables/tableLine";
import { CardGrid } from "../tv/CardGrid";
import type { RoomView, TableView } from "../types.gen";
import { type Beat, TABLE_SECONDS } from "./beats";
import { words } from "./words.en";

const OPENING_SECONDS = 2.5;
const PAUSE_SECONDS = 2.5;
const MOST_BATCHES = 3;
const MOST_CHEERING = 12;

/** Returns the beats. The `late` tables are having their own endings, so their results come only when those are over. */
export function comparison(room: RoomView, game: AnyGame, late: number[]): Beat[] {
  const numbers = room.tables.map((_, number) => number);
  const early = numbers.filter((number) => !late.includes(number));
  const size = Math.ceil(early.length / MOST_BATCHES);
  const batches = early.flatMap((_, index) => (index % size ? [] : [early.slice(index, index + size)]));
  const tablesOf = (some: number[]) => some.flatMap((number) => room.tables[number] ?? []);
  const cards = (up: number[]) => <Cards room={room} game={game} up={up} />;
  const told = (some: number[]) =>
    words.results(tablesOf(some).map((table) => ({ name: table.name, line: tableLine(table, game) })));
  const between = TABLE_SECONDS - OPENING_SECONDS - PAUSE_SECONDS;
  const best = room.tables.filter(({ result }) => result?.place === 1);
  const beats: Beat[] = [
    { says: words.allFinished, picture: cards([]), seconds: OPENING_SECONDS + (batches.length ? 0 : between) },
    ...batches.map((batch, index) => ({
      says: told(batch),
      picture: cards(batches.slice(0, index + 1).flat()),
      seconds: between / batches.length,
      sound: sounds.turnOver,
    })),
    {
      says: words.andLast(tablesOf(late).map(({ name }) => name)),
      picture: cards(early),
      seconds: PAUSE_SECONDS,
      sound: sounds.drumRoll,
    },
    { says: told(late), picture: cards(numbers), seconds: 3.5, sound: sounds.turnOver },
  ];
  if (!best.length) return beats;
  const says = best.length === numbers.length ? words.allTied : words.best(best.map(({ name }) => name));
  return [...beats, { says, picture: <Best room={room} best={best} />, seconds: 3.5, sound: sounds.won }];
}

function Cards({ room, game, up }: { room: RoomView; game: AnyGame; up: number[] }) {
  return (
    <CardGrid card={{ width: 12, height: 5.6 }}>
      {room.tables.map((table, number) => (
        <li key={table.name} class={`tv-card ${up.includes(number) ? "face-up" : ""}`} style={tableColours(table)}>
          <h3 translate={false}>{table.name}</h3>
          <p class="tv-line">{up.includes(number) ? tableLine(table, game) : "?"}</p>
        </li>
      ))}
    </CardGrid>
  );
}

function Best({ room, best }: { room: RoomView; best: TableView[] }) {
  const people = best.flatMap(({ players }) => players.flatMap((id) => playerOf(room, id) ?? []));
  return (
    <div class={`best-tables ${people.length > MOST_CHEERING / 2 ? "many" : ""}`}>
      <p>
        {best.slice(0, MOST_BATCHES).map((table) => (
          <TableBadge key={table.name} table={table} />
        ))}
      </p>
      <ul>
        {people.slice(0, MOST_CHEERING).map((player) => (
          <li key={player.id}>
            <Robot of={player} mood="happy" />
            <bdi>{player.name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
