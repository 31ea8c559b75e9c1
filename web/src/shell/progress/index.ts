import { DailyDock, DailyPanel } from "./DailyEnd";
import { MoveSheet, ProgressPage } from "./Moving";
import { SoloPage } from "./SoloPage";
import "./progress.css";

export const parts = { DailyDock, DailyPanel, MoveSheet, ProgressPage, SoloPage };
