import { minutes, pitch, title } from "../../../../src/robotnight/games/runaway_robot/about.json";

export const about = {
  title,
  pitch,
  solo: "Puzzles",
  players: "2 to 5 players",
  minutes: `${minutes} minutes`,
};
