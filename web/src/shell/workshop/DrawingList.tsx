import type { Drawing, Editor } from "../games";
import { Button, ConfirmButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import type { Drawings } from "./useDrawings";
import { w } from "./words.en";

export function titleOf(drawing: Drawing, editor: Editor<Drawing>): string {
  return drawing.title.trim() || editor.blank().title;
}

export function DrawingList({ drawings, editor }: { drawings: Drawings; editor: Editor<Drawing> }) {
  const { all, id, drawing, open } = drawings;
  const titles = all.map((each) => titleOf(each.drawing, editor));
  const choices = all.map((each, at) => {
    const title = titleOf(each.drawing, editor);
    const namesakes = titles.slice(0, at).filter((earlier) => earlier === title).length;
    return { value: each.id, label: w.editor.listed(title, namesakes + 1) };
  });
  const label = choices.find(({ value }) => value === id)?.label ?? titleOf(drawing, editor);
  return (
    <section class="panel drawing-list">
      <Choice
        legend={w.editor.drawings}
        value={id}
        choices={choices}
        onChange={(wanted) => open(all.find((each) => each.id === wanted) ?? { id, drawing })}
      />
      <p class="hint">{w.editor.kept}</p>
      <div class="buttons">
        <Button icon="plus" onClick={() => open({ drawing: editor.blank() })}>
          {w.editor.another}
        </Button>
        <Button onClick={() => open({ drawing })}>{w.editor.copy}</Button>
        <ConfirmButton key={id} question={w.editor.sure(label)} onClick={drawings.remove}>
          {w.editor.remove}
        </ConfirmButton>
      </div>
    </section>
  );
}
