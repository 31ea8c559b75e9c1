import { useId, useState } from "preact/hooks";
import type { CanvasProps, Editor } from "../../../shell/games";
import { Choice } from "../../../shell/ui/Choice";
import { toast } from "../../../shell/ui/Toasts";
import { GridPainter } from "../../../shell/workshop/GridPainter";
import { FacingArt, MowerArt, WarheadArt } from "../board/art";
import { same } from "../board/layout";
import { Plate } from "../board/Pieces";
import { TileArt } from "../board/terrain";
import type { Spot } from "../types";
import { patterns, TERRAIN } from "../words.en";
import { type Deal, FACINGS, MOST, resized, stroked, type Tool } from "./strokes";
import { w } from "./words.en";

interface Level {
  title: string;
  trick: string;
  deal: Deal;
}

const LONGEST_TRICK = 200;

function tile(deal: Deal, at: Spot, faults: string[]) {
  const ground = deal.board[at[1] ?? 0]?.[at[0] ?? 0] ?? ".";
  const seat = deal.players.findIndex((each) => same(each.at, at));
  const order = deal.robots.findIndex((each) => same(each.at, at));
  const [player, mower, warhead] = [deal.players[seat], deal.robots[order], same(deal.warhead, at)];
  const pieces = [
    warhead && w.warhead,
    player && w.player(player.facing),
    mower && w.mower(mower.facing, mower.pattern),
  ];
  const paths = [warhead && "deal.warhead", `deal.players[${seat}]`, `deal.robots[${order}]`];
  const facing = (piece: { facing: (typeof FACINGS)[number] }) => `rotate(${90 * FACINGS.indexOf(piece.facing)})`;
  const picture = (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <TileArt terrain={ground} x={at[0] ?? 0} y={at[1] ?? 0} />
      <g class="sg-pieces">
        {mower && (
          <g class="sg-mower">
            <g transform={facing(mower)}>
              <MowerArt />
            </g>
            <Plate angle={90 * FACINGS.indexOf(mower.facing)} number={mower.pattern} />
          </g>
        )}
        {player && (
          <g class={`sg-player seat-${seat}`}>
            <circle class="sg-body" r="27" />
            <g transform={`${facing(player)} scale(.8)`}>
              <FacingArt />
            </g>
            <text y="11">{seat + 1}</text>
          </g>
        )}
        {warhead && (
          <g transform={player || mower ? "translate(25 -22) scale(.6)" : undefined}>
            <WarheadArt />
          </g>
        )}
      </g>
    </svg>
  );
  const words = w.tile(
    TERRAIN[ground] ?? "",
    pieces.flatMap((each) => each || []),
  );
  return { picture, words, faulty: paths.some((path) => path && faults.includes(path)) };
}

function Canvas({ drawing, faults, onChange }: CanvasProps<Level>) {
  const [tool, setTool] = useState<Tool>("wall");
  const [pattern, setPattern] = useState(3);
  const id = useId();
  const { deal } = drawing;

  function paint(x: number, y: number, dragged: boolean) {
    if (dragged && (tool === "player" || tool === "mower")) return;
    const next = stroked(deal, [x, y], tool, pattern);
    if (next.players.length > MOST.player) toast(w.full(MOST.player, "player"));
    else if (next.robots.length > MOST.mower) toast(w.full(MOST.mower, "mower"));
    else onChange({ ...drawing, deal: next }, dragged);
  }

  return (
    <div class="sg sg-editor">
      <Choice
        legend={w.tool}
        value={tool}
        choices={Object.entries(w.tools).map(([value, said]) => ({ value: value as Tool, ...said }))}
        onChange={setTool}
      />
      {tool === "mower" && (
        <Choice
          legend={w.pattern}
          value={pattern}
          choices={patterns.map((hint, at) => ({ value: at + 1, label: String(at + 1), hint }))}
          onChange={setPattern}
        />
      )}
      <GridPainter
        label={w.board}
        size={[deal.board[0]?.length ?? 0, deal.board.length]}
        largest={MOST.side}
        cell={(x, y) => tile(deal, [x, y], faults)}
        onPaint={paint}
        onResize={(width, height, continues) => onChange({ ...drawing, deal: resized(deal, width, height) }, continues)}
      />
      <label for={id}>{w.trick}</label>
      <textarea
        id={id}
        dir="auto"
        maxLength={LONGEST_TRICK}
        value={drawing.trick}
        onInput={(event) => onChange({ ...drawing, trick: event.currentTarget.value }, true)}
      />
    </div>
  );
}

export const editor: Editor<Level> = {
  deck: "levels",
  bots: [],
  Canvas,
  lacks: ({ deal }) => (!deal.players.length ? w.noPlayer : !deal.robots.length ? w.noMower : undefined),
  blank: () => ({
    title: w.title,
    trick: "",
    deal: {
      board: [".......", '."..#..', ".......", '..#..".', "......."],
      warhead: [6, 2],
      players: [{ at: [0, 2], facing: "east" }],
      robots: [{ at: [3, 0], facing: "south", pattern: 3 }],
    },
  }),
};
