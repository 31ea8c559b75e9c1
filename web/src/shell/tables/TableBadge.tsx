import type { TableView } from "../types.gen";
import { tableColours } from "./tableColours";

interface TableBadgeProps {
  table: Pick<TableView, "name" | "colour">;
  /** It is relative to the text around it. */
  size?: "small" | "medium" | "large";
}

/** Shows a table's name on its colour. People call the name across the room, so a browser doesn't translate it. */
export function TableBadge({ table, size = "medium" }: TableBadgeProps) {
  return (
    <span class={`table-badge ${size}`} style={tableColours(table)} translate={false}>
      {table.name}
    </span>
  );
}
