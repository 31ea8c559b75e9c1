import { listOf } from "../../../shell/wording";

export const w = {
  title: "My level",
  board: "The board",
  tool: "Draw with",
  tools: {
    open: { label: "Clear", hint: "Tap a piece to take it off, or grass or a wall to clear it." },
    grass: { label: "Grass", hint: "Grass is slow, and gives cover." },
    wall: { label: "Wall", hint: "A wall blocks mowers and their sight. Players can climb it." },
    warhead: { label: "Warhead", hint: "Tap where the warhead should lie." },
    player: { label: "Player", hint: "Tap to place a player, and again to turn them." },
    mower: { label: "Mower", hint: "Tap to place a mower, and again to turn it. Its number is its pattern." },
  },
  pattern: "Pattern",
  trick: "A tip for whoever plays it",
  noPlayer: "Place a player.",
  noMower: "Place a mower.",
  full: (most: number, what: "player" | "mower") => `A level has room for ${most} ${what}s.`,
  player: (facing: string) => `a player facing ${facing}`,
  mower: (facing: string, pattern: number) => `a mower of pattern ${pattern} facing ${facing}`,
  warhead: "the warhead",
  tile: (ground: string, pieces: string[]) => (pieces.length ? `${ground}, with ${listOf(pieces)}` : ground),
};
