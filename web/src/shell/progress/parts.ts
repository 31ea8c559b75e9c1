/** The screens for playing alone. Their code loads only once one is needed. */
import { lazyParts } from "../ui/lazyParts";

const { part } = lazyParts("progress", async () => (await import("./index")).parts);

export const DailyDock = part("DailyDock");
export const DailyPanel = part("DailyPanel");
export const MoveSheet = part("MoveSheet");
export const NoStart = part("NoStart");
export const ProgressPage = part("ProgressPage");
export const SoloPage = part("SoloPage");
