import { DailyDock, DailyPanel } from "./DailyEnd";
import { MoveSheet, ProgressPage } from "./Moving";
import { NoStart } from "./NoStart";
import { SoloPage } from "./SoloPage";
import "./progress.css";

export const parts = { DailyDock, DailyPanel, MoveSheet, NoStart, ProgressPage, SoloPage };
