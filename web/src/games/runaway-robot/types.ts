import type { PlayProps, ResultProps, SceneProps } from "../../shell/games";
import type { Types } from "./types.gen";

export type Action = Types["action"];
export type Move = Types["view"]["log"][number];
export type Scene = SceneProps<Types>;
export type Playing = PlayProps<Types>;
export type Ended = ResultProps<Types>;

/** A Personal Robot's place on the table. */
export interface Spot {
  seat: number;
  slot: number;
}
