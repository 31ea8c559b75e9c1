import { useState } from "preact/hooks";
import { getJson, messageOf } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { isHost } from "../room";
import type { RoomInfo, StateFrame } from "../types.gen";
import { Button, useBusy } from "../ui/Button";
import { words } from "./words.en";

/** Returns whether this device must pick names from the server's, and can't type them. */
export function picksNames(frame: StateFrame): boolean {
  return !!frame.room.classroom?.safeguards.picked_names && !isHost(frame);
}

/** Offers some of the names that a room has free. */
export function NamePicker({ code, legend, onPick }: { code: string; legend: string; onPick(name: string): unknown }) {
  const fetchNames = async () => (await getJson<RoomInfo>(`api/rooms/${code}`)).names;
  const first = useLoaded(code, fetchNames);
  const [others, setOthers] = useState<string[]>();
  const [, run] = useBusy();
  return (
    <fieldset class="name-picker">
      <legend>{legend}</legend>
      {!!first.error && <p class="problem">{messageOf(first.error)}</p>}
      <div>
        {(others ?? first.value)?.map((name) => (
          <Button key={name} onClick={() => run(() => onPick(name))}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <Button kind="quiet" onClick={async () => setOthers(await fetchNames())}>
        {words.pick.others}
      </Button>
    </fieldset>
  );
}
