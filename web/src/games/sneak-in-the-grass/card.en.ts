export const about = {
  title: "Sneak in the Grass",
  draw: "Draw a level",
  pitch: "Creep past the robot mowers, grab the warhead, and get home unseen.",
  players: "1 to 4 players",
  minutes: "10 minutes",
};
