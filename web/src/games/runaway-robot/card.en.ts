export const about = {
  title: "The Runaway Robot",
  pitch: "Question each other’s robots, and work out together which one ran away.",
  players: "2 to 5 players",
  minutes: "10 minutes",
};
