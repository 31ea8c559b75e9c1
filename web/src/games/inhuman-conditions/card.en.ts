import { minutes, pitch, title } from "../../../../src/robotnight/games/inhuman_conditions/about.json";

export const about = {
  title,
  pitch,
  players: "2 or more players",
  minutes: `${minutes} minutes`,
  badges: { "mark-of-shame": "Mark of Shame" },
  solo: "Career",
  pairs: "interviews",
  stamp: "ROBOT",
};
