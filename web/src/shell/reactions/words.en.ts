/** The words for reactions. */
import { named } from "../wording";

export const words = {
  open: "React on the TV",
  names: { clap: "Clap", laugh: "Ha ha", love: "Love it", gasp: "Wow", think: "Hmm", sad: "Oh no" },
  sent: (name: string, reaction: string) => `${named(name)}: ${reaction}`,
  allow: "Let players send reactions to the TV",
};
