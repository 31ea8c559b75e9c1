import { minutes, pitch, title } from "../../../../src/robotnight/games/sneak_in_the_grass/about.json";

export const about = {
  title,
  draw: "Draw a level",
  solo: "Levels and shuffled boards",
  playNow: "your next level",
  pitch,
  players: "1 to 4 players",
  minutes: `${minutes} minutes`,
};
