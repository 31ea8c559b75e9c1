import type { ComponentChildren } from "preact";
import { cardOf } from "../games";
import { go } from "../route";
import { IconButton } from "../ui/Icon";
import { useTitle } from "../ui/Logo";
import { t } from "../words.en";
import { w } from "./words.en";

export interface WorkshopProps {
  game: string;
  /** The room that the page was opened from. */
  room: string | null;
  /** A drawing, as a link carries it. */
  packed: string | null;
}

interface WorkbenchProps extends WorkshopProps {
  title: string;
  /** Where the page was opened from, if not from a room or the first page. */
  back?: [label: string, path: string] | undefined;
  dock: ComponentChildren;
  children: ComponentChildren;
}

export function Workbench({ game, room, back, title, dock, children }: WorkbenchProps) {
  useTitle(title, cardOf(game)?.title);
  const [label, path] = back ?? (room ? [w.backToRoom(room), `r/${room}`] : [t.toHome, ""]);
  return (
    <div class="room workbench">
      <header class="top-bar">
        <IconButton icon="left" label={label} onClick={() => go(path)} />
        <h1>
          {title} · {cardOf(game)?.title}
        </h1>
      </header>
      <main>
        <div class="scroller">
          <div class="columns">{children}</div>
        </div>
        <div class="dock">{dock}</div>
      </main>
    </div>
  );
}
