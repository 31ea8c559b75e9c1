import type { PlayProps, ResultProps, SceneProps, Whole } from "../../shell/games";
import type * as generated from "./types.gen";

export type EitherStyle = Whole<generated.Types>;
/** The types of the classic style. Those of the party style are in party/types.ts. */
export type Types = Omit<EitherStyle, "view"> & { view: Arena | Ground };
export type Action = Types["action"];
export type View = Types["view"];
export type Options = Types["options"];
export type Arena = Whole<generated.ArenaView>;
export type Ground = Whole<generated.GroundView>;
export type Board = View["board"];
export type Card = Board["cards"][number];
export type Piece = Arena["pieces"][number];
export type Me = NonNullable<Arena["me"]>;
export type LogEntry = View["log"][number];
export type Reveal = NonNullable<View["reveal"]>;
export type Role = Me["role"];
export type Facing = Piece["facing"];
export type Point = [number, number];

export type Scene<V extends View = View> = Omit<SceneProps<Types>, "view"> & { view: V };
export type Playing<V extends View = View> = Omit<PlayProps<Types>, "view"> & { view: V };
export type Ended = ResultProps<Types>;
