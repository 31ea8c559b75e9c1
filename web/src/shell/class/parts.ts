import { lazyParts } from "../ui/lazyParts";

const { part } = lazyParts("class", async () => (await import("./index")).parts);

export const ClassSetup = part("ClassSetup");
