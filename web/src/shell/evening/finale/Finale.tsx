import { useState } from "preact/hooks";
import { type InRoom, isAlone, isHost } from "../../room";
import { beatAt, paced } from "../../show/beats";
import { pageSeconds } from "../../show/moments";
import { Reveal } from "../../show/Reveal";
import { lagBehind } from "../../show/useEnding";
import { useWakeUp } from "../../show/useWakeUp";
import { usePages } from "../../tv/usePages";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { useShortList } from "../../ui/useShortList";
import { t } from "../../words.en";
import { PlanButton } from "../PlanButton";
import { type InEvening, ranked, steps } from "../ranking";
import { words } from "../words.en";
import { Awards } from "./Awards";
import { finaleBeats, winnersLine } from "./beats";
import { PictureButton } from "./PictureButton";
import { Podium } from "./Podium";

const AWARDS_A_PAGE = 4;

/** Shows the podium in beats, on a page that saw the evening end, and then the podium with everyone's awards. */
export function Finale(inRoom: InRoom) {
  const { link, frame } = inRoom;
  const { room } = frame;
  const { evening } = room;
  const began = link.moments.value.finale;
  const beats = evening && began !== undefined ? finaleBeats(ranked(room, evening), evening.rounds.length) : [];
  const elapsed = pageSeconds() - (link.isTv ? 0 : lagBehind(room)) - (began ?? 0);
  const playing = beatAt(paced(beats, isAlone(room) ? "alone" : "room"), elapsed);
  useWakeUp(playing?.left);
  if (!evening) return null;
  // A game restyles the backdrop of its own endings, and this is none of theirs.
  if (playing) return <Reveal {...inRoom} frame={{ ...frame, room: { ...room, game: "evening" } }} playing={playing} />;
  const props = { ...inRoom, evening };
  if (link.isTv) return <TvAwards {...props} />;
  return (
    <>
      <div class="scroller night-sky">
        <Results {...props} />
      </div>
      <div class="dock">
        <PictureButton {...props} />
        {isHost(frame) && (
          <div class="buttons">
            <Button onClick={() => link.send({ type: "lobby" })}>{words.finale.playOn}</Button>
            <PlanButton {...inRoom} label={words.finale.again} />
          </div>
        )}
      </div>
    </>
  );
}

/** Shows the lobby a way back to the last evening's awards and picture. */
export function LookBack(props: InEvening) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words.finale.lookBack}</Button>
      {open && (
        <Sheet title={words.finale.awards} footer={<PictureButton {...props} />} onClose={() => setOpen(false)}>
          <div class="panel night-sky">
            <Results {...props} />
          </div>
        </Sheet>
      )}
    </>
  );
}

/** A phone's own players come first among the awards. */
function Results({ frame: { room, you }, evening }: InEvening) {
  const people = ranked(room, evening);
  const own = people.filter(({ device }) => !!you && device === you);
  const { shown, showAll } = useShortList([...own, ...people.filter((each) => !own.includes(each))], () => false);
  return (
    <div class="evening-column finale">
      <h2>{winnersLine(people)}</h2>
      <div class="podium-box tall">
        <Podium steps={steps(people)} />
      </div>
      <h2 class="unseen">{words.finale.awards}</h2>
      <Awards people={shown} everyone={people} />
      {showAll && <Button onClick={showAll}>{t.end.showAll(people.length)}</Button>}
      <p class="scoring">{words.scoring}</p>
    </div>
  );
}

function TvAwards({ frame, evening }: InEvening) {
  const people = ranked(frame.room, evening);
  const { shown, label } = usePages(people, AWARDS_A_PAGE);
  return (
    <section class="tv-finale night-sky fades">
      <div>
        <h2>{winnersLine(people)}</h2>
        <div class="podium-box tall">
          <Podium steps={steps(people)} />
        </div>
        <p class="scoring">{words.finale.pictureOnPhone}</p>
      </div>
      <div>
        <h2>
          {words.finale.awards} <small>{label}</small>
        </h2>
        <Awards people={shown} everyone={people} />
      </div>
    </section>
  );
}
