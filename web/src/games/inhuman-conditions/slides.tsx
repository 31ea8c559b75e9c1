import type { ComponentChildren } from "preact";
import type { Slide } from "../../shell/games";
import { BallotBox } from "./art/Furniture";
import { Mugshot } from "./art/Mugshot";
import { Sign } from "./art/Sign";
import { SmallCard } from "./show/Cards";
import { shown } from "./show.en";
import { teach } from "./teach.en";
import type { Types, View } from "./types.gen";
import { w } from "./words.en";

const INVESTIGATOR = { name: "Investigator" };
const SUSPECT = { name: "Suspect" };

function Picture({ children }: { children: ComponentChildren }) {
  return <div class="ic ic-slide">{children}</div>;
}

function Card({ lines: [label, text], robot }: { lines: readonly [string, string]; robot: boolean }) {
  return (
    <div class="ic-card">
      <p class="ic-label">
        <Sign robot={robot} /> {label}
      </p>
      <p class="ic-typed">{text}</p>
    </div>
  );
}

type Words = { title: string; text: string };

function slide({ title, text }: Words, picture: ComponentChildren): Slide<Types> {
  return { title, text, Picture: () => <Picture>{picture}</Picture> };
}

function withCard(words: Words & { card: readonly [string, string] }, robot = true): Slide<Types> {
  return slide(
    words,
    <>
      <Mugshot of={SUSPECT} />
      <Card lines={words.card} robot={robot} />
    </>,
  );
}

/** Shows a few people in a row. Each hand has a `true` for a Robot card, and a `false` for a Human one. */
function Row({ hands, tags }: { hands: (boolean | undefined)[][]; tags?: string[] }) {
  return (
    <div class="ic-show ic-row">
      {hands.map((hand, place) => (
        <div key={place} class="ic-member">
          <Mugshot of={{ name: `${SUSPECT.name} ${place}` }} />
          <div class="ic-hand">
            {hand.map((robot, index) => (
              <SmallCard key={index} module="kitchen" robot={robot} after={0.6 + place * 0.3} />
            ))}
          </div>
          {tags && <span class="ic-tag good">{tags[place]}</span>}
        </div>
      ))}
    </div>
  );
}

const { slides: words, night, debate, roombas } = teach;
const HANDS = [
  [true, false, false],
  [true, true, true],
  [false, true, false],
];
const penalty = withCard(words.penalty);
const investigator = <Mugshot of={INVESTIGATOR} mood="thinking" official />;
const robotStamp = <p class="ic-big-stamp">{w.stamps.robot}</p>;

const LESSONS: Record<View["stage"]["type"], Slide<Types>[]> = {
  interview: [
    slide(
      words.interview,
      <>
        {investigator}
        <Mugshot of={SUSPECT} />
      </>,
    ),
    withCard(words.human, false),
    withCard(words.patient),
    penalty,
    withCard(words.violent),
    slide(
      words.stamps,
      <>
        <p class="ic-big-stamp human">{w.stamps.human}</p>
        {robotStamp}
      </>,
    ),
  ],
  "calibration-night": [
    slide(night.cards, <Row hands={HANDS} />),
    withCard(night.talk),
    withCard({ ...words.penalty, text: night.penalty }),
    slide(night.vote, <BallotBox />),
    slide(night.win, <Row hands={HANDS} tags={[0, 4, 2].map(shown.stars)} />),
  ],
  "great-debate": [
    slide(debate.candidates, <Row hands={[[undefined], [undefined], [undefined]]} />),
    withCard(debate.robot),
    penalty,
    slide(
      debate.accuse,
      <>
        {investigator}
        {robotStamp}
      </>,
    ),
    slide(debate.elect, <BallotBox />),
  ],
  "two-roombas": [
    slide(roombas.janitors, <Row hands={[[false], [true], [true], [false]]} />),
    withCard(roombas.robot),
    penalty,
    slide(
      roombas.sort,
      <>
        {investigator}
        <Mugshot of={SUSPECT} mood="shocked" />
      </>,
    ),
    slide(
      roombas.free,
      <Row hands={[[false], [false], [true], [true]]} tags={[w.roombas.freed, w.roombas.freed, "", ""]} />,
    ),
  ],
};

export const slides: Slide<Types>[] = Object.entries(LESSONS).flatMap(([scenario, lesson]) =>
  lesson.map((each): Slide<Types> => ({ ...each, when: (options) => (options?.scenario ?? "interview") === scenario })),
);
