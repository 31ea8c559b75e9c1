import { lastOf } from "../../shell/lists";
import { Avatar } from "../../shell/ui/Avatar";
import { Icon } from "../../shell/ui/Icon";
import { AnswerChip } from "./AnswerChip";
import { Back, Front, Token } from "./art/Pieces";
import { answerOf, isAt, tileOf, who } from "./lookup";
import type { Scene, Spot } from "./types";
import type { Reference, Slot } from "./types.gen";
import { w } from "./words.en";

/** What makes the rows playable. Rows that are given none can only be looked at. */
export interface RowControls {
  targets: Spot[];
  chosen: Spot | null;
  flippable: Spot[];
  pencilled(spot: Spot): string[];
  onTap(spot: Spot): void;
}

export function Rows(props: Scene & { handling?: RowControls }) {
  const { view, reference, seats, toAct } = props;
  // In play your own row comes first, and the others follow in turn order.
  const first = (props.handling && view.seat) ?? 0;
  const rows = [...view.rows.entries()];
  return (
    <div class={`rr-rows ${props.handling?.chosen ? "rr-choosing" : ""}`} data-seats={view.rows.length}>
      {[...rows.slice(first), ...rows.slice(0, first)].map(([seat, row]) => {
        const { name = "", connected, players = [] } = seats[seat] ?? {};
        const mine = who(props, seat) === null;
        const alone = mine && players.length <= 1;
        return (
          <div key={seat} class={`rr-row ${toAct.includes(seat) ? "rr-active" : ""}`} style={{ "--tiles": row.length }}>
            <p class="rr-owner">
              <Avatar of={seats[seat] ?? { name }} />
              <bdi translate={alone}>{alone ? w.rows.you : name}</bdi>
              {connected === false && <small>{w.rows.away}</small>}
              {mine && view.phase !== "over" && row.length > 4 && <small class="rr-only-you">{w.rows.onlyYou}</small>}
              <Progress {...props} seat={seat} />
            </p>
            <div class="rr-order" aria-hidden="true" />
            <div class="rr-slots">
              {row.map((slot, index) => (
                <Robot key={index} {...props} slot={slot} spot={{ seat, slot: index }} />
              ))}
            </div>
          </div>
        );
      })}
      <Spare reference={reference} label={w.rows.laidOut} numbers={view.laid_out} />
      {view.reveal?.hands.map((hand, seat) => (
        <Spare key={seat} reference={reference} label={w.rows.unplayed(seats[seat]?.name ?? "")} numbers={hand} />
      ))}
    </div>
  );
}

function Progress({ view, toAct, seat }: Scene & { seat: number }) {
  const left = view.hand_sizes[seat] ?? 0;
  if (view.phase === "placing") {
    return (
      <span class="rr-progress" role="img" aria-label={w.rows.helpersLeft(left)} title={w.rows.helpersLeft(left)}>
        {Array.from({ length: left }, (_, index) => (
          <i key={index} />
        ))}
      </span>
    );
  }
  if (view.phase === "over") return null;
  const done = !toAct.includes(seat);
  return (
    <span class="rr-progress" role="img" aria-label={done ? w.rows.guessed : w.rows.thinking}>
      <Icon name={done ? "check" : "more"} />
    </span>
  );
}

function Robot(props: Scene & { handling?: RowControls; slot: Slot; spot: Spot }) {
  const { view, reference, handling, slot, spot } = props;
  const tile = slot.number === null ? null : tileOf(reference, slot.number);
  // Once a robot is face up its clues say nothing more, and a phone needs the room.
  const answers = slot.face_up && view.phase !== "over" ? [] : slot.clues.map((clue) => answerOf(reference, clue));
  const flippable = handling?.flippable.some((each) => isAt(each, spot));
  const target = handling?.targets.some((each) => isAt(each, spot));
  const pencilled = tile ? [] : (handling?.pencilled(spot) ?? []);
  const label = [
    `${w.robotTitle(who(props, spot.seat), spot.slot)}: ${tile ? `${w.tile(tile)}, ` : ""}${slot.face_up ? w.rows.faceUp : w.rows.faceDown}`,
    ...answers.map(w.answer),
    pencilled.join(" "),
    flippable && w.rows.canFlip,
  ];
  const classes = [
    "rr-robot",
    slot.face_up ? "rr-up" : tile && view.phase !== "over" && "rr-secret",
    target && "rr-target",
    isAt(handling?.chosen, spot) && "rr-chosen",
    view.phase !== "over" && isAt(lastOf(view.log), spot) && "rr-latest",
  ];
  const className = classes.filter(Boolean).join(" ");
  const content = (
    <>
      <span class="unseen">{label.filter(Boolean).join("; ")}</span>
      <span class="rr-tile" aria-hidden="true">
        {tile ? <Front tile={tile} /> : <Back pencilled={pencilled} />}
        {tile && !slot.face_up && view.phase !== "over" && (
          <span class="rr-lock">
            <Icon name="lock" />
          </span>
        )}
        {flippable && <span class="rr-flag">{w.rows.flip}</span>}
      </span>
      {answers.map((answer, index) => (
        <AnswerChip key={index} answer={answer} />
      ))}
    </>
  );
  return handling ? (
    <button type="button" class={className} onClick={() => handling.onTap(spot)}>
      {content}
    </button>
  ) : (
    <div class={className}>{content}</div>
  );
}

export function Spare({ reference, label, numbers }: { reference: Reference; label: string; numbers: number[] }) {
  if (!numbers.length) return null;
  return (
    <p class="rr-spare">
      {label} <span class="unseen">{numbers.join(", ")}</span>
      {numbers.map((number) => (
        <Token key={number} tile={tileOf(reference, number)} />
      ))}
    </p>
  );
}
