import type { ComponentChildren } from "preact";
import type { Slide } from "../../shell/games";
import { Moves } from "./arena/Inspector";
import { Portrait } from "./parts/Portrait";
import { RobotCard } from "./parts/RobotCard";
import { teach } from "./teach.en";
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

export const slides: Slide<Types>[] = [
  { ...teach.slides.crowd, Picture: () => <Lawn>{crowd([0, 1, 2, 3, 4, 5, 6, 7])}</Lawn> },
  {
    ...teach.slides.card,
    Picture: () => (
      <Lawn>
        {crowd([2])}
        <RobotCard card={CARD} race on={7} />
      </Lawn>
    ),
  },
  {
    ...teach.slides.moves,
    Picture: () => (
      <Lawn>
        <Moves board={BOARD} moves={MOVES}>
          <Portrait piece={3} /> {pieceNames[3]}
        </Moves>
      </Lawn>
    ),
  },
  { ...teach.slides.race, Picture: () => <Lawn kind="race">{crowd([4, 5, 6, 7])}</Lawn> },
  {
    ...teach.slides.stealth,
    Picture: () => (
      <Lawn>
        {crowd([1])}
        <i class="uc-arms" />
        {crowd([8])}
        <Portrait piece={0} officer />
      </Lawn>
    ),
  },
];
