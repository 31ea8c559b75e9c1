import type { ComponentChildren } from "preact";
import type { Slide } from "../../shell/games";
import { AnswerChip } from "./AnswerChip";
import { Back, Front, Runaway, Token } from "./art/Pieces";
import { tileOf } from "./lookup";
import { puzzleSlides } from "./puzzle/slides";
import type { Reference, Types } from "./types.gen";
import { w } from "./words.en";

type Props = { reference: Reference };

/** Shows robot `number`, with the answers that the Helpers in `asked` get from it. */
function Example({
  reference,
  number,
  hidden,
  asked = [],
}: Props & { number: number; hidden?: boolean; asked?: number[] }) {
  const answers = asked.flatMap((helper) =>
    tileOf(reference, helper).answers.filter(({ allows }) => allows.includes(number)),
  );
  return (
    <div class="rr-robot">
      <span class="rr-tile">{hidden ? <Back /> : <Front tile={tileOf(reference, number)} />}</span>
      {answers.map((answer) => (
        <AnswerChip key={w.answer(answer)} answer={answer} />
      ))}
    </div>
  );
}

function HelperCard({ reference, number }: Props & { number: number }) {
  const tile = tileOf(reference, number);
  return (
    <div class="rr-helper rr-playable">
      <Front tile={tile} />
      <span>{w.asks[tile.asks]}</span>
    </div>
  );
}

function Line({ children }: { children: ComponentChildren }) {
  return <div class="rr-line">{children}</div>;
}

const Sign = ({ is }: { is: string }) => <span class="rr-sign">{is}</span>;

function Everyone({
  reference,
  missing,
  crossed,
}: Props & { missing?: number; crossed?: (number: number) => boolean }) {
  return (
    <div class="rr-grid rr-lesson-grid">
      {reference.tiles.map((tile) => (
        <span key={tile.number} class={`rr-cell ${!crossed ? "" : crossed(tile.number) ? "rr-seen" : "rr-o"}`}>
          {tile.number === missing ? <Runaway /> : <Token tile={tile} />}
        </span>
      ))}
    </div>
  );
}

const gameSlides: Slide<Types>[] = [
  { ...w.slides.missing, Picture: (props) => <Everyone {...props} missing={13} /> },
  {
    ...w.slides.rows,
    Picture: (props) => (
      <div>
        <Line>
          <Example {...props} number={4} />
          <Sign is="<" />
          <Example {...props} number={9} />
          <Sign is="<" />
          <Example {...props} number={18} />
        </Line>
        <Line>
          <Example {...props} number={2} hidden />
          <Sign is="<" />
          <Example {...props} number={7} hidden />
          <Sign is="<" />
          <Example {...props} number={16} hidden />
        </Line>
      </div>
    ),
  },
  {
    ...w.slides.helpers,
    Picture: (props) => (
      <Line>
        <HelperCard {...props} number={6} />
        <Sign is="→" />
        <Example {...props} number={7} hidden asked={[6]} />
      </Line>
    ),
  },
  {
    ...w.slides.own,
    Picture: (props) => (
      <Line>
        <HelperCard {...props} number={10} />
        <Sign is="→" />
        <Example {...props} number={18} asked={[10]} />
      </Line>
    ),
  },
  {
    ...w.slides.flip,
    Picture: (props) => (
      <Line>
        <Example {...props} number={7} hidden asked={[6, 2]} />
        <Sign is="=" />
        <Example {...props} number={7} />
      </Line>
    ),
  },
  { ...w.slides.guess, Picture: (props) => <Everyone {...props} crossed={(number) => number !== 13} /> },
];

export const slides: Slide<Types>[] = [
  ...gameSlides.map((slide): Slide<Types> => ({ ...slide, when: (options) => !options?.puzzle })),
  ...puzzleSlides.map((slide): Slide<Types> => ({ ...slide, when: (options) => !!options?.puzzle })),
];
