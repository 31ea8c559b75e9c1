import type { PlayProps, ResultProps, SceneProps } from "../../shell/games";
import type { Types, View } from "./types.gen";

export type Action = Types["action"];
export type Step = View["step"];
export type Channel = View["channels"][number];
export type Scene = SceneProps<Types>;
export type Playing = PlayProps<Types>;
export type Ended = ResultProps<Types>;
