import { minutes, pitch, title } from "../../../../src/robotnight/games/undercover/about.json";

export const about = {
  title,
  draw: "Draw a garden",
  pitch,
  players: "2 to 60 players",
  minutes: `${minutes} minutes`,
};
