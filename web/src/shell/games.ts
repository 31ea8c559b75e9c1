import cards from "virtual:games";
import type { ComponentType } from "preact";
import type { EveningWords } from "./evening/gameWords";
import { getJson, Refusal } from "./link/api";
import { type Loaded, useChunk, useLoaded } from "./link/useLoaded";
import type { Someone } from "./robots/Robot";
import type { Beat } from "./show/beats";
import type { Effect } from "./sound/effect";
import type { Music } from "./sound/music/tune";
import type { GameInfo, Outcome, Progress, TableResult } from "./types.gen";
import { t } from "./words.en";

/** A game for one person: a preset, or else options with the bots that join. */
export interface SoloStart {
  preset?: string;
  /** The day of a puzzle of the day. */
  date?: string;
  options?: unknown;
  bots?: string[];
}

/** Where a device has got to in a game. */
export interface NextStep {
  /** The words on the button, such as "Continue: level 14". */
  label: string;
  /** What has been achieved, in a few words, such as "31 of 120 stars". */
  status?: string;
  start: SoloStart;
}

/** The little of a game that the first page needs. Its folder exports it from card.tsx. */
export interface GameCard {
  title: string;
  pitch: string;
  players: string;
  minutes: string;
  /** The game's place on the first page. */
  place: number;
  Cover: ComponentType;
  /** The words on the button that opens the game's editor, if it has one. */
  draw?: string;
  /** The words on the link to the game's `Solo` page, if it has one. */
  solo?: string;
  /** What Play now starts, in a few words, if it is not a game with a bot. */
  playNow?: string;
  /** Whether the game has a puzzle of the day. */
  daily?: boolean;
  /** The preset that a newcomer starts with, if it is not `lesson`. */
  lesson?: string;
  /** The preset that Play now starts after the lesson, if it is not `easy` and there is no `next`. */
  easy?: string;
  /** Returns what Play now starts after the lesson. The first page calls it, so it should load its code when called. */
  next?(): Promise<NextStep>;
  /** What the game's tables of two are called, if it has a word of its own for them. */
  pairs?: string;
  /** The names of the badges that the game can leave a player wearing. */
  badges?: Record<string, string>;
  /** Loads what the game calls its rounds and awards in an evening. */
  evening?: () => Promise<{ evening: EveningWords }>;
  // biome-ignore lint/suspicious/noExplicitAny: the shell passes each game's values through without knowing their types
  load?: () => Promise<{ game: GameModule<any> }>;
}

/** The names of a game's generated types. */
export type GameTypes = Record<"view" | "action" | "options" | "reference" | "preview" | "review", unknown>;

/** The server spells out every field, also those that have a default. */
export type Whole<T> = T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;

export interface Prediction extends Someone {
  choice: string;
}

export interface SeatLabel extends Someone {
  connected?: boolean;
  /** The players in this seat. More than one make a team. */
  players?: string[];
  badges?: string[];
  /** Those of the seat's notes that the game shows once it is over. */
  notes?: Record<string, string>;
}

export interface SceneProps<G extends GameTypes> {
  view: G["view"];
  reference: G["reference"];
  seats: SeatLabel[];
  toAct: number[];
  /** The viewer's seat is not the reader's alone, so it is called by its name rather than "you". */
  byName?: boolean;
  /** Whether the room has a TV, which a phone should then match. */
  tv?: boolean | undefined;
  /** The day, if this is a puzzle of the day. */
  date?: string | null;
  /** Game time. A replay has none, unless it is of a match that ticks. */
  now?: (() => number) | undefined;
  /** The view at every tick, in the replay of a match that ticks. */
  film?: G["view"][] | undefined;
}

export interface ResultProps<G extends GameTypes> extends SceneProps<G> {
  outcome: Outcome;
  /** Writes a note of the reader's seat. Absent where they have none. */
  note?: ((key: string, value: string | null) => void) | undefined;
  predictions?: Prediction[];
}

/** A finished match, as one who played in it sees it. */
export interface Finished<G extends GameTypes> extends SceneProps<G> {
  outcome: Outcome;
  preset: string | null;
  /** The seats that this device played. */
  own: number[];
  /** Whether the only other players were bots. */
  alone: boolean;
}

