import { Form } from "./after/Form";
import { Revealed } from "./after/Revealed";
import { inCharacter } from "./facts";
import { guide } from "./guide";
import { ministryLook } from "./ministry";
import { LetterRow } from "./parts/Catalyzation";
import { Header } from "./parts/Header";
import { OwnCards } from "./parts/Inducer";
import { PenaltiesInPlay } from "./parts/RuleCard";
import { Transcript } from "./parts/Transcript";
import { Board } from "./scenarios/Board";
import { Scores } from "./scenarios/Night";
import { mazeQuestion } from "./steps/MazeStep";
import { Notice } from "./steps/Sealed";
import { isTalking } from "./talking";
import type { Scene as SceneProps } from "./types";

const LINES_SHOWN = 3;

export function Scene(props: SceneProps) {
  const { view } = props;
  const { stage, step } = view;
  if (step === "over") return <Revealed {...inCharacter(props)} />;
  const paperwork = stage.type === "interview" && !(isTalking(view) && view.talk === "text");
  const lines = view.lines.slice(-LINES_SHOWN);
  return (
    <div class={`ic ic-scene ${stage.type}`} ref={ministryLook}>
      <Header {...props} />
      <p class="ic-guide">{guide(props).text}</p>
      <div class="ic-spread">
        <div>
          {step === "consent" ? <Notice {...props} /> : <Board {...props} />}
          {step === "calibration" && <PenaltiesInPlay view={view} />}
          {step === "maze" && <p class="ic-banner">{mazeQuestion(view).question}</p>}
          {step === "penalty_vote" &&
            stage.type === "two-roombas" &&
            stage.penalties.map(({ text }) => (
              <p key={text} class="ic-banner">
                {text}
              </p>
            ))}
          {stage.type === "interview" && stage.catalyzation?.start && <LetterRow record={stage.catalyzation} />}
          {stage.type === "calibration-night" && <Scores {...props} stage={stage} />}
          {step === "conversation" && view.talk === "voice" && (
            <ul class="ic-card ic-centre">
              {view.prompts.map(({ prompt }) => (
                <li key={prompt.directive}>{prompt.questions[0]}</li>
              ))}
            </ul>
          )}
          <OwnCards {...props} />
        </div>
        {paperwork && <Form {...props} />}
        {!paperwork && lines.length > 0 && <Transcript {...props} lines={lines} />}
      </div>
    </div>
  );
}
