import type { Options } from "./types";
import { terms } from "./words.en";

export type Variant = Pick<Options, "mode" | "place" | "school">;

export function slideWords(variant: Variant) {
  const { mode, place, school } = variant;
  const say = terms(variant);
  const onScreen = place === "arena";
  const kill = school ? "Freeze" : "Kill";
  const aim = onScreen ? `Touch your suspect, then press ${say.throw}.` : `${say.throw} at your suspect.`;
  return {
    crowd: {
      title: "Some of these are people",
      text: onScreen
        ? "The rest are Robots. On the screen they look exactly alike."
        : "The rest play Robots. Your phone tells you in secret which you are.",
    },
    card: {
      title: "Robots obey a card",
      text: `It says how many steps to take from each numbered tile. You get one too: ${onScreen ? "press Follow" : "obey it"}, and you walk just like a Robot.`,
    },
    moves: {
      title: "Spot the fakes",
      text: `${onScreen ? "Touch a robot to see which cards fit its last moves." : "Work out which cards fit someone’s moves."} A real Robot sticks to one. No card fits all three here: a person!`,
    },
    race: {
      title: "First over the line wins",
      text: onScreen
        ? "Following your card is safe, but slow. Press Step to sneak ahead, or Run for the line, and hope that nobody notices."
        : "Robots must obey their cards. Humans may sneak extra steps, and hope that nobody notices.",
    },
    sendBack: {
      title: "Send a rival back to the start",
      text: `${aim} That gives you away, since Robots only fake it.${onScreen ? ` “Fake ${say.throw.toLowerCase()}” makes you look like one.` : ""}`,
    },
    assassins: {
      title: `${say.assassins} strike in a handshake`,
      text: `${onScreen ? "Press Tap" : "Tap a Robot’s wrist"} as you shake hands. The Robot is ${say.dead}, but walks on. ${kill} over half of them${mode === "stealth-competitive" ? ", and more than the other team," : ""} to win.`,
    },
    officers: {
      title: "Officers hunt them down",
      text: `${aim} You have only a few ${school ? "tries" : "balls"}, so be sure! Keep half of the Robots ${say.alive} to win.`,
    },
  };
}