export interface DailyResult {
  solved: boolean;
  /** Whether the ending showed the answer, so that another try can't count for the streak. */
  gaveAway?: boolean;
  /** What a player can send to friends, under the game's title and the date. It must spoil nothing. */
  lines: string[];
}

export interface PlayProps<G extends GameTypes> extends SceneProps<G> {
  legal: G["action"][];
  /** Whether an action is on its way, and can't be taken back. In a turn-based game nothing is legal meanwhile. */
  sending: boolean;
  /** Whether the clock stands still. */
  paused: boolean;
  /** Plays an action, and resolves to whether the server took it. */
  act(action: G["action"]): Promise<boolean>;
  /** Like `act`, but a refusal isn't shown: it resolves to the reason, or to null. */
  attempt(action: G["action"]): Promise<string | null>;
  /** Like `attempt`, but now or never: it is not sent again after a reconnect, when it would come too late. */
  attemptOnce(action: G["action"]): Promise<string | null>;
  /** Plays an action that the game leaves to the host, who alone is given this, with a seat or without. */
  referee?: ((action: G["action"]) => Promise<boolean>) | undefined;
  preview(action: G["action"]): Promise<G["preview"] | null>;
  /** Asks for the game's advice for this seat. */
  hint<Advice>(): Promise<Advice | null>;
  /** Puts one of the game's own queries to the server. It resolves to null if that is refused. */
  query<Answer>(query: unknown): Promise<Answer | null>;
  notes: Record<string, string>;
  note(key: string, value: string | null): void;
  preset: string | null;
  /** Starts the same deal again at once. Only the host of a room with one match and no evening has it. */
  restart?: (() => unknown) | undefined;
  /** The guess that someone without a seat can make, while there is something to guess. */
  prediction?: { choices: string[]; chosen: string | null; make(choice: string): unknown } | undefined;
}

export interface ReviewProps<G extends GameTypes> {
  review: G["review"];
  /** The view at the end. */
  view: G["view"];
  reference: G["reference"];
  seats: SeatLabel[];
  step: number;
  onStep(step: number): void;
}

export interface OptionsProps<G extends GameTypes> {
  options: G["options"];
  reference: G["reference"];
  seats: SeatLabel[];
  /** How many packs of the room's own are loaded. */
  packs?: number;
  /** Changes the options. Only the host is given it. */
  onChange?: (change: Partial<G["options"]>) => unknown;
}

export type PrintOptionsProps<G extends GameTypes> = Required<Omit<OptionsProps<G>, "seats" | "packs">>;

/** A level or a garden, as a pack in JSON has it. */
export interface Drawing {
  title: string;
}

export interface CanvasProps<D extends Drawing> {
  drawing: D;
  /** The paths into the drawing that the server has remarked on. */
  faults: string[];
  /** A change that `continues` the last is undone with it, if both are to the same fields. */
  onChange(drawing: D, continues?: boolean): void;
}

export interface Editor<D extends Drawing> {
  /** The deck of a pack that a drawing belongs in. */
  deck: string;
  /** The bots that join a test play. */
  bots: string[];
  Canvas: ComponentType<CanvasProps<D>>;
  blank(): D;
  /** Returns what must still be drawn before the drawing is worth checking. */
  lacks?(drawing: D): string | undefined;
}

/** Returns how hard or how fair the options are, from each side's share of wins among bots. */
export type BalanceLine<Options> = (
  sides: Record<string, number | undefined>,
  options: Options,
  /** Whether they were measured with these very options and cards. */
  exact: boolean,
) => { verdict: string; figure: string } | undefined;

export interface Slide<G extends GameTypes> {
  title: string;
  text: string;
  Picture: ComponentType<{ reference: G["reference"] }>;
  /** Returns whether the lesson for these options has the slide. Outside a room there are none. */
  when?(options: G["options"] | undefined): boolean;
}

