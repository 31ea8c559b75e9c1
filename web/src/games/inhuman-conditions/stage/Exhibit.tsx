import type { ComponentChildren } from "preact";
import { lastOf } from "../../../shell/lists";
import { Emblem } from "../art/Emblem";
import { BallotBox, MazeSign } from "../art/Furniture";
import { suspectsPapers } from "../facts";
import { INVESTIGATOR, seatsAs } from "../lookup";
import { Papers } from "../show/Papers";
import { shown } from "../show.en";
import { mazeQuestion } from "../steps/MazeStep";
import { isTalking } from "../talking";
import type { Scene } from "../types";
import { w } from "../words.en";
import { Box } from "./Box";
import { Lines, ListenFor, Questions } from "./Talk";

function Notice({ lines: [title, text] }: { lines: string[] }) {
  return (
    <div class="ic-sheet">
      <p class="ic-large">{title}</p>
      <p>{text}</p>
    </div>
  );
}

/** Shows the backs of the cards that somebody is choosing from. */
function Fan({ backs }: { backs: ComponentChildren[] }) {
  return (
    <div class="ic-fan">
      {backs.map((back, place) => (
        <div key={place} class="ic-back" style={{ "--place": place - (backs.length - 1) / 2 }}>
          {back}
        </div>
      ))}
    </div>
  );
}

function Ballots(scene: Scene) {
  const { view, toAct } = scene;
  // The accused Candidate votes with the audience, and the rest of the stage doesn't.
  const voters = view.people.length - (view.step === "election" ? seatsAs(scene, "candidate").length : 0);
  return (
    <>
      <BallotBox key={toAct.length} />
      <p class="ic-large">
        {view.step === "casting_vote" ? shown.castingVote : shown.votesIn(voters - toAct.length, voters)}
      </p>
    </>
  );
}

function Paperwork(scene: Scene) {
  const { view, reference, toAct } = scene;
  const { stage, step, penalty } = view;
  const [topic] = view.topics;
  const deck = (name: keyof typeof shown.decks, count = 3) => <Fan backs={Array(count).fill(shown.decks[name])} />;
  switch (step) {
    case "consent":
      return <Notice lines={shown.consent} />;
    case "platform":
      return <Notice lines={shown.platform} />;
    case "spinal_tap":
      return <Notice lines={shown.spinalTap} />;
    case "penalty":
      return deck("penalty", stage.type === "interview" && !toAct.includes(INVESTIGATOR) ? 2 : 3);
    case "draft":
      return deck("draft");
    case "background":
    case "assign_background":
      return deck("background");
    case "module":
      return <Fan backs={reference.modules.slice(0, 5).map(({ id }) => <Emblem key={id} module={id} />)} />;
    case "calibration":
      return (
        <>
          <div key={penalty?.id} class="ic-sheet ic-practice">
            <h3>{w.penaltyIs}</h3>
            <p class="ic-large">{penalty?.text}</p>
            <p class="ic-three-boxes">
              {[0, 1, 2].map((box) => (
                <Box key={box} ticked={stage.type === "interview" && box < stage.calibrations} />
              ))}
            </p>
          </div>
          <Lines {...scene} lines={view.lines.slice(-1)} />
        </>
      );
    case "maze_question":
      return (
        <div class="ic-sheet ic-folder">
          <h3>{shown.topic}</h3>
          <Emblem module={topic?.id ?? ""} />
          <p class="ic-large">{topic?.title}</p>
          <p>{reference.modules.find(({ id }) => id === topic?.id)?.pitch}</p>
        </div>
      );
    case "maze": {
      const { question, tried } = mazeQuestion(view);
      return (
        <div key={question} class="ic-sheet">
          <h3>{shown.mazeQuestion}</h3>
          <MazeSign />
          <p class="ic-large">{question}</p>
          {tried.length > 0 && (
            <p key={tried.length} class="ic-wrong">
              {w.maze.wrong(tried)}
            </p>
          )}
        </div>
      );
    }
    case "name":
    case "verdict":
      return <Papers {...suspectsPapers(scene)} hovering={step === "verdict"} />;
    case "vote":
    case "tie_break":
    case "election":
    case "casting_vote":
      return <Ballots {...scene} />;
  }
  if (stage.type !== "interview") return <ListenFor view={view} />;
  return (
    <div class="ic-sheet">
      <h3>{w.cover(topic?.title ?? "")}</h3>
      <p class="ic-cover-text">{topic?.cover}</p>
    </div>
  );
}

function Conversation(scene: Scene) {
  const { view } = scene;
  const { step } = view;
  const lines = view.lines.filter(({ at, text }) => at !== null && text);
  const question = step === "conversation" ? lastOf(lines.filter(({ kind }) => kind === "question")) : undefined;
  if (lines.length) return <Lines {...scene} lines={lines} question={question} />;
  if (step === "final_question" || step === "final_answer") return <Notice lines={shown.lastQuestion} />;
  if (step === "final_statement") return <Notice lines={shown.lastWords} />;
  return step === "conversation" ? <Questions view={view} /> : <ListenFor view={view} />;
}

/** Shows the one thing to look at in this step, beside the people. */
export function Exhibit({ children, ...scene }: Scene & { children?: ComponentChildren }) {
  const { view } = scene;
  const talking = isTalking(view) && view.step !== "verdict";
  return (
    <div class="ic-exhibit fades" key={talking || view.step}>
      {talking ? <Conversation {...scene} /> : <Paperwork {...scene} />}
      {children}
    </div>
  );
}
