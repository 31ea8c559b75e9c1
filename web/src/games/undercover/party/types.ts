import type { PlayProps, ResultProps, SceneProps, Whole } from "../../../shell/games";
import type { Types } from "../types";
import type * as generated from "../types.gen";

export type Party = Whole<generated.PartyView>;
export type PartyBoard = Party["board"];
export type Tiles = Party["tiles"];
export type Tile = Tiles[number][number];
export type Piece = Party["pieces"][number];
export type Spot = Piece["at"];
export type Prints = Piece["prints"][number];
export type Torch = Party["torches"][number];
export type Player = Party["players"][number];
export type Happening = Party["log"][number];
export type Me = NonNullable<Party["me"]>;
export type Practice = NonNullable<Me["practice"]>;
export type Reveal = NonNullable<Party["reveal"]>;
export type Story = Reveal["stories"][number];
export type Moment = NonNullable<Story["boldest_lie"]>;

type Ours = Omit<Types, "view"> & { view: Party };

export type PartyScene = SceneProps<Ours>;
export type PartyPlaying = PlayProps<Ours>;
export type PartyEnded = ResultProps<Ours>;
export type Revealed = PartyEnded & { reveal: Reveal };
