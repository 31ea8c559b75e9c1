import { BetweenRounds } from "./BetweenRounds";
import { EveningDock } from "./EveningDock";
import { EveningMenu, EveningPanel } from "./EveningPanel";
import { Finale, LookBack } from "./finale/Finale";
import { TvBetweenRounds, TvPlan } from "./TvEvening";
import "./plan.css";
import "./standings.css";
import "./finale/finale.css";

export { loadGameWords } from "./gameWords";

export const parts = {
  BetweenRounds,
  EveningDock,
  EveningMenu,
  EveningPanel,
  Finale,
  LookBack,
  TvBetweenRounds,
  TvPlan,
};
