import type { SeatLabel } from "../../../shell/games";
import { lastOf } from "../../../shell/lists";
import type { Frame, Overlay } from "../canvas/crowd";
import { BLUE, disc, INK, line, outline, RED, tag } from "../canvas/ink";
import { colourOf } from "../canvas/robot";
import { pointOf } from "../lookup";
import type { Arena, Point, Reveal } from "../types";

interface Footstep {
  tick: number;
  to: Point;
  broke: boolean;
}

/** Returns each piece's walk, from its start. */
export function pathsIn(film: Arena[], reveal: Reveal): Footstep[][] {
  return reveal.secrets.map((_, id) => {
    const breaks = reveal.breaks.filter(({ piece }) => piece === id);
    return film.flatMap(({ pieces, tick }, index) => {
      const piece = pieces[id];
      if (!piece || piece.at === film[index - 1]?.pieces[id]?.at) return [];
      const broke = piece.doing === "playing" && breaks.some(({ began, ended }) => began <= tick && tick < ended);
      return [{ tick, to: pointOf(piece.at), broke }];
    });
  });
}

/** Returns an overlay that shows who was who, and with `paths` where they have walked so far. */
export function unmasked(
  reveal: Reveal,
  seats: SeatLabel[],
  tick: number,
  paths: Footstep[][],
  robotsToo: boolean,
): Overlay {
  const kills = reveal.taps.filter((tap) => tap.killed && tap.tick <= tick);

  function under({ pen, camera }: Frame) {
    for (const [id, path] of paths.entries()) {
      const role = reveal.secrets[id]?.role;
      if ((role === "robot" || role === "officer") && !robotsToo) continue;
      const walked = path.filter((step) => step.tick <= tick);
      const points = walked.map(({ to }) => camera.toScreen(to));
      pen.globalAlpha = role === "robot" ? 0.5 : 0.9;
      line(pen, points, camera.zoom * (role === "robot" ? 0.1 : 0.24), colourOf(id));
      pen.globalAlpha = 1;
      for (const [index, { broke }] of walked.entries()) {
        const [from, to] = [points[index - 1], points[index]];
        if (!broke || !from || !to) continue;
        line(pen, [from, to], camera.zoom * 0.2, RED);
        disc(pen, to, camera.zoom * 0.22, "#fff");
        outline(pen, camera.zoom * 0.13, RED);
      }
    }
    for (const kill of kills) {
      const at = lastOf(paths[kill.piece]?.filter((step) => step.tick <= kill.tick));
      if (at) tag(pen, "×", camera.toScreen(at.to), Math.max(10, camera.zoom * 0.5), INK);
    }
  }

  return {
    under,
    isDead: ({ id }) => kills.some(({ piece }) => piece === id),
    label({ id }) {
      const secret = reveal.secrets[id];
      const name = seats[secret?.seat ?? -1]?.name;
      return name === undefined ? undefined : { text: name, colour: secret?.role === "officer" ? BLUE : RED };
    },
  };
}
