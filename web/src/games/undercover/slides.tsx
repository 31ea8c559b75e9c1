import type { ComponentChildren } from "preact";
import type { Slide } from "../../shell/games";
import { Moves } from "./arena/Inspector";
import { Portrait } from "./parts/Portrait";
import { RobotCard } from "./parts/RobotCard";
import { partySlides } from "./party/learn/slides";
import { slideWords, type Variant } from "./slides.en";
import type { Card, Piece, Types } from "./types";
import { pieceNames } from "./words.en";

const CARD: Card = {
  letter: "A",
  title: "",
  move: "n - 4",
  wait: 1,
  turn: "",
  table: [0, 0, 0, 0, 0, 1, 2, 3, 4, 5].map((steps, n) => ({ n, steps, turn: "straight" })),
};
const BOARD = { cards: [..."ABCD"].map((letter) => ({ letter })) };
const MOVES: Piece["moves"] = [
  [7, "straight", 3, 0, "AC"],
  [6, "straight", 3, 0, ""],
  [9, "straight", 5, 0, "A"],
];

function Lawn({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return <div class={`uc-slide ${kind}`}>{children}</div>;
}

const crowd = (pieces: number[]) => pieces.map((piece) => <Portrait key={piece} piece={piece} />);

const handshake = () => (
  <Lawn>
    {crowd([1])}
    <i class="uc-arms" />
    {crowd([8])}
  </Lawn>
);

const throwing = (officer: boolean) => (
  <Lawn>
    <Portrait piece={0} officer={officer} />
    <i class="uc-ball" />
    {crowd([3])}
  </Lawn>
);

const PICTURES = {
  crowd: () => <Lawn>{crowd([0, 1, 2, 3, 4, 5, 6, 7])}</Lawn>,
  card: () => (
    <Lawn>
      {crowd([2])}
      <RobotCard card={CARD} race on={7} />
    </Lawn>
  ),
  moves: () => (
    <Lawn>
      <Moves board={BOARD} moves={MOVES}>
        <Portrait piece={3} /> {pieceNames[3]}
      </Moves>
    </Lawn>
  ),
  race: () => <Lawn kind="race">{crowd([4, 5, 6, 7])}</Lawn>,
  sendBack: () => throwing(false),
  assassins: handshake,
  officers: () => throwing(true),
};

type Topic = keyof typeof PICTURES;
const RACE: Topic[] = ["crowd", "card", "race", "moves", "sendBack"];
const STEALTH: Topic[] = ["crowd", "card", "assassins", "moves", "officers"];

function lesson(topics: Topic[], variant: Variant, when: NonNullable<Slide<Types>["when"]>): Slide<Types>[] {
  const words = slideWords(variant);
  return topics.map((topic) => ({ ...words[topic], Picture: PICTURES[topic], when }));
}

const VARIANTS = (["race", "stealth-coop", "stealth-competitive"] as const).flatMap((mode) =>
  (["arena", "ground"] as const).flatMap((place) => [false, true].map((school) => ({ mode, place, school }))),
);

export const slides: Slide<Types>[] = [
  ...partySlides,
  ...VARIANTS.flatMap((it) =>
    lesson(
      it.mode === "race" ? RACE : STEALTH,
      it,
      (options) =>
        options?.style === "classic" &&
        options.mode === it.mode &&
        options.place === it.place &&
        options.school === it.school,
    ),
  ),
];
