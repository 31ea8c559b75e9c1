import { patterns } from "./words.en";

export const teach = {
  coach: {
    rounds: [
      "You are the blue piece. Fetch the yellow warhead, and bring it back to your flag. You have two moves: press Step twice, then Confirm.",
      "Red tiles are watched now, and striped ones soon. Walls block sight. Turning is a move too: Right, Step, Confirm.",
      "Step twice. Mower 2 will turn your way, and you must roll 3 or more to stay unseen. See the risk, then Confirm.",
      "Unseen! But it is still looking at you. Hiding adds 2 to your roll, so press Hide, and Confirm.",
      "It has turned away. Touch the warhead’s tile to plan your way there, and Confirm.",
      "Got it! Now home. Step, Right, Confirm. Grass would add 1 to your roll, but a step into it takes both moves.",
      "Step twice. Behind a mower you could Attack instead: on 4 or more it is a wreck.",
      "One more Step onto your flag, and you win.",
    ],
    oneLeft: "You have one move left in this turn.",
    strayed:
      "You are on your own path now. Take the warhead to your flag: tiles with a ✓ are safe, and Hint plans a turn.",
  },
  slides: {
    goal: {
      title: "Fetch the warhead",
      text: "Bring it back to your flag, or wreck every mower. You all win or lose together.",
    },
    moves: {
      title: "Two moves a turn",
      text: "A step forwards or a quarter turn is one move. Grass, climbing and hiding take both.",
    },
    sight: {
      title: "Mowers see straight ahead",
      text: "In their line you roll to stay unseen. The nearer, the harder. Grass helps, and walls hide you.",
    },
    hunt: {
      title: "Spotted? Run",
      text: "It drives to where it saw you, and kills you if it catches you. It can’t climb.",
    },
    attack: {
      title: "Or strike from behind",
      text: "Roll 4 or more, and it is a wreck. You always see a turn’s risk before you confirm it.",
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
          "Each player has two moves, and then each mower has two. Plan your turn with the buttons, or by touching a framed tile. You see its risk before you confirm it.",
        ],
        [
          "Moves",
          "A step forwards or a quarter turn costs one. Stepping into, through or out of grass costs two, and so does turning in it. So do climbing a wall, climbing down, and hiding.",
        ],
        [
          "Reading the board",
          "Red tiles are in a mower’s sight now. Striped ones will be as it moves. The number is the roll that keeps you unseen there, and ✕ means that none does. An amber arrowhead shows where a mower will stop, and which way it will face.",
        ],
        ["Taking back", "You can take moves back until a die has been rolled."],
      ],
    },
    {
      title: "Being seen, and hunted",
      sections: [
        [
          "Sight",
          "A mower sees its own tile and four more straight ahead. To stay unseen you need 7, 5, 4, 3 or 2, from nearest to furthest. Being in or behind grass adds 1 to your roll, and hiding adds 2. A wall hides what is behind it, but not who is on it.",
        ],
        [
          "When you roll",
          "After each of your moves, and each of a mower’s. In one turn you roll against the same mower again only if the roll has got harder.",
        ],
        [
          "The hunt",
          "A mower that spots you drives to that tile, through grass but never over walls. If you have gone, it takes up its pattern again.",
        ],
        [
          "Dying",
          "While it hunts you, you die if it reaches your tile, or if you step onto its tile from in front. A mower that hasn’t spotted you is harmless.",
        ],
        [
          "Attacking",
          "From open ground right behind a mower, facing its way, spend a move and roll. On 4 or more it is a wreck. Otherwise it gets a new pattern. Either way your turn ends.",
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
          "Up steps, and Left and Right turn. H hides, A attacks, and C or Enter confirms. Down or Backspace clears the plan, or takes a move back.",
        ],
      ],
    },
  ],
  credit: "Sneak in the Grass is by Tim Park. This version is unofficial, and its board, patterns and levels are ours.",
};
