import type { JSX, Ref } from "preact";
import { lastOf } from "../../../shell/lists";
import { Photograph } from "../art/Mugshot";
import { apologyOf, rampageOf } from "../facts";
import { TYPEWRITER } from "../font";
import { INVESTIGATOR, nameOf, personOf, SUSPECT } from "../lookup";
import type { Scene } from "../types";
import type { InterviewView } from "../types.gen";
import { w } from "../words.en";

// It is saved as a picture, so it carries its own colours and does its own line breaking.
const [PAPER, INK, PEN, RED, GREEN] = ["#f4f1e4", "#27343d", "#1d3f94", "#b92a20", "#17683f"];
const [WIDTH, MARGIN, LINE, COLUMNS] = [360, 18, 16, 40];
const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]|\p{Extended_Pictographic}/u;
/** The first fields are kept short, so that they clear the Suspect's photograph. */
const [BESIDE_PHOTO, PHOTO_ENDS] = [29, 150];

function wrapped(text: string, columns: number): string[] {
  const width = (part: string) => [...part].reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0);
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of paragraph.match(/\S{1,20}\s*/gu) ?? []) {
      if (width(lastOf(lines) + word.trimEnd()) > columns) lines.push("");
      lines[lines.length - 1] += word;
    }
    return lines;
  });
}

const box = (ticked: boolean, label = "") => `[${ticked ? "X" : "\u00a0"}]${label && `\u00a0${label}`}`;

function fieldsOf(props: Scene, stage: InterviewView): [string, string][] {
  const { view, seats } = props;
  const { form } = w;
  const written = seats[INVESTIGATOR]?.notes ?? {};
  const letters = stage.catalyzation?.minutes.map(({ letter, struck }) => `${letter ?? "-"}${struck ? "(X)" : ""}`);
  const fields: [string, string | undefined][] = [
    [form.investigator, nameOf(props, INVESTIGATOR)],
    [form.penalty, `${view.penalty?.text ?? ""} ${[0, 1, 2].map((done) => box(done < stage.calibrations)).join("")}`],
    [form.module, view.topics[0]?.title ?? ""],
    [form.firstTry, `${box(stage.first_try === true, form.yes)}   ${box(stage.first_try === false, form.no)}`],
    [form.suspect, stage.name ?? w.sealed.withheld],
    [form.background, view.people[SUSPECT]?.background?.text ?? ""],
    [w.catalyzation.title, letters?.join(" ")],
    [form.notes, written.notes],
    [form.apology, apologyOf(props)],
  ];
  return fields.flatMap(([label, value]) => (value === undefined ? [] : [[label, value]]));
}

function Stamp({ verdict, x, y, turn }: { verdict: "human" | "robot"; x: number; y: number; turn: number }) {
  const colour = verdict === "human" ? GREEN : RED;
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`} opacity=".88">
      <g class="ic-slam">
        <rect x="-74" y="-25" width="148" height="50" rx="5" fill="none" stroke={colour} stroke-width="4" />
        <rect x="-68" y="-19" width="136" height="38" rx="2" fill="none" stroke={colour} />
        <text y="11" text-anchor="middle" font-size="38" font-weight="700" fill={colour}>
          {w.stamps[verdict]}
        </text>
      </g>
    </g>
  );
}

/** Shows the Investigator's form, as far as it has been filled in. */
export function Form({ svg, ...props }: Scene & { svg?: Ref<SVGSVGElement> }) {
  const { stage } = props.view;
  if (stage.type !== "interview") return null;
  const fields = fieldsOf(props, stage);
  const drawn: JSX.Element[] = [];
  let y = 74;
  for (const [label, value] of fields) {
    const beside = y < PHOTO_ENDS;
    drawn.push(
      <text x={MARGIN} y={y} font-size="10" font-weight="700" letter-spacing=".6" fill={INK}>
        {label.toUpperCase()}
      </text>,
    );
    for (const line of wrapped(value, beside ? BESIDE_PHOTO : COLUMNS)) {
      y += LINE;
      drawn.push(
        <text x={MARGIN} y={y} font-size="13.4" fill={PEN}>
          {line}
        </text>,
      );
    }
    drawn.push(<path d={`M${MARGIN} ${y + 5}H${WIDTH - MARGIN - (beside ? 86 : 0)}`} stroke="#a5aa9f" />);
    y += 20;
  }
  const height = y + 96;
  const verdicts = [stage.stamp && w.stamps[stage.stamp], stage.evaluation && w.form.evaluations[stage.evaluation]];
  return (
    <svg
      ref={svg ?? null}
      class="ic-form"
      viewBox={`0 0 ${WIDTH} ${height}`}
      font-family={`"${TYPEWRITER}", monospace`}
      role="img"
      aria-label={[w.form.title, ...fields.map((field) => field.join(": ")), ...verdicts].filter(Boolean).join(". ")}
    >
      <rect width={WIDTH} height={height} fill={PAPER} />
      <rect x={MARGIN} y="14" width={WIDTH - 2 * MARGIN} height="24" fill={INK} />
      <text x={WIDTH / 2} y="31" text-anchor="middle" font-size="15" font-weight="700" fill={PAPER}>
        {w.form.title.toUpperCase()}
      </text>
      <text x={WIDTH / 2} y="52" text-anchor="middle" font-size="9" fill={INK}>
        {w.form.subtitle}
      </text>
      {drawn}
      <g transform="translate(268 62) rotate(3) scale(.74)">
        <Photograph of={personOf(props, SUSPECT)} />
        <rect width="100" height="116" fill="none" stroke={INK} stroke-width="2" />
      </g>
      <rect x={MARGIN} y={y - 4} width="190" height="72" fill="none" stroke="#a5aa9f" stroke-dasharray="4 3" />
      {Object.entries(w.form.evaluations).map(([value, label], row) => (
        <text key={value} x="226" y={y + 14 + row * 22} font-size="13.4" font-weight="700" fill={INK}>
          {box(stage.evaluation === value, label)}
        </text>
      ))}
      <text x={WIDTH / 2} y={height - 12} text-anchor="middle" font-size="7.5" fill={INK}>
        {w.form.credit}
      </text>
      {stage.stamp && <Stamp verdict={stage.stamp} x={113} y={y + 32} turn={-7} />}
      {Array.from({ length: rampageOf(props) }, (_, n) => (
        <Stamp
          key={n}
          verdict={n % 3 === 1 ? "robot" : "human"}
          x={80 + ((n * 131) % 200)}
          y={70 + ((n * 173 + 190) % (y - 30))}
          turn={((n * 47) % 70) - 35}
        />
      ))}
    </svg>
  );
}
