import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InRoom } from "../room";
import { Button } from "../ui/Button";
import { Check } from "../ui/Check";
import { Sheet } from "../ui/Sheet";
import { isOwnHost, realNameOf, showRealNames, showsRealNames } from "./realNames";
import { words } from "./words.en";

/** Shows the button for a list in which the host renames people and notes their real names. */
export function Names(props: InRoom) {
  const [open, setOpen] = useState(false);
  if (!isOwnHost(props.frame)) return null;
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {words.names.title}
      </Button>
      {open && <NamesSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function NamesSheet({ link, frame, onClose }: InRoom & { onClose(): void }) {
  const { room } = frame;
  const shown = showsRealNames(frame);
  const [renaming, setRenaming] = useState<string>();
  const everyone = room.players.filter((player) => !player.bot && player.id !== frame.you);
  function close() {
    (document.activeElement as HTMLElement | null)?.blur(); // That saves what is being typed.
    onClose();
  }
  return (
    <Sheet title={words.names.title} onClose={close}>
      <Check checked={shown} onChange={() => showRealNames(room.code, !shown)}>
        {words.names.show} <small>{words.names.showHint}</small>
      </Check>
      <p class="hint">{everyone.length ? words.names.hint : words.names.nobody}</p>
      <table class="name-list">
        <thead>
          <tr>
            <th scope="col">{words.names.shown}</th>
            {shown && <th scope="col">{words.names.real}</th>}
          </tr>
        </thead>
        <tbody>
          {everyone.map(({ id: player, name }) => (
            <tr key={player}>
              {shown && player !== renaming ? (
                // Beside the real names, a second column of fields would sooner or later put one on the TV.
                <td>
                  <Button kind="quiet" onClick={() => setRenaming(player)}>
                    {words.names.rename(name)}
                  </Button>
                </td>
              ) : (
                <NameCell
                  label={words.names.shownOf(name)}
                  value={name}
                  onSave={async (typed) => !!typed && link.send({ type: "rename", player, name: typed })}
                />
              )}
              {shown && (
                <NameCell
                  label={words.names.realOf(name)}
                  value={realNameOf(frame, player) ?? ""}
                  onSave={(typed) => link.send({ type: "note_name", player, name: typed || null })}
                />
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Sheet>
  );
}

/** Shows a field that is saved when it is left, and springs back if that is refused. */
function NameCell({ label, value, onSave }: { label: string; value: string; onSave(text: string): Promise<boolean> }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value]);

  async function save(input: HTMLInputElement) {
    const typed = input.value.trim();
    if (typed !== value && !(await onSave(typed))) input.value = value;
  }

  function moveDown(input: HTMLInputElement) {
    const column = input.closest("td")?.cellIndex ?? 0;
    const below = input.closest("tr")?.nextElementSibling?.children[column]?.querySelector("input");
    input.blur();
    below?.focus();
    below?.select();
  }

  return (
    <td>
      <input
        ref={field}
        dir="auto"
        aria-label={label}
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint="next"
        spellcheck={false}
        onBlur={(event) => save(event.currentTarget)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && moveDown(event.currentTarget)}
      />
    </td>
  );
}
