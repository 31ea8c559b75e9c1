import { useId } from "preact/hooks";
import { linkTo, useServerAddress } from "../address";
import { cardOf, type Drawing, type Editor, useGame } from "../games";
import { dealPath, hostShared, playShared, type Shared, unpacked } from "../home/SharedDeal";
import { isTemporary, messageOf, Refusal } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { remember } from "../preferences";
import { go } from "../route";
import type { Remark } from "../types.gen";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { DrawingList, titleOf } from "./DrawingList";
import { keepOnce } from "./drawings";
import { Remarks } from "./Remarks";
import { checker, saveFile, uploader } from "./requests";
import { useDrawings } from "./useDrawings";
import { useLatest } from "./useLatest";
import { Workbench, type WorkshopProps } from "./Workbench";
import { w } from "./words.en";

const LONGEST_TITLE = 40;
const NAMELESS = "drawing";

/** Adds a link's drawing to those that are kept. A link may hold anything, so it is the server's reading of it. */
async function importDrawing(game: string, packed: string, deck: string): Promise<void> {
  const report = await checker(game)(JSON.stringify(unpacked(packed)?.pack?.content ?? {}), NAMELESS, false);
  const [card] = (report.pack?.content as Record<string, (Drawing & { id: string })[]> | undefined)?.[deck] ?? [];
  if (!card) throw new Refusal({ code: "broken_link", message: t.sharedDeal.broken });
  const { id, ...drawing } = card;
  keepOnce(game, drawing);
  history.replaceState(null, "", location.pathname + location.search); // Or a reload would open it afresh.
}

export function EditorPage(props: WorkshopProps) {
  const game = useGame(props.game);
  const editor = game.value?.editor;
  const ready = useLoaded(editor && (props.packed ?? ""), async (packed) => {
    if (editor && packed) await importDrawing(props.game, packed, editor.deck);
    return editor;
  });
  if (game.value && !editor) return <WaitingPage error={new Refusal({ code: "no_editor", message: w.editor.none })} />;
  if (!ready.value) return <WaitingPage error={game.error ?? ready.error} />;
  return <DrawingEditor {...props} editor={ready.value} />;
}

/** Splits a remark into the path into the drawing that it begins with, and its text. */
function splitRemark({ message }: Remark): { path: string; text: string } {
  const [place = "", ...text] = message.split(": ");
  return { path: place.replace(/^[^.]*\.?/, ""), text: text.join(": ") };
}

function DrawingEditor(props: WorkshopProps & { editor: Editor<Drawing> }) {
  const { game, room, editor } = props;
  const drawings = useDrawings(game, editor);
  const { drawing, change, undo } = drawings;
  const reach = useServerAddress();
  const id = useId();
  const title = titleOf(drawing, editor);
  const content = { [editor.deck]: [{ ...drawing, title }] };
  const lacks = editor.lacks?.(drawing);
  const check = useLatest(lacks ? undefined : JSON.stringify(content), (json) => checker(game)(json, NAMELESS, false));
  const [problems = [], warnings = []] = lacks
    ? []
    : [check.value?.problems.map(splitRemark), check.value?.warnings.map(splitRemark)];
  // A check that couldn't be made says nothing against the drawing, so it disables nothing.
  const unchecked = isTemporary(check.error) ? w.tryingAgain(messageOf(check.error)) : undefined;
  const refused = check.error && !unchecked;
  const wrong = lacks ? [lacks] : refused ? [messageOf(check.error)] : problems.map(({ text }) => text);
  const shared: Shared = {
    game,
    pack: { name: title.replaceAll(/[/\\]/g, " "), content, replace: true },
    title,
    bots: editor.bots,
    seats: 1,
  };
  const link = dealPath(shared);

  async function putInRoom(code: string) {
    const report = await uploader(code)(JSON.stringify(content), shared.pack?.name ?? title, false);
    if (!report.pack) throw new Refusal({ code: "bad_pack", message: report.problems[0]?.message ?? "" });
    go(`r/${code}`);
  }
  async function testPlay() {
    drawings.open({ id: drawings.id, drawing }); // The way back is to this one, whatever another tab has opened.
    remember("testing", `${await playShared(shared)} ${room ?? ""}`);
  }
  const save = () =>
    saveFile(`${title}.json`, JSON.stringify({ format_version: 1, game, ...content }), "application/json");

  return (
    <Workbench
      {...props}
      title={w.editor.title}
      dock={
        <>
          <p role="status" class={wrong.length ? "problem" : ""}>
            {wrong[0] ?? unchecked ?? warnings[0]?.text ?? (check.value ? w.editor.sound : w.editor.checking)}
          </p>
          <div class="buttons">
            <Button kind="quiet" disabled={!undo} onClick={() => undo?.()}>
              {w.editor.undo}
            </Button>
            <Button kind={room ? "plain" : "primary"} icon="play" disabled={wrong.length > 0} onClick={testPlay}>
              {w.editor.testPlay}
            </Button>
            {room && (
              <Button kind="primary" disabled={wrong.length > 0} onClick={() => putInRoom(room)}>
                {w.editor.useInRoom(room)}
              </Button>
            )}
          </div>
        </>
      }
    >
      <div class="drawing-area">
        <section class="panel" aria-label={cardOf(game)?.draw}>
          <editor.Canvas
            drawing={drawing}
            faults={[...problems, ...warnings].map(({ path }) => path)}
            onChange={change}
          />
          <Remarks kind="doubtful" lines={[...wrong, ...warnings.map(({ text }) => text)].slice(1)} />
        </section>
      </div>
      <div>
        <section class="panel">
          <h2>{w.editor.keep}</h2>
          <div class="text-form">
            <label for={id}>{w.editor.name}</label>
            <input
              id={id}
              dir="auto"
              maxLength={LONGEST_TITLE}
              value={drawing.title}
              onInput={(event) => change({ ...drawing, title: event.currentTarget.value }, true)}
            />
          </div>
          {!wrong.length && (
            <>
              <div class="share-deal">
                <h3>{w.editor.share}</h3>
                <p class="hint">{w.editor.shareHint}</p>
                <CopyLink url={linkTo(reach, link)} />
              </div>
              <div class="buttons">
                {!room && <Button onClick={() => hostShared(shared)}>{w.editor.host}</Button>}
                <Button onClick={save}>{w.editor.save}</Button>
                <Button onClick={() => go(`print/${game}${room ? `?room=${room}` : ""}${link}`)}>
                  {w.editor.print}
                </Button>
              </div>
            </>
          )}
        </section>
        <DrawingList drawings={drawings} editor={editor} />
      </div>
    </Workbench>
  );
}
