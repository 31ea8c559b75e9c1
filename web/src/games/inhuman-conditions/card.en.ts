export const about = {
  title: "Inhuman Conditions",
  pitch: "Five minutes of questions, and one stamp: human, or robot?",
  players: "2 to 20 players",
  minutes: "10 minutes",
  stamp: "ROBOT",
};
