import { patterns } from "./words.en";

export const teach = {
  coach: {
    rounds: [
      "You are the robot at the blue flag. Fetch the yellow warhead, and bring it back. You have two moves: press Step twice, then Confirm.",
      "Mowers see along red beams, and look at striped tiles next. Walls block sight. Facing a new way is a move too: press Right, Step, Confirm.",
      "Press Step twice. Mower 2 will look your way, and a die decides if it sees you. Read your chance below, then Confirm.",
      "It didn’t see you, but it is still looking. Hiding makes you harder to see, so press Hide, and Confirm.",
      "It is looking away now. Touch the warhead’s tile to plan your way there, and Confirm.",
      "Got it! Now home: press Step, Right, Confirm. In grass you are harder to see, but a step into it takes both moves.",
      "From right behind a mower you could Attack, but you needn’t. Touch your flag, and you are shown the safest way there.",
      "One more Step onto your flag, and you win.",
    ],
    way: (button: string) =>
      `This is the safest way. Press ${button}, and your robot follows it until there is a risk.`,
    walking: "Your robot walks by itself, and stops before any risk.",
    oneLeft: "You have one move left in this turn.",
    strayed:
      "You chose your own way. Take the warhead to your flag. Tiles with a ✓ are safe, and Hint suggests your moves.",
  },
  slides: {
    goal: {
      title: "Fetch the warhead",
      text: "Bring it back to your flag, or wreck every mower. You all win or lose together.",
    },
    moves: {
      title: "Two moves a turn",
      text: "It is one move to step forwards, or to face left or right. Grass, climbing and hiding take both.",
    },
    sight: {
      title: "Mowers see straight ahead",
      text: "The nearer you are, the likelier one is to see you. Grass helps, and walls hide you.",
    },
    hunt: {
      title: "Spotted? Run",
      text: "It drives to where it saw you, and kills you if it catches you. It can’t climb.",
    },
    attack: {
      title: "Or strike from behind",
      text: "Roll 4 or more on a die, and the mower is wrecked. You always see a turn’s risk before you confirm it.",
    },
  },
  rules: [
    {
      title: "How to play",
      sections: [
        [
          "The aim",
          "Pick up the warhead, and carry it to your own flag. Wrecking every mower wins too. Everybody wins together, and you lose when all are dead.",
        ],
        [
          "A round",
          "Each player has two moves, and then each mower has two. Plan your turn with the buttons, or by touching a tile. You see its risk before you confirm it.",
        ],
        [
          "Moves",
          "It costs one to step forwards, or to face left or right. Stepping into, through or out of grass costs two, and so does facing a new way in it. So do climbing a wall, climbing down, and hiding.",
        ],
        [
          "Reading the board",
          "A red beam is what a mower sees now. It will see the striped tiles as it moves. Where you can go this turn, a ✓ is safe, a percentage is the chance to be seen, and with a skull it is the chance to die. A ladder marks a climb. Touch a mower for its route, or a tile for its card and its roll.",
        ],
        [
          "Walking",
          "Touch a far tile to see the safest way there, and press Walk. Your robot walks it a turn at a time, and stops before any risk, or when anything changes. It never waits or hides for you, and on a level it takes no detour.",
        ],
        ["Taking back", "You can take moves back until a die has been rolled."],
      ],
    },
    {
      title: "Being seen, and hunted",
      sections: [
        [
          "Sight",
          "A mower sees its own tile and four more straight ahead. If you are there, you roll a die. To stay unseen you need at least 7 on its own tile, 5 on the next, and then 4, 3 and 2. Being in or behind grass adds 1 to your roll, and hiding adds 2. A wall hides what is behind it, but not who is on it.",
        ],
        [
          "When you roll",
          "After each of your moves, and each of a mower’s. In one turn you roll against the same mower again only if the roll has got harder.",
        ],
        [
          "The hunt",
          "A mower that spots you drives to that tile, through grass but never over walls. If you have gone, it goes back to its patrol.",
        ],
        [
          "Dying",
          "While it hunts you, you die if it reaches your tile, or if you step onto its tile from in front. A mower that hasn’t spotted you is harmless.",
        ],
        [
          "Attacking",
          "From open ground right behind a mower, facing its way, spend a move and roll. On 4 or more it is a wreck. Otherwise it gets a new pattern, which is the way that it patrols. Either way your turn ends.",
        ],
      ],
    },
    {
      title: "The mowers’ patterns",
      sections: [
        ["Blocked", "On patrol a mower won’t enter grass, a wall, or another mower’s tile."],
        ...patterns.map((pattern, place) => [`Pattern ${place + 1}`, pattern]),
      ],
    },
    {
      title: "Keys",
      sections: [
        [
          "Planning",
          "Up steps, and Left and Right face that way. H hides, A attacks, and C or Enter confirms. Down or Backspace clears the plan, or takes a move back.",
        ],
        [
          "Walking",
          "G picks a tile: the arrows move, and Enter touches it. Enter again walks there, and Escape stops.",
        ],
      ],
    },
  ],
  credit: "Sneak in the Grass is by Tim Park. This version is unofficial, and its board, patterns and levels are ours.",
};
