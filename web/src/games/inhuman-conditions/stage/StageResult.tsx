import { usePages } from "../../../shell/tv/usePages";
import { findingsOf, Reasons } from "../after/Reasons";
import { Teacup } from "../art/Furniture";
import { apologyOf, guessedRight, headlineOf, rampageOf, robotSeats, secretRules, suspectsPapers } from "../facts";
import { INVESTIGATOR, nameOf, SUSPECT, seatsAs } from "../lookup";
import { ministryLook } from "../ministry";
import { BigCard } from "../show/Cards";
import { LineUp, type Standing, standing } from "../show/LineUp";
import { Papers } from "../show/Papers";
import { SecretRules } from "../show/SecretRules";
import { shown } from "../show.en";
import type { Ended } from "../types";
import { w } from "../words.en";

function CardOf({ view, seat }: Ended & { seat: number }) {
  const held = view.reveal?.cards[seat]?.[0];
  return held ? <BigCard {...held} /> : null;
}

/** Shows everyone who held a card, with the cards face up. */
function FaceUp(ended: Ended) {
  const { view, outcome } = ended;
  const { stage } = view;
  const happyIfWon = (seat: number): Standing => ({
    ...standing(ended, seat, true),
    mood: outcome.winners.includes(seat) ? "happy" : "sad",
    tone: outcome.winners.includes(seat) ? "good" : undefined,
  });
  switch (stage.type) {
    case "interview": {
      const stamp = stage.evaluation === "dead" ? undefined : (stage.stamp ?? "recycle");
      const { mood } = happyIfWon(SUSPECT);
      return (
        <>
          <Papers {...suspectsPapers(ended)} mood={mood} stamp={stamp} rampage={rampageOf(ended)} />
          <CardOf {...ended} seat={SUSPECT} />
        </>
      );
    }
    case "calibration-night": {
      const people = (stage.scores ?? []).map(({ points }, seat) => ({
        ...happyIfWon(seat),
        tag: shown.stars(points),
      }));
      return (
        <>
          <LineUp people={people} wide={[35, 11.5]} />
          <SecretRules rules={secretRules(ended)} seats={ended.seats} />
        </>
      );
    }
    case "great-debate": {
      const tagOf = (seat: number) =>
        seat === stage.tapped ? w.debate.tapped : seat === stage.elected ? w.debate.elected : "";
      const people = seatsAs(ended, "candidate").map((seat) => ({ ...happyIfWon(seat), tag: tagOf(seat) }));
      return (
        <>
          <LineUp people={people} wide={[35, 13]} />
          <CardOf {...ended} seat={robotSeats(ended)[0] ?? 0} />
        </>
      );
    }
    case "two-roombas":
      return (["a", "b"] as const).map((room) => {
        const seats = seatsAs(ended, "suspect").filter((seat) => stage.rooms[seat] === room);
        const width = 8 + (41 * seats.length) / seatsAs(ended, "suspect").length;
        return (
          <section key={room} class={`ic-room-result ${room}`}>
            <h3>
              {w.channels[room]}{" "}
              <span class={`ic-tag ${room === stage.freed ? "good" : "bad"}`}>
                {room === stage.freed ? w.roombas.freed : w.roombas.closet}
              </span>
            </h3>
            <LineUp people={seats.map(happyIfWon)} wide={[width, 15.5]} />
          </section>
        );
      });
  }
}

/** Shows a finished game on the TV. An apology appears as it is typed, and a killer's stamps as they are made. */
export function StageResult(ended: Ended) {
  const { view, outcome, seats, predictions = [] } = ended;
  const [title, why] = headlineOf(ended);
  const stopped = outcome.reason === "stopped";
  const right = predictions.filter(({ choice }) => guessedRight(ended, choice)).map(({ name }) => name);
  const apology = apologyOf(ended);
  const written = view.stage.type === "interview" && !stopped && (apology ?? seats[INVESTIGATOR]?.notes?.notes);
  // There is room for one sheet, so the reasons take turns, and what was written has the last.
  const { shown: sheets, label } = usePages([...findingsOf(ended), ...(written ? [written] : [])], 1);
  const [sheet] = sheets;
  return (
    <div class={`ic-show ic-case-closed ${view.stage.type}`} ref={ministryLook}>
      <div class="ic-finding">
        <h2>{title}</h2>
        <p>{why}</p>
        {!stopped && <p class="ic-who-won">{shown.winners(outcome.winners.map((seat) => nameOf(ended, seat)))}</p>}
        {!stopped && predictions.length > 0 && <p>{shown.guessedRight(right)}</p>}
        {typeof sheet === "object" && <Reasons key={label} {...ended} findings={[sheet]} page={label} />}
        {typeof sheet === "string" && (
          <div class="ic-sheet">
            <h3>{apology ? w.form.apology : w.form.notesOf(nameOf(ended, INVESTIGATOR))}</h3>
            <p dir="auto">{sheet}</p>
          </div>
        )}
      </div>
      <div class="ic-on-file">{stopped ? <Teacup /> : <FaceUp {...ended} />}</div>
    </div>
  );
}
