import { lastOf } from "../../shell/lists";
import { FaceUp } from "./after/Revealed";
import { CaseFile } from "./career/CaseFile";
import { can, holdsSeveral, isAwaited, SUSPECT } from "./lookup";
import { CardButton, OwnCards } from "./parts/Inducer";
import { OwnNotes } from "./parts/Notes";
import { Pads } from "./parts/Pads";
import { PromptList } from "./parts/Prompts";
import { RobotCards } from "./parts/RobotCards";
import { Transcript } from "./parts/Transcript";
import { Board } from "./scenarios/Board";
import { ChoosePlatform, Platform } from "./scenarios/Debate";
import { HowStarsWork, Scores } from "./scenarios/Night";
import { PenaltyVote, Picks } from "./scenarios/Roombas";
import { Choices } from "./steps/Choices";
import { AnswerKeys, MazeStep } from "./steps/MazeStep";
import { Calibration, CoverSheet, Identity } from "./steps/Paperwork";
import { Notice } from "./steps/Sealed";
import { isTalking, wantsWords } from "./talking";
import type { Playing, Step } from "./types";
import type { Line } from "./types.gen";
import { w } from "./words.en";

/** Shows what lies in front of the player at this step. */
export function Desk({ keyboard, ...props }: Playing & { keyboard: boolean }) {
  const { view } = props;
  if (view.step === "consent") return <Notice {...props} />;
  if (isTalking(view)) return view.talk === "text" ? <Typing {...props} /> : <Speaking {...props} />;
  const begun = view.lines.some((line) => line.at !== null);
  const lines = begun ? view.lines : view.lines.filter((line) => line.step === view.step || line.step === "name");
  const last = lastOf(lines);
  const joinedIn = keyboard || (last?.seat === view.seat && last?.step === view.step);
  return (
    <>
      <StepContent {...props} />
      <Transcript {...props} lines={lines} follow={wantsWords(view) && !!last && (!begun || joinedIn)} />
    </>
  );
}

function OnFile({ view: { stage, people } }: Playing) {
  const background = people[SUSPECT]?.background;
  return stage.type === "interview" && background ? (
    <p class="ic-aside">{w.onFile(stage.name, background.text)}</p>
  ) : null;
}

/** Shows the latest question. Where many answer one question, it stays in sight above their answers. */
function Pinned({ view }: Playing) {
  const asks = ({ kind, seat, channel }: Line) =>
    view.step === "conversation"
      ? kind === "question"
      : view.step === "round" && !view.people[seat]?.modules.length && (channel === "a" || channel === "b");
  const question = lastOf(view.lines.filter((line) => asks(line) || line.kind === "sealed"));
  return question?.text && !view.lines.slice(-2).includes(question) ? (
    <p class="ic-pinned" dir="auto">
      {question.text}
    </p>
  ) : null;
}

function Typing(props: Playing) {
  const { view } = props;
  const { stage } = view;
  const lines = view.lines.filter((line) => line.step !== "calibration");
  return (
    <>
      {stage.type === "great-debate" && <Platform stage={stage} />}
      <OnFile {...props} />
      <Pinned {...props} />
      <Transcript {...props} lines={lines} follow />
    </>
  );
}

function Speaking(props: Playing) {
  const { view } = props;
  const { stage, own } = view;
  const asks = view.prompts.length > 0 && view.seat !== null;
  const mute = props.seats.filter(({ bot }) => bot).map(({ name }) => name);
  return (
    <>
      {mute.length > 0 && <p class="ic-aside">{w.mute(mute)}</p>}
      {asks && <OnFile {...props} />}
      {own && <Pads {...props} own={own} />}
      {asks && own && <PromptList {...props} />}
      {(stage.type !== "interview" || !asks) && <Board {...props} playing={props} />}
      {asks && !own && <PromptList {...props} />}
      <RobotCards view={view} />
      {asks && !own && <OwnNotes {...props} />}
    </>
  );
}

/** The steps at which someone must make up their mind about what they have heard. */
const JUDGING: Step[] = ["vote", "spinal_tap", "between_rounds", "decision"];

function StepContent(props: Playing) {
  const { view } = props;
  const { stage, step, own } = view;
  if (step === "maze") return <MazeStep {...props} />;
  if (stage.type === "interview" && step === "calibration") return <Calibration {...props} stage={stage} />;
  if (stage.type === "two-roombas" && step === "penalty_vote") return <PenaltyVote {...props} stage={stage} />;
  const covering = stage.type === "interview" && (step === "cover" || step === "ready");
  const choosing = isAwaited(props) && !can(props, "proceed") && !can(props, "free");
  const asks = view.prompts.length > 0 && view.seat !== null && !own;
  const judging = JUDGING.includes(step);
  const preparing = asks && !judging && step !== "election" && step !== "casting_vote";
  // Aloud, the cover sheet has to be read out. In a typed game the Suspect reads it alone.
  const cluesFirst = covering && asks && view.talk === "text";
  return (
    <>
      {step === "name" && <Identity {...props} />}
      {covering && <CaseFile preset={props.preset} />}
      {cluesFirst && <RobotCards view={view} />}
      {covering && !own && <OnFile {...props} />}
      {covering && stage.question && !own && <p class="ic-aside">{w.maze.solved(stage.attempts)}</p>}
      {covering && <CoverSheet {...props} />}
      {stage.type === "calibration-night" && <Scores {...props} stage={stage} />}
      {stage.type === "great-debate" && choosing && <Platform stage={stage} />}
      {stage.type === "two-roombas" && <Picks {...props} stage={stage} />}
      {step === "maze_question" && !own && <AnswerKeys {...props} />}
      <ChoosePlatform {...props} />
      <Choices {...props} />
      {asks && judging && <OwnNotes {...props} />}
      {holdsSeveral(view) && !view.reveal && <HowStarsWork />}
      {view.reveal && <FaceUp {...props} />}
      {own && !view.reveal && (
        <>
          <h3 class="ic-label">{w.inducer[holdsSeveral(view) ? "several" : "one"].yours}</h3>
          <OwnCards {...props} />
          <CardButton view={view} />
        </>
      )}
      {!choosing && !view.reveal && !(stage.type === "interview" && (own || preparing)) && <Board {...props} />}
      {(preparing || judging) && step !== "maze_question" && !cluesFirst && <RobotCards view={view} />}
      {preparing && !choosing && <PromptList {...props} />}
    </>
  );
}
