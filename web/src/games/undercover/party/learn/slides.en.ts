import type { Options } from "../../types";
import { terms } from "../../words.en";
import type { ExampleName } from "./Example";

export function slideWords({
  mode,
  school,
}: Pick<Options, "mode" | "school">): Record<ExampleName, { title: string; text: string }> {
  const say = terms({ school });
  return {
    lanes: {
      title: "Walk the number on your tile",
      text: "Every Robot does, all together on a beat. Some of them are your friends in masks, and one is you.",
    },
    raceLie: {
      title: "People can cheat",
      text: "You choose 1, 2 or 3 before each beat. But footprints show it: Frog stood on a 1, and took three steps.",
    },
    raceCatch: {
      title: "Catch a liar",
      text: `Touch their lane, and press ${say.throw}. They go back to the start, and you take a point from them. If you are wrong, you go back.`,
    },
    finish: {
      title: "First over the line wins the dash",
      text: "One good lie can be enough, but the last move must be true. Most points after three dashes wins.",
    },
    arrows: {
      title: "Follow your tile’s arrows",
      text: `Every Robot takes one step for each arrow, all together on a beat. ${say.assassins} hide among them.`,
    },
    tap: {
      title: `${say.assassins} tap with a false move`,
      text: `Ignore the arrows, and stop next to a Robot. That handshake leaves it ${say.dead}, though it walks on.${mode === "stealth-competitive" ? " Two teams compete for the most taps." : ""}`,
    },
    torch: {
      title: "Officers carry torches",
      text: "Touch a piece, and your torch follows it. Footprints show only in the light: do they match the arrows?",
    },
    stealthCatch: {
      title: "Pull off the mask",
      text: `${say.throw} at a liar to catch them, but never at a real Robot. Officers win if enough Robots are ${say.alive} at the end.`,
    },
  };
}
