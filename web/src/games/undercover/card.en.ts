export const about = {
  title: "Undercover",
  draw: "Draw a garden",
  pitch: "Walk like a robot, hide in the crowd, and spot who else is faking.",
  players: "2 to 60 players",
  minutes: "2 minutes",
};
