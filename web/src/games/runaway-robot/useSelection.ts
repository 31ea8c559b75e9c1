import { useState } from "preact/hooks";
import { isAt, ofType } from "./lookup";
import type { Playing, Spot } from "./types";

export type Selection = ReturnType<typeof useSelection>;

/** Returns the move that the player is putting together. Whatever is no longer legal drops out of it. */
export function useSelection({ view, legal }: Playing) {
  const [picked, setPicked] = useState<number | null>(null);
  const [aimed, aim] = useState<Spot | null>(null);
  const [guessing, setGuessing] = useState(false);
  const [suspect, pickSuspect] = useState<number | null>(null);

  const helper = picked !== null && view.hand.includes(picked) ? picked : null;
  const targets = ofType(legal, "place").filter((place) => place.helper === helper);
  const guesses = ofType(legal, "guess");
  return {
    helper,
    targets,
    place: targets.find((target) => isAt(aimed, target)),
    guessing: guessing && guesses.length > 0,
    guess: guesses.find(({ number }) => number === suspect),
    aim,
    setGuessing,
    pickSuspect,
    pickHelper(number: number | null) {
      setPicked(number);
      aim(null);
    },
  };
}
