import { useRef, useState } from "preact/hooks";
import { toast } from "../../../shell/ui/Toasts";
import type { Mark, Overlay } from "../canvas/crowd";
import type { Viewport } from "../canvas/Stage";
import { finishAhead, isOnStage, OFFSETS, offers } from "../lookup";
import type { Action, Arena, Facing, Playing, Point } from "../types";
import { officerInHand } from "./handshake";

const NEXT_MARK = { none: "suspect", suspect: "cleared", cleared: null } as const;

export type Controls = ReturnType<typeof useControls>;

/** Returns all that a finger or a key can do in the arena. */
export function useControls(props: Playing<Arena>, { camera, motion }: Viewport) {
  const { view, legal, attemptOnce, notes, note, prediction } = props;
  const [chosen, setChosen] = useState<number | null>(null);
  const [ripple, setRipple] = useState<Overlay["ripple"]>(null);
  // A watcher has no seat to keep notes in.
  const [ownNotes, setOwnNotes] = useState<Record<string, string | null>>({});
  const lastSeen = useRef(-1);
  const own = view.pieces[view.you ?? -1];
  const chosenPiece = view.pieces[chosen ?? -1];
  const selected = chosenPiece && isOnStage(chosenPiece) ? chosenPiece : undefined;
  const marks = (own ? notes : ownNotes) as Record<number, Mark | undefined>;

  async function send(action: Action) {
    const refusal = await attemptOnce(action);
    if (refusal) toast(refusal, "error");
  }

  function expect(facing: Facing) {
    const open = legal.some((action) => action.type === "step" && action.facing === facing);
    const begun = view.starts !== null && view.tick >= view.starts;
    if (own && open && begun && !view.me?.held) motion.expectStep(own, facing);
  }

  function go(tile: Point) {
    if (!own || !offers(legal, "stand")) return;
    const [x = 0, y = 0] = own.at;
    const lane = view.board.track && OFFSETS[view.board.track.facing];
    // Lanes are narrow, so a touch in the next one counts. One further off is a slip, and would break cover.
    const to: Point = lane ? (lane[0] ? [tile[0], y] : [x, tile[1]]) : tile;
    if (Math.abs(to[0] - tile[0]) + Math.abs(to[1] - tile[1]) > 1) return;
    const onFinish = String(finishAhead(view.board, own.at)) === String(to);
    if (typeof view.board.garden[to[1]]?.[to[0]] !== "number" && !onFinish) return;
    const [across, down] = [to[0] - x, to[1] - y];
    if (Math.abs(across) < Math.abs(down)) expect(down > 0 ? "south" : "north");
    else if (across) expect(across > 0 ? "east" : "west");
    setRipple({ tile: to, at: performance.now() });
    send({ type: "go", to });
  }

  function select(piece: number | null) {
    setChosen(piece);
    lastSeen.current = piece ?? lastSeen.current;
  }

  function findMe() {
    select(null);
    camera.tracking = true;
  }

  return {
    own,
    selected,
    marks,
    sideways: !!view.board.track && camera.onScreen(view.board.track.facing) === "east",
    ripple,
    select,
    press: (type: "follow" | "stand" | "feint" | "tap") =>
      offers(legal, type) && !(type === "tap" && officerInHand(view)) && send({ type }),
    aim(type: "throw" | "ask" | "bet"): boolean {
      if (!selected || !offers(legal, type, selected.id)) return false;
      send({ type, piece: selected.id });
      if (type === "throw") findMe();
      return true;
    },
    /** Puts a watcher's bet on the open piece. */
    predict() {
      if (prediction?.choices.includes(`${selected?.id}`)) prediction.make(`${selected?.id}`);
    },

    /**
     * Handles a touch on the garden. With a piece open, a touch that just misses another closes it, rather than walking
     * out of cover.
     */
    touch(tile: Point, piece: number | null) {
      const exposed = view.me?.role === "officer";
      if (piece !== null || (selected && !exposed)) select(piece);
      else go(tile);
    },
    step(facing: Facing) {
      expect(facing);
      if (legal.some((action) => action.type === "step" && action.facing === facing)) send({ type: "step", facing });
    },
    run() {
      const line = own && finishAhead(view.board, own.at);
      if (line) go(line);
      findMe();
    },
    selectNext(by: 1 | -1) {
      const crowd = view.pieces.filter((piece) => piece.doing === "playing" && !piece.role && piece !== own);
      const order = crowd.map(({ id }) => id * by).sort((a, b) => a - b);
      const next = order.find((id) => id > lastSeen.current * by) ?? order[0];
      if (next !== undefined) select(Math.abs(next));
      camera.tracking = true;
    },
    findMe,
    mark() {
      if (!selected) return;
      const [key, value] = [String(selected.id), NEXT_MARK[marks[selected.id] ?? "none"] ?? null];
      if (own) note(key, value);
      else setOwnNotes({ ...ownNotes, [key]: value });
    },
  };
}
