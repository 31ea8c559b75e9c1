import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { titleOf } from "../gameWords";
import { type InEvening, ranked } from "../ranking";
import { words } from "../words.en";
import { pictureOfTheNight } from "./picture";

/** Shows the picture before it is saved, since some phones can save only a picture that is on the page. */
export function PictureButton({ frame, evening }: InEvening) {
  const [picture, setPicture] = useState<string>();
  const games = [...new Set(evening.rounds.map(titleOf))];
  const draw = async () => setPicture(await pictureOfTheNight(ranked(frame.room, evening), games));
  function save() {
    const download = words.finale.fileName(new Date().toLocaleDateString("sv")); // Swedish dates sort by year.
    Object.assign(document.createElement("a"), { href: picture, download }).click();
  }
  return (
    <>
      <Button kind="primary" onClick={draw}>
        {words.finale.picture}
      </Button>
      {picture && (
        <Sheet
          title={words.finale.picture}
          onClose={() => setPicture(undefined)}
          footer={
            <Button kind="primary" onClick={save}>
              {words.finale.save}
            </Button>
          }
        >
          <img class="night-picture" src={picture} alt={words.finale.pictureOf} />
          <p class="hint">{words.finale.saveHint}</p>
        </Sheet>
      )}
    </>
  );
}
