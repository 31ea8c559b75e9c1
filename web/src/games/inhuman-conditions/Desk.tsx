import { can, SUSPECT } from "./lookup";
import { CardButton, OwnCards } from "./parts/Inducer";
import { Notes } from "./parts/Notes";
import { Pads } from "./parts/Pads";
import { PromptList } from "./parts/Prompts";
import { RobotCards } from "./parts/RobotCards";
import { Transcript } from "./parts/Transcript";
import { Board } from "./scenarios/Board";
import { ChoosePlatform, Platform } from "./scenarios/Debate";
import { Scores } from "./scenarios/Night";
import { PenaltyVote, Picks } from "./scenarios/Roombas";
import { Choices } from "./steps/Choices";
import { AnswerKeys, MazeStep } from "./steps/MazeStep";
import { Calibration, CoverSheet, Identity } from "./steps/Paperwork";
import { Notice } from "./steps/Sealed";
import { isTalking, wantsWords } from "./talking";
import type { Playing } from "./types";
import type { Line } from "./types.gen";
import { w } from "./words.en";

/** What lies in front of the player at this step. */
export function Desk(props: Playing) {
  const { view } = props;
  if (view.step === "consent") return <Notice {...props} />;
  if (isTalking(view)) return view.talk === "text" ? <Typing {...props} /> : <Speaking {...props} />;
  const begun = view.lines.some((line) => line.at !== null);
  const lines = begun ? view.lines : view.lines.filter((line) => line.step === view.step || line.step === "name");
  return (
    <>
      <Papers {...props} />
      <Transcript {...props} lines={lines} follow={wantsWords(view) && !begun && lines.length > 0} />
    </>
  );
}

function OnFile({ view: { stage, people } }: Playing) {
  const background = people[SUSPECT]?.background;
  return stage.type === "interview" && background ? (
    <p class="ic-aside">{w.onFile(stage.name, background.text)}</p>
  ) : null;
}

/** Where many answer one question, it stays in sight above their answers. */
function Pinned({ view }: Playing) {
  const asks = ({ kind, seat, channel }: Line) =>
    view.step === "conversation"
      ? kind === "question"
      : view.step === "round" && !view.people[seat]?.modules.length && (channel === "a" || channel === "b");
  const question = view.lines.filter(asks).at(-1);
  return question?.text && question !== view.lines.at(-1) ? (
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
  const { view, notes, note } = props;
  const { stage, own } = view;
  const sealed = view.lines.slice(-1);
  const asks = view.prompts.length > 0 && view.seat !== null;
  return (
    <>
      <Transcript {...props} lines={sealed} />
      {asks && <OnFile {...props} />}
      {own && <Pads {...props} own={own} />}
      {asks && own && <PromptList {...props} />}
      {(stage.type !== "interview" || !asks) && <Board {...props} playing={props} />}
      {asks && !own && <PromptList {...props} />}
      {asks && <RobotCards view={view} />}
      {asks && !own && <Notes label={w.form.notes} saved={notes.notes} onSave={(text) => note("notes", text)} />}
    </>
  );
}

function Papers(props: Playing) {
  const { view } = props;
  const { stage, step, own } = view;
  if (step === "maze") return <MazeStep {...props} />;
  if (stage.type === "interview" && step === "calibration") return <Calibration {...props} stage={stage} />;
  if (stage.type === "two-roombas" && step === "penalty_vote") return <PenaltyVote {...props} stage={stage} />;
  const covering = stage.type === "interview" && (step === "cover" || step === "ready");
  const choosing = props.toAct.includes(view.seat ?? -1) && !can(props, "proceed") && !can(props, "free");
  const preparing = view.prompts.length > 0 && !own && stage.type !== "two-roombas" && step !== "spinal_tap";
  return (
    <>
      {step === "name" && <Identity {...props} />}
      {covering && !own && <OnFile {...props} />}
      {covering && stage.question && !own && <p class="ic-aside">{w.maze.solved(stage.attempts)}</p>}
      {covering && <CoverSheet {...props} />}
      {stage.type === "calibration-night" && <Scores {...props} stage={stage} />}
      {stage.type === "two-roombas" && <Picks {...props} stage={stage} />}
      {step === "maze_question" && !own && <AnswerKeys {...props} />}
      <ChoosePlatform {...props} />
      <Choices {...props} />
      {own && stage.type !== "two-roombas" && !view.reveal && (
        <>
          <h3 class="ic-label">{w.inducer.yours}</h3>
          <OwnCards {...props} />
          <CardButton view={view} />
        </>
      )}
      {!choosing && !(stage.type === "interview" && (own || preparing)) && <Board {...props} />}
      {(preparing || step === "spinal_tap" || step === "vote") && step !== "maze_question" && (
        <RobotCards view={view} />
      )}
      {preparing && !choosing && <PromptList {...props} />}
    </>
  );
}
