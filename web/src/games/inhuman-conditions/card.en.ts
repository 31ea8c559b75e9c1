export const about = {
  title: "Inhuman Conditions",
  pitch: "Five minutes of questions, and one stamp: human, or robot?",
  players: "2 or more players",
  minutes: "10 minutes",
  badges: { "mark-of-shame": "Mark of Shame" },
  stamp: "ROBOT",
};
