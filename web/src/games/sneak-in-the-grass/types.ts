import type { PlayProps, ResultProps, SceneProps, Whole } from "../../shell/games";
import type * as generated from "./types.gen";

export type Types = Whole<generated.Types>;
export type View = Types["view"];
export type Outlook = Types["preview"][number];
export type Move = Outlook["moves"][number];
export type Event = View["log"][number];
export type Robot = View["robots"][number];
export type Facing = Robot["facing"];
export type Way = Extract<Types["answer"], { type: "way" }>;
export type Walk = Extract<Types["answer"], { type: "walk" }>;
export type Purpose = Extract<Types["answer"], { type: "purpose" }>;
export type Routes = Extract<Types["answer"], { type: "routes" }>;
export type Spot = number[];

export type Scene = SceneProps<Types>;
export type Playing = PlayProps<Types>;
export type Ended = ResultProps<Types>;
