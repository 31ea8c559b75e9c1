/** The ending of a round at several tables. */
import type { AnyGame } from "../games";
import { sounds } from "../sound/sounds";
import { tableLine } from "../tables/tableLine";
import type { RoomView } from "../types.gen";
import { type Beat, TABLE_SECONDS } from "./beats";
import { BestTables, TableCards, wonAsOne } from "./TableCards";
import { words } from "./words.en";

const OPENING_SECONDS = 2.5;
const PAUSE_SECONDS = 2.5;
const MOST_BATCHES = 3;

/** Returns the beats. The `late` tables are having their own endings, so their results come only when those are over. */
export function comparison(room: RoomView, game: AnyGame, late: number[]): Beat[] {
  const numbers = room.tables.map((_, number) => number);
  const early = numbers.filter((number) => !late.includes(number));
  const size = Math.ceil(early.length / MOST_BATCHES);
  const batches = early.flatMap((_, index) => (index % size ? [] : [early.slice(index, index + size)]));
  const tablesOf = (some: number[]) => some.flatMap((number) => room.tables[number] ?? []);
  const cards = (up: number[]) => <TableCards room={room} game={game} up={up} />;
  const told = (some: number[]) =>
    words.results(
      tablesOf(some).map((table) => ({ name: table.name, line: tableLine(table, game), won: wonAsOne(table) })),
    );
  const between = TABLE_SECONDS - OPENING_SECONDS - PAUSE_SECONDS;
  const best = room.tables.filter(({ result }) => result?.place === 1);
  const beats: Beat[] = [
    early.length
      ? { says: words.allFinished, picture: cards([]), seconds: OPENING_SECONDS }
      : { says: words.onYourPhones, picture: cards([]), seconds: OPENING_SECONDS + between },
    ...batches.map((batch, index) => ({
      says: told(batch),
      picture: cards(batches.slice(0, index + 1).flat()),
      seconds: between / batches.length,
      sound: sounds.turnOver,
    })),
    {
      says: early.length ? words.andLast(tablesOf(late).map(({ name }) => name)) : words.andAll,
      picture: cards(early),
      seconds: PAUSE_SECONDS,
      sound: sounds.drumRoll,
    },
    { says: told(late), picture: cards(numbers), seconds: 3.5, sound: sounds.turnOver },
  ];
  if (!best.length) {
    const won = room.tables.map(wonAsOne);
    if (won.includes(undefined)) return beats;
    const count = won.filter(Boolean).length;
    const says = words.howManyWon(count, won.length);
    return [...beats, { says, picture: cards(numbers), seconds: 3, sound: count ? sounds.won : sounds.lost }];
  }
  const says = best.length === numbers.length ? words.allTied : words.best(best.map(({ name }) => name));
  return [...beats, { says, picture: <BestTables room={room} best={best} />, seconds: 3.5, sound: sounds.won }];
}
