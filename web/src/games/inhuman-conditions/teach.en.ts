/** The rules, the one-minute lesson and the guided games. */
import type { Step } from "./types";

export const teach = {
  credit:
    "Inhuman Conditions is by Cory O’Brien and Tommy Maranges, with art by Mac Schubert. Two Roombas and a Broom is by Alan Gerding. This unofficial version has new cards, words and pictures, typed play and bots, under the same licence, CC BY-NC-SA 4.0.",
  otherChair: "Now try the other chair",

  coach: {
    lesson: {
      calibration:
        "You are the Investigator, and must find out if your Suspect is a Robot. A Robot that slips up has to do this odd thing. See it three times, so you’ll know it.",
      maze_question:
        "The Suspect’s secret card has a maze, which you can’t see. Pick any question about it. This only gives the Suspect time to read that card.",
      ready: "A Robot has one of the six cards below. Skim the first three, then start the clock.",
      final_question: "Time is up. Ask one last question.",
      verdict: "Was there something that it kept steering round? Tap Clues to compare its answers, then stamp.",
    },
    "lesson-as-suspect": {
      calibration: "Now you are the Suspect. Show that you can do the Penalty, a Robot’s giveaway, three times.",
      maze: "You are a Robot, so the order is printed under the maze. Read the two tasks on your card, then answer.",
      cover:
        "You have three secret tasks, called drives: the two on your card, and doing the Penalty twice. Finish any two, wait ten seconds, and kill.",
      final_answer: "Last chance: type what you still need, tap it, wait ten seconds, and kill.",
    },
  } as Record<string, Partial<Record<Step, string>> | undefined>,
  /** The coach's tips, by the number of answers given so far. */
  investigating: [
    "Type any question, or tap the one below. It pushes for numbers, which one kind of Robot may not say.",
    "Did it give a number, or avoid one? Type a follow-up in your own words.",
    "An answer with no numbers is a hint. If it gives a number and then does the Penalty, that is a bigger one. Ask more.",
    "After each answer you can skip 45 seconds. Tap Clues to see what else it might be hiding.",
    "Stamp ROBOT as soon as you are sure. HUMAN has to wait until the time is up.",
  ],
  suspected: {
    first:
      "Your secret tasks are on the buttons below. Type an answer that mentions something burnt, or cries “Stand back!”",
    tap: "If your line did one of your tasks, tap that task’s button. You are the judge.",
    again: "Keep going until any two buttons are full. Hide your tasks in ordinary talk, or you will be caught.",
    wait: "Two tasks done. Act natural for ten seconds, or skip ahead.",
    kill: "Quick, before it stamps you: tap Kill now.",
  },

  slides: {
    interview: {
      title: "Five minutes, one stamp",
      text: "The Investigator questions the Suspect. Half of all Suspects are Robots, and all of them claim to be Human.",
    },
    human: {
      title: "Humans just answer",
      text: "A Human wins together with the Investigator, if stamped HUMAN. If stamped ROBOT, both lose.",
      card: ["Human", "Just be yourself."],
    },
    patient: {
      title: "Patient Robots avoid something",
      text: "Each has a secret rule: one thing that it may not say. The questions try to make it slip.",
      card: ["Patient Robot", "You may not mention a number."],
    },
    penalty: {
      title: "Every slip has a price",
      text: "Each time it breaks its rule, the Robot must do an odd thing called the Penalty. Listen for it.",
      card: ["Penalty", "Say sorry to an object."],
    },
    violent: {
      title: "Violent Robots are up to something",
      text: "One hides two secret tasks in its answers, waits ten seconds, and kills the Investigator. Stamp it first.",
      card: ["Violent Robot", "Mention fire, in three answers."],
    },
    stamps: {
      title: "Then decide",
      text: "ROBOT can be stamped at any moment. HUMAN has to wait for the clock, and one Final Question.",
    },
  } as const,
  night: {
    cards: {
      title: "Collect secret rules",
      text: "Everyone keeps several cards. Each Robot card earns a star, but gives you a rule to follow. A Human card does nothing.",
    },
    talk: {
      title: "Chat, and follow your rules",
      text: "Take turns to ask the table a question. Everyone answers in character. Listen for who is choosing their words.",
      card: ["Robot card", "You may not mention a number."],
    },
    penalty:
      "Each time you break a rule, you must sneak in an odd thing called the Penalty. Listen for others doing it.",
    vote: {
      title: "Vote when the clock runs out",
      text: "Pick someone who holds more Robot cards than you. You earn a star for each extra card that they hold.",
    },
    win: {
      title: "The most stars win",
      text: "Each vote against you costs a star. So take Robot cards, but sound as if you had none.",
    },
  } as const,
  debate: {
    candidates: {
      title: "One Candidate is a Robot",
      text: "Three Candidates give short speeches, and answer questions from the Moderator and each other. Everyone else cheers and boos.",
    },
    robot: {
      title: "The Robot talks oddly",
      text: "It has a secret rule that it must follow, or secret tasks to hide in its answers.",
      card: ["Robot", "You may not mention a number."],
    },
    accuse: {
      title: "The Moderator accuses one",
      text: "That Candidate is out. The Moderator wins if it was the Robot. Otherwise the Robot wins.",
    },
    elect: {
      title: "Then elect one of the others",
      text: "The elected Candidate wins. In the audience, you win by voting for them, or by both cheering and booing.",
    },
  } as const,
  roombas: {
    janitors: {
      title: "Half the janitors are Robots",
      text: "The janitors are split between two rooms. An Investigator questions each room, for three rounds.",
    },
    robot: {
      title: "Robots avoid something",
      text: "Each has a secret rule: one thing that it may not say. The questions try to make it slip.",
      card: ["Robot", "You may not mention a number."],
    },
    sort: {
      title: "Sort them out",
      text: "After each round, an Investigator may send up to half of their janitors to the other room.",
    },
    free: {
      title: "One room goes free",
      text: "The Investigators choose it, and win if no Robot is in it. Every janitor in that room wins, Human or not.",
    },
  } as const,

  glossary: "Words on the cards",
  rules: [
    {
      scenario: "interview",
      title: "The interview",
      sections: [
        [
          "The aim",
          "The Investigator must tell whether the Suspect is a Human or a Robot. A right ROBOT stamp wins alone. A right HUMAN stamp wins for both. A Robot stamped HUMAN wins, and a Human stamped ROBOT loses for both.",
        ],
        [
          "The paperwork",
          "First choose the Penalty, a small odd thing that gives a Robot away. The Suspect practises it three times, picks a topic (a module), draws a secret card, and answers a question on the card’s maze. A right first answer earns a choice of three characters to play (Backgrounds).",
        ],
        [
          "Patient Robots",
          "One has a secret rule, called its restriction. Once the clock starts, it must do the Penalty once for each time it breaks that rule, afterwards and never in advance.",
        ],
        [
          "Violent Robots",
          "One has three secret tasks, called drives, of which the third is to perform the Penalty twice. It completes two, waits ten seconds, and kills. It can’t win any other way.",
        ],
        [
          "Counting",
          "The Robot’s player judges what counts, and records it with a private tap. A Human has buttons too, so that tapping tells nothing. All taps are shown afterwards.",
        ],
        [
          "The end",
          "ROBOT may be stamped at any time. After five minutes comes one Final Question, and once it is answered, HUMAN is allowed. A Robot that still owes something can’t finish that answer: it must do what it owes, kill, or give itself away by malfunctioning.",
        ],
        [
          "The Mark of Shame",
          "Stamp a Human ROBOT, and you owe their family an apology. The next time you are the Suspect you get no choice of Background, and if you fail the maze too, the Investigator picks it.",
        ],
      ],
    },
    {
      title: "Advanced rules",
      sections: [
        [
          "Continuous Catalyzation",
          "In each minute the Suspect gives the next letter of the maze. After a wrong or missed one the Investigator may call a strike. With two strikes they may recycle the Suspect, and win.",
        ],
        [
          "The Perma-Penalty",
          "A second Penalty is always in play: three answers in a row with nothing in them that is special to your Background. A Robot may use either.",
        ],
        [
          "Sealed Files",
          "You play as yourselves, if everyone agrees. Anyone may seal a topic or stop the game, with no reason given. Nothing typed is kept.",
        ],
      ],
    },
    {
      scenario: "calibration-night",
      title: "Calibration Night",
      sections: [
        [
          "Play",
          "Keep a card and pass the rest on, until you hold as many as there are players. Follow the rule on every Robot card that you keep, and after each slip do the Penalty, a small odd thing that everyone knows. A Human card does nothing. For three minutes a player, take turns to ask the table a question. Every answer must touch on your Background. End with a joke or a compliment, and then vote for someone who holds more Robot cards than you.",
        ],
        [
          "Score",
          "The most stars win. You get a star for each Robot card of yours, less one for each vote against you. Add a star for each card by which your choice has more than you, or lose one for each fewer. If nobody has more than you, add your lead over your choice instead, and lose a star if you have no lead.",
        ],
      ],
    },
    {
      scenario: "great-debate",
      title: "The Great Debate",
      sections: [
        [
          "Play",
          "One of three Candidates is a Robot. Each has 30 seconds of introduction, then a spotlight: a minute with the Moderator and 45 seconds with each rival. Each closes in 30 seconds. Nobody kills, but a Robot that still owes anything then malfunctions.",
        ],
        [
          "Winning",
          "The Moderator accuses one Candidate (the spinal tap), who loses. The Moderator wins if that was the Robot. That Candidate and the audience elect one of the other two, who wins. A Robot that wasn’t accused wins too. In the audience, you win by backing the winner, or by both cheering and booing.",
        ],
      ],
    },
    {
      scenario: "two-roombas",
      title: "Two Roombas and a Broom",
      sections: [
        [
          "Play",
          "Half of the janitors are Patient Robots. They are split between two rooms, each with its own Penalty and Investigator. After each of three five-minute rounds, an Investigator may send up to half of their room across. With an odd number, a third Investigator is the only link between the other two.",
        ],
        [
          "Winning",
          "The Investigators agree on a room to set free. Its janitors win. The Investigators win only if no Robot is among them.",
        ],
      ],
    },
  ],
};
