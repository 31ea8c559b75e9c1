import { useId, useState } from "preact/hooks";
import { getJson, messageOf } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { root } from "../route";
import type { PackHelp, Report } from "../types.gen";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import { Remarks } from "./Remarks";
import type { SendPack } from "./requests";
import { w } from "./words.en";

interface PackSheetProps {
  game: string;
  /** The names of the packs in use. */
  taken: string[];
  send: SendPack;
  onClose(): void;
}

const refused = (message: string): Report => ({ pack: null, summary: "", problems: [{ message }], warnings: [] });

const bringIntoView = (shown: HTMLElement | null) => shown?.scrollIntoView();

export function PackSheet({ game, taken, send, onClose }: PackSheetProps) {
  const help = useLoaded(`api/games/${game}/packs`, getJson<PackHelp>).value;
  const [replace, setReplace] = useState(false);
  const [pasted, setPasted] = useState("");
  const [report, setReport] = useState<Report | "reading">();
  const id = useId();

  async function load(file: Blob, name: string) {
    setReport("reading");
    const most = help?.most_bytes ?? Number.POSITIVE_INFINITY;
    const read =
      file.size > most
        ? refused(w.pack.tooLarge(name, most))
        : await send(file, name, replace).catch((error) => refused(messageOf(error)));
    setReport(read);
    if (read.pack && !read.warnings.length) {
      onClose();
      setTimeout(() => toast(w.pack.loaded(read.summary)));
    }
  }

  function loadPasted() {
    let number = 1;
    while (taken.includes(w.pack.pasted(number))) number++;
    return load(new Blob([pasted]), w.pack.pasted(number));
  }

  if (typeof report === "object" && report.pack) {
    const done = (
      <Button kind="primary" onClick={onClose}>
        {t.done}
      </Button>
    );
    return (
      <Sheet title={w.pack.title} onClose={onClose} footer={done}>
        <h3>{w.pack.loaded(report.summary)}</h3>
        <Remarks kind="doubtful" title={w.warnings} lines={report.warnings.map((each) => each.message)} />
      </Sheet>
    );
  }
  return (
    <Sheet title={w.pack.title} onClose={onClose}>
      {help && <Templates game={game} help={help} />}
      <Choice
        legend={w.pack.use}
        value={replace}
        choices={[
          { value: false, ...w.pack.add },
          { value: true, ...w.pack.replace },
        ]}
        onChange={setReplace}
      />
      <label class="button primary file-button">
        <input
          type="file"
          onChange={async ({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) await load(file, file.name);
            input.value = ""; // Or the same file, once mended, would be no change.
          }}
        />
        <span>
          {w.pack.file} <small>{w.pack.fileHint}</small>
        </span>
      </label>
      <label for={id}>{w.pack.paste}</label>
      <textarea
        id={id}
        rows={3}
        dir="auto"
        spellcheck={false}
        value={pasted}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <Button disabled={!pasted.trim()} onClick={loadPasted}>
        {w.pack.loadPasted}
      </Button>
      {report === "reading" && <p role="status">{w.pack.reading}</p>}
      {typeof report === "object" && (
        <div ref={bringIntoView}>
          <Remarks
            kind="bad"
            title={w.problems(report.problems.length)}
            lines={report.problems.map((each) => each.message)}
          />
        </div>
      )}
    </Sheet>
  );
}

function Templates({ game, help }: { game: string; help: PackHelp }) {
  const several = help.templates.length > 1;
  const files = [
    ["xlsx", w.pack.workbook],
    ...help.templates.map((kind) => [`csv?kind=${kind}`, w.pack.csv(several ? kind : null)]),
    ["json", w.pack.json],
  ];
  return (
    <>
      <p>{w.pack.holds(help.holds)}</p>
      <h3>{w.pack.start}</h3>
      <div class="buttons">
        {files.map(([ending, label]) => (
          <a key={ending} class="button" href={`${root}api/games/${game}/template.${ending}`} download>
            <span>{label}</span>
          </a>
        ))}
      </div>
    </>
  );
}
