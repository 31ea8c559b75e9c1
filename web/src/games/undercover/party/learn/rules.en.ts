import type { Chapter } from "../../../../shell/learn/Chapters";

export const partyRules: Chapter[] = [
  {
    title: "The idea",
    sections: [
      [
        "Hide in the crowd",
        "Everyone wears a mask. Most pieces are Robots, which do as their tile says. A few are your friends, who may cheat.",
      ],
      [
        "The beat",
        "All move together every three seconds. Choose before the bar runs out; you can change your mind until then. If you choose nothing you stand, as Robots sometimes do.",
      ],
      [
        "Footprints",
        "A ring marks the tile where a move began, and each dot is a step. If they don’t match, the move was a lie. Nothing points a lie out for you.",
      ],
      ["Follow", "Follow makes true moves for you. While it is on, you can’t throw or tap."],
    ],
  },
  {
    title: "Race",
    sections: [
      [
        "Walking",
        "Walk the number on your tile, or cheat with 1, 2 or 3. Footprints show your last two moves. The move over the line must be true.",
      ],
      [
        "Throwing",
        "You have a ball in each dash. Touch a lane, and press Throw. If its footprints show a lie, the liar goes back to the start and you take a point from them. If not, you lose a point and go back yourself. Whoever is sent back gets more balls.",
      ],
      ["Winning", "The first over the line wins the dash, even a Robot. Most points after three dashes wins."],
    ],
  },
  {
    title: "Stealth",
    sections: [
      [
        "Assassins",
        "Follow your tile’s arrows, or touch any tile up to three away in a straight line. Pieces that stop on the same or adjoining tiles shake hands. A handshake after a false move is a tap: the Robot is dead, but walks on. Then you must wait two beats.",
      ],
      [
        "Officers",
        "Touch a piece, and your torch follows it. Footprints show only in the light. Every third beat you may ask “Are you alive?”, and a dead Robot leaves the field.",
      ],
      [
        "Catching",
        "A ball that hits an Assassin comes back to you, and repairs a Robot that has left. The Assassin returns soon, under another mask. A ball that hits a Robot kills it, and is lost.",
      ],
      [
        "Winning",
        "The round ends when the time runs out, or after enough catches. The Officers win if enough Robots are alive: the screen says how many. Otherwise the Assassins do, or with teams, the team with more points: one for each kill, less one for each time that it was caught.",
      ],
    ],
  },
  {
    title: "Keys",
    sections: [
      ["Race", "1, 2 and 3 walk, X stands, and F follows. The up and down arrows pick a lane, and T throws."],
      ["Assassins", "Press an arrow, or W, A, S or D, once for each step. X stands, and F follows."],
      ["Officers", "The arrows, or N and B, pick a piece. T throws, and R asks."],
    ],
  },
];

export const rulesWords = {
  classic: (title: string) => `Classic style: ${title}`,
  credit: "The party style is our own way to play Undercover. The classic style is the rulebook’s game.",
  classicRace: "Guided classic Race",
  classicStealth: "Guided classic Stealth",
};
