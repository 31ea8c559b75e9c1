import { Button } from "../../../shell/ui/Button";
import { nameOf } from "../lookup";
import type { Ground, Playing } from "../types";

interface NamesProps extends Playing<Ground> {
  pieces: Ground["pieces"];
  chosen?: number[];
  onPick(piece: number): unknown;
}

export function Names({ view, seats, pieces, chosen, onPick }: NamesProps) {
  const named = pieces.map(({ id, in_play }) => ({ id, in_play, name: nameOf(view, seats, id) }));
  named.sort((a, b) => Number(b.in_play) - Number(a.in_play) || a.name.localeCompare(b.name));
  return (
    <div class="uc-names">
      {named.map(({ id, name }) => (
        <Button key={id} kind={chosen?.includes(id) ? "primary" : "plain"} onClick={() => onPick(id)}>
          {chosen?.includes(id) && "★ "}
          <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}
