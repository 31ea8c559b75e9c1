import { useState } from "preact/hooks";
import { Button } from "../../shell/ui/Button";
import { Sheet } from "../../shell/ui/Sheet";
import { t } from "../../shell/words.en";
import { Back, Front } from "./art/Pieces";
import { Grid } from "./Grid";
import { answerOf, fitting, isAt, ofType, tileOf, who } from "./lookup";
import { marksOn } from "./marks";
import type { Action, Playing, Spot } from "./types";
import type { Slot } from "./types.gen";
import { w } from "./words.en";

/** Shows one Personal Robot up close: its clues, your marks about it, and flipping or declaring it. */
export function RobotSheet(props: Playing & { spot: Spot; onClose(): void }) {
  const { view, reference, legal, spot, onClose } = props;
  const [declaring, setDeclaring] = useState(false);
  const [picked, setPicked] = useState<number | null>(null);
  const slot = view.rows[spot.seat]?.[spot.slot] as Slot;
  const flip = ofType(legal, "flip").find((each) => isAt(each, spot));
  const declarations = ofType(legal, "declare").filter((each) => isAt(each, spot));
  const declaration = declarations.find(({ number }) => number === picked);
  const picking = declaring && !flip && declarations.length > 0;
  const act = async (action?: Action) => action && (await props.act(action)) && onClose();

  function footer() {
    if (flip) {
      return (
        <>
          <p>{w.sheet.flipWhy}</p>
          <Button kind="primary" onClick={() => act(flip)}>
            {w.sheet.flip}
          </Button>
        </>
      );
    }
    if (!picking)
      return declarations.length > 0 && <Button onClick={() => setDeclaring(true)}>{w.sheet.declare}</Button>;
    return (
      <>
        <p role="alert">{w.sheet.declarePick}</p>
        <div class="buttons">
          <Button onClick={() => setDeclaring(false)}>{t.cancel}</Button>
          <Button kind="danger" disabled={!declaration} onClick={() => act(declaration)}>
            {declaration ? w.sheet.declareAs(declaration.number) : w.guess.pick}
          </Button>
        </div>
      </>
    );
  }

  return (
    <Sheet title={w.robotTitle(who(props, spot.seat), spot.slot)} onClose={onClose} footer={footer()}>
      <div class="rr-close-up">
        <span class="rr-tile">{slot.number === null ? <Back /> : <Front tile={tileOf(reference, slot.number)} />}</span>
        <div>
          <p class="hint">{slot.face_up ? w.sheet.shown : slot.number === null ? w.sheet.hidden : w.sheet.secret}</p>
          {slot.clues.length === 0 && <p>{w.sheet.noClues}</p>}
          {slot.clues.map((clue) => (
            <p key={clue.helper}>{w.sheet.clue(clue.helper, w.answer(answerOf(reference, clue)))}</p>
          ))}
        </div>
      </div>
      {slot.number === null && (
        <div class="rr-board">
          <h3>
            {w.sheet.couldBe} {!view.hints && <small>{w.sheet.byOwnClues}</small>}
          </h3>
          <Grid
            {...props}
            allowed={view.hints?.rows[spot.seat]?.[spot.slot] ?? fitting(reference, slot.clues)}
            marks={view.seat === null ? undefined : marksOn(props, spot)}
            picking={picking ? { picked, onPick: setPicked } : undefined}
          />
          {view.seat !== null && !picking && <p class="hint">{w.sheet.markHelp}</p>}
        </div>
      )}
    </Sheet>
  );
}
