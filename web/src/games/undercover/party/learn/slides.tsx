import type { Slide } from "../../../../shell/games";
import type { Options, Types } from "../../types";
import { Example, type ExampleName } from "./Example";
import { slideWords } from "./slides.en";

const RACE: ExampleName[] = ["lanes", "raceLie", "raceCatch", "finish"];
const STEALTH: ExampleName[] = ["arrows", "tap", "torch", "stealthCatch"];

type Variant = Pick<Options, "mode" | "school">;

function lesson(names: ExampleName[], variant: Variant, when: NonNullable<Slide<Types>["when"]>): Slide<Types>[] {
  const words = slideWords(variant);
  return names.map((name) => ({ ...words[name], Picture: () => <Example of={name} school={variant.school} />, when }));
}

const VARIANTS = (["race", "stealth-coop", "stealth-competitive"] as const).flatMap((mode) =>
  [false, true].map((school) => ({ mode, school })),
);

/** Outside a room the lesson is of the party style, and covers both games. */
export const partySlides: Slide<Types>[] = [
  ...lesson([...RACE, ...STEALTH.slice(0, 3)], { mode: "race", school: false }, (options) => !options),
  ...VARIANTS.flatMap((it) =>
    lesson(
      it.mode === "race" ? RACE : STEALTH,
      it,
      (options) => options?.style === "party" && options.mode === it.mode && options.school === it.school,
    ),
  ),
];
