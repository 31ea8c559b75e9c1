export const teach = {
  start: "Start",
  asAssassin: "Learn Stealth",
  asOfficer: "Now as the Officer",
  forReal: "Race for real",
  guidedAssassin: "Guided Stealth: Assassin",
  guidedOfficer: "Guided Stealth: Officer",

  race: {
    intro: "You are in the gold ring. One other “Robot” is a person too. First over the chequered line wins.",
    step: "The card below moves you, just as it would a Robot. That is safe, but slow. Press Step to sneak one tile ahead.",
    follow: "No Robot would take that step, so you could be noticed. Press Follow to blend back in.",
    inspect: "Now find your rival. Touch any other robot, or press the magnifying glass.",
    hunt: "A real Robot sticks to one card. Find one whose three moves share no card’s letter, and press Throw!",
    run: "A runner is easy to spot, and a hit sends you back. Press Run when the line is close enough.",
    hit: "Your rival hit you! In a moment you are back at the start, and can race again.",
    caught: "Good eye: no card explains those moves. Press Run when you dare. Your rival may still have a ball.",
    missed: "That one obeyed a card, so it may be a real Robot. Your throw gave you away. Press Run when you dare.",
  },
  assassin: {
    intro: "You are an Assassin, hidden among Robots. The Officer in the blue cap is looking for you.",
    tap: "Robots that come close shake hands. When you do, Tap turns red for a second. Press it! Never tap an Officer, who would feel it.",
    stray:
      "A tapped Robot is dead, but walks on. To tap again you must take a step that a Robot wouldn’t: touch a tile beside you.",
    follow: "The Officer can see that step for three moves. Press Follow, and hope that nobody looks.",
    again:
      "Keep going: Tap, take a wrong step, Follow. Those you tapped wear a ×. Kill over half of the Robots to win.",
  },
  officer: {
    intro: "You are the Officer. Two of these Robots are Assassins, who kill with a handshake.",
    inspect: "Touch a robot, or press the magnifying glass, to see its last three moves.",
    ask: "Touch a tile to walk. When a robot is inside your blue diamond, touch it and press Ask to learn if it is alive.",
    hunt: "A real Robot sticks to one card. Find one whose three moves share no card’s letter, and press Throw!",
    rest: "A ball that hits a Robot counts against you, and you have only three. Catch both Assassins.",
  },

  rules: [
    {
      title: "Robots and cover",
      sections: [
        [
          "The idea",
          "A crowd walks on numbered tiles. Most are Robots, which obey a card. A few are people, pretending.",
        ],
        [
          "Cards",
          "A card turns the number of the tile that you are on into steps. “Mod” means what is left over after dividing. On a result of 0 or less a Robot stays put, and its next move is one step. Of a larger number it reads the last digit. All can see the few cards in a game, but not who holds which.",
        ],
        [
          "Your cover",
          "You have a card too, and start out following it, exactly as a Robot would. Touch a tile to walk there instead. Follow makes you obey your card again. For an Officer it is called Patrol.",
        ],
        [
          "Watching",
          "Touch a piece to see its last three moves, and the letters of the cards that each one fits. If no one letter is lit in all three rows, it is a person. With Strict cover, only your own card hides you: a move by another lights no letter. Marks are for your eyes only.",
        ],
      ],
    },
    {
      title: "Race",
      sections: [
        [
          "Winning",
          "Every player is a Human. The first piece past the last row wins, even a Robot. A small garden races in heats, each with its winner.",
        ],
        ["Moving", "Humans step forwards or stand. Robots wait after each move for as long as their card says."],
        [
          "Balls",
          "Everyone carries one, or two in a crowd of 16 or more. Robots only pretend to throw, so Fake throw helps you pass for one. A ball takes a second and never misses, but all can see who threw it. Whoever is hit walks slowly back to the start, and races again. A person whose moves or throws gave them away is named.",
        ],
      ],
    },
    {
      title: "Stealth",
      sections: [
        [
          "Robots",
          "They never wait. After each move they turn as their card says. At an edge they turn left on an odd tile and right on an even one.",
        ],
        [
          "Assassins",
          "Pieces within reach shake hands for a second. An Assassin may tap then, unseen. A tapped Robot is dead but walks on. Assassins and Officers only feel it, and see a ! over whoever did it.",
        ],
        [
          "Officers",
          "All know who they are. They ask anyone within reach “Are you alive?”: a dead Robot says no and leaves. They have two to four balls. Whoever is hit gives their role and leaves, and a hit Robot counts as dead.",
        ],
        [
          "Winning",
          "It ends when no Assassin is left, no Robot is alive, or the balls or the time run out. The Officers win if half of the Robots are alive. Otherwise the Assassins do, or with teams, the team with more kills.",
        ],
        [
          "Our house rules",
          "After a tap an Assassin must wait, and take one step that their card wouldn’t. Play goes on for a while after the last ball. There is a time limit. “By the book” turns all three off.",
        ],
      ],
    },
    {
      title: "On real tiles",
      sections: [
        [
          "Setting up",
          "You need 10 to 60 people, a numbered garden and some paper balls. Each phone gives a start tile, a card, and a role that shows only while it is pressed.",
        ],
        [
          "Telling your phone",
          "After every handshake, everyone reports whose hand it was and whether they were tapped. Whoever throws reports the hit or the miss. Whoever is asked by an Officer presses to see their answer.",
        ],
        [
          "Mistakes",
          "You can undo a report for five seconds, and nobody will know. After that the host can correct it. When play stops, the result waits until the host has checked for mistakes.",
        ],
        [
          "At school",
          "Spies freeze Robots, pointing replaces throwing, and nobody walks backwards. Those who are out become judges. Everyone has a special role within four rounds.",
        ],
      ],
    },
    {
      title: "Keys",
      sections: [
        [
          "Moving",
          "Arrows or W, A, S, D step. F follows, X stands, G runs for the line, Q fakes a throw, and E taps. On a French keyboard Z, Q, S, D step, and A fakes a throw.",
        ],
        [
          "Watching",
          "N and B pick the next piece and the one before. M marks it, R asks it, T throws or bets, and Escape goes back to you.",
        ],
        ["Looking", "+ and − zoom. Shift with an arrow pans. On a phone, pinch and drag."],
      ],
    },
  ],
  allCards: "Every Robot card",
  levels: { easy: "Easy", tricky: "Tricky" },
  credit: "An unofficial version of Undercover. The garden, the cards and the house rules are ours.",
};
