import type { ComponentChildren } from "preact";
import type { TableView } from "../types.gen";
import { Button } from "../ui/Button";
import { useShortList } from "../ui/useShortList";
import { TableBadge } from "./TableBadge";
import { tableColours } from "./tableColours";
import { tables } from "./words.en";

export type NumberedTable = TableView & { number: number };

export function numbered(list: TableView[]): NumberedTable[] {
  return list.map((table, number) => ({ ...table, number }));
}

interface TableListProps {
  list: NumberedTable[];
  /** The reader's own table, which is marked, and shown however long the list is. */
  own: number | null;
  /** Returns what stands before a table's name. */
  before?(table: NumberedTable): ComponentChildren;
  /** Returns a table's button. */
  action?(table: NumberedTable): ComponentChildren;
  details(table: NumberedTable): ComponentChildren;
}

export function TableList({ list, own, before, action, details }: TableListProps) {
  const { shown, showAll } = useShortList(list, ({ number }) => number === own);
  return (
    <>
      <ul class="table-list">
        {shown.map((table) => (
          <li key={table.number} style={tableColours(table)} aria-label={table.name}>
            {before?.(table)}
            <div>
              <p>
                <TableBadge table={table} /> {table.number === own && <span class="pill">{tables.yours}</span>}
              </p>
              {details(table)}
            </div>
            {action?.(table)}
          </li>
        ))}
      </ul>
      {showAll && (
        <Button kind="quiet" onClick={showAll}>
          {tables.showAll(list.length)}
        </Button>
      )}
    </>
  );
}
