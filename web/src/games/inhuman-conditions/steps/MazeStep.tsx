import { lastOf } from "../../../shell/lists";
import { moduleTitle, nameOf } from "../lookup";
import { CardButton, OwnCards } from "../parts/Inducer";
import { RobotCards } from "../parts/RobotCards";
import type { Playing } from "../types";
import type { View } from "../types.gen";
import { w } from "../words.en";
import { MazeTask } from "./MazeTask";

export function mazeQuestion({ stage }: View): { question: string; tried: string[] } {
  if (stage.type === "interview" && stage.question) {
    return { question: w.maze.question(stage.question), tried: stage.attempts };
  }
  if (stage.type === "great-debate") {
    const last = lastOf(stage.letters);
    return { question: last ? w.maze.question({ asks: "after", letter: last }) : "", tried: [...stage.wrong] };
  }
  return { question: w.maze.threeFromA, tried: [] };
}

export function AnswerKeys(props: Playing) {
  return Object.entries(props.view.keys).map(([module, key]) => (
    <section key={module} class="ic-card">
      <h3 class="ic-label">{w.maze.key(moduleTitle(props, module))}</h3>
      <p class="ic-key">{w.maze.loop(key)}</p>
    </section>
  ));
}

export function MazeStep(props: Playing) {
  const { view } = props;
  const { question, tried } = mazeQuestion(view);
  if (view.own) {
    return (
      <>
        <OwnCards {...props} />
        <MazeTask {...props} question={question} tried={tried} />
        <CardButton view={view} />
      </>
    );
  }
  const heard = view.stage.type === "two-roombas" ? view.stage.answers : [];
  return (
    <>
      <section class="ic-card">
        <p class="ic-typed">{question}</p>
        {tried.length > 0 && <p class="problem">{w.maze.wrong(tried)}</p>}
        {heard.map(
          (answer, seat) =>
            answer && (
              <p key={seat}>
                {w.maze.answered(nameOf(props, seat), moduleTitle(props, view.people[seat]?.modules[0] ?? ""), answer)}
              </p>
            ),
        )}
      </section>
      <AnswerKeys {...props} />
      {view.stage.type === "interview" && view.prompts.length > 0 && <RobotCards view={view} />}
    </>
  );
}
