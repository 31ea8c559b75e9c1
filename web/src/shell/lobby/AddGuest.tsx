import { useState } from "preact/hooks";
import { NamePicker, picksNames } from "../class/NamePicker";
import { words } from "../class/words.en";
import type { InRoom } from "../room";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";

/** Shows the button that adds another person to this device. */
export function AddGuest({ link, frame, kind }: InRoom & { kind: "quiet" | "primary" }) {
  const [adding, setAdding] = useState(false);

  async function add(name: string) {
    if (await link.send({ type: "add_guest", name })) setAdding(false);
  }

  return (
    <>
      <Button kind={kind} icon="people" onClick={() => setAdding(true)}>
        {t.lobby.addGuest}
      </Button>
      {adding && (
        <Sheet title={t.lobby.addGuest} onClose={() => setAdding(false)}>
          <p>{t.lobby.guestHint}</p>
          {picksNames(frame) ? (
            <NamePicker code={frame.room.code} legend={words.pick.theirs} onPick={add} />
          ) : (
            <TextForm label={t.lobby.guestName} button={t.lobby.add} onSubmit={add} />
          )}
        </Sheet>
      )}
    </>
  );
}
