/** The evening's screens. Their code loads only once a room needs it. */
import { lazyParts } from "../ui/lazyParts";

const { part, useCode } = lazyParts("evening", async () => {
  const { parts, loadGameWords } = await import("./index");
  await loadGameWords();
  return parts;
});

export const useEveningCode = useCode;

export const BetweenRounds = part("BetweenRounds");
export const EveningDock = part("EveningDock");
export const EveningMenu = part("EveningMenu");
export const EveningPanel = part("EveningPanel");
export const Finale = part("Finale");
export const LookBack = part("LookBack");
export const TvBetweenRounds = part("TvBetweenRounds");
export const TvPlan = part("TvPlan");