export interface GameModule<G extends GameTypes> {
  Play: ComponentType<PlayProps<G>>;
  /** The game to look at only: in a replay, and at the end. */
  Scene: ComponentType<SceneProps<G>>;
  /** A match in progress on the TV. It fills its parent, which is 61 by 32 rem. Without it the TV shows the `Scene`. */
  Stage?: ComponentType<SceneProps<G>>;
  /** The result on the TV, which fills at least 61 by 28 rem. Without it the TV shows the `Result` and the `Scene`. */
  StageResult?: ComponentType<ResultProps<G>>;
  /** What everyone may know of the last move. A shared device shows it on the cover, for whoever made that move. */
  LastMove?: ComponentType<SceneProps<G>>;
  Result: ComponentType<ResultProps<G>>;
  Review?: ComponentType<ReviewProps<G>>;
  Options: ComponentType<OptionsProps<G>>;
  Rules: ComponentType<{ reference: G["reference"]; options?: G["options"] | undefined }>;
  slides: Slide<G>[];
  balanceLine?: BalanceLine<G["options"]>;
  /** Returns how far a table has got, in a few words. */
  progressLine?(progress: Progress): string;
  /** Returns a table's place in the TV's race, from 0 to 1, where `done` out of `total` doesn't give it. */
  howFar?(progress: Progress): number | undefined;
  /** Returns how a table's match ended, in a few words. */
  resultLine?(result: TableResult): string;
  /** The controls for those of the game's options that bear on its print kit. */
  PrintOptions?: ComponentType<PrintOptionsProps<G>>;
  // biome-ignore lint/suspicious/noExplicitAny: the shell passes a drawing through without knowing its type
  editor?: Editor<any>;
  /** Whether players act without taking turns, so that what is legal stays on offer while an action is on its way. */
  realTime?: boolean;
  /** Whether knowing the deal would leave nothing to play for, so that the same one isn't offered again. */
  dealIsTheSecret?: boolean;
  /** Whether all seats see the same, so that a shared device goes from one to the next with no cover between them. */
  nothingSecret?: boolean;
  /** Returns the deal, where a view shows it all. It can then be sent to a friend as a link. */
  dealOf?(view: G["view"]): unknown;
  /** Returns what to play after this match. `sameDeal` renames that button, or with false leaves it out. */
  nextOptions?(
    ended: SceneProps<G> & { outcome: Outcome; preset: string | null },
  ): { options: Partial<G["options"]>; label: string; sameDeal?: string | false } | undefined;
  /** The preset that a newcomer should play after each preset. */
  nextPresets?: Record<string, { preset: string; label: string }>;
  /** Returns the preset to play after one, where that depends on how it went. It comes before `nextPresets`. */
  nextPreset?(finished: Finished<G>): { preset: string; label: string } | undefined;
  /** Writes a match into the device's progress. It is called once for each, before the result is shown. */
  keepProgress?(finished: Finished<G>): void;
  /** Returns whether these options make a puzzle, which teaches too little to stand for the guided game. */
  isPuzzle?(options: G["options"]): boolean;
  dailyResult?(finished: Finished<G>): DailyResult;
  /** The game's page for playing alone, such as a map of its levels. The puzzle of the day stands above it. */
  Solo?: ComponentType<{ reference: G["reference"] }>;
  /** The game's guided games, beside the first. */
  moreLessons?: { preset: string; label: string }[];
  /**
   * Returns what a match opens with: its goal in one line, and a title if it has its own. With `titleOnly`, a
   * phone's ribbon leaves out the goal.
   */
  opening?(
    options: G["options"],
    reference: G["reference"],
    started: { preset: string | null; date: string | null },
  ): { title?: string; goal: string; sound?: Effect; titleOnly?: boolean };
  /** Returns the beats in which an ending is revealed. All screens must get the same lengths and sounds. */
  beats?(ended: ResultProps<G>): Beat[];
  music?: Music<G["options"]>;
  /** Returns how near the end a match is, from 0 to 1 and by public facts alone, or null while music must be silent. */
  tension?(scene: SceneProps<G>): number | null;
}

export type AnyGame = GameModule<GameTypes>;
export type Card = (typeof cards)[number];

export const allCards: Card[] = [...cards].sort((a, b) => a.place - b.place);

export function cardOf(id: string): Card | undefined {
  return cards.find((card) => card.id === id);
}

export function useGame(id: string | undefined): Loaded<AnyGame> {
  const load = cardOf(id ?? "")?.load;
  const loaded = useChunk(load && id, async () => (await load?.())?.game);
  return load || id === undefined
    ? (loaded as Loaded<AnyGame>)
    : { error: new Refusal({ code: "unknown_game", message: t.noSuchGame }) };
}

/** Returns the games that this server plays. */
export function useGameList(): GameInfo[] | undefined {
  return useLoaded("api/games", getJson<GameInfo[]>).value;
}
