import { Button } from "../../shell/ui/Button";
import { Form } from "./after/Form";
import { can, isAwaited, nameOf, offered } from "./lookup";
import { CatalyzationBar } from "./parts/Catalyzation";
import { Composer, speak } from "./parts/Composer";
import { Drawer } from "./parts/Drawer";
import { Guess } from "./parts/Guess";
import { OwnNotes } from "./parts/Notes";
import { LastWord, Pads } from "./parts/Pads";
import { PromptDeck, PromptList } from "./parts/Prompts";
import { RobotCards } from "./parts/RobotCards";
import { Stamps } from "./parts/Stamps";
import { Board } from "./scenarios/Board";
import { Applause } from "./scenarios/Debate";
import { docksLastWord, isTalking, wantsWords } from "./talking";
import type { Action, Playing } from "./types";
import { w } from "./words.en";

/** Returns the label of an action's button, or undefined if one press can't do the action. */
function labelOf(props: Playing, action: Action): string | undefined {
  const { step, talk, own } = props.view;
  switch (action.type) {
    case "agree":
    case "add_time":
    case "yield":
      return w.buttons[action.type];
    case "proceed":
      return w.proceed[step];
    case "calibrate":
      return action.counts ? w.calibration.counts : w.calibration.again;
    case "react":
      return w.buttons[action.reaction];
    case "walk":
    case "free":
      return w.roombas[action.type](w.channels[action.room]);
    case "choose":
      return isTalking(props.view) ? w.debate.call(nameOf(props, action.seat)) : undefined;
    case "final_question":
      return talk === "voice" ? w.buttons.final_question : undefined;
    case "finish":
      return own || can(props, "proceed") ? undefined : w.done;
    default:
      return undefined;
  }
}

const LEADS_ON = ["agree", "choose", "final_question", "free"];

function Buttons(props: Playing) {
  const leadsOn = (action: Action) =>
    LEADS_ON.includes(action.type) ||
    (action.type === "calibrate" && action.counts) ||
    (action.type === "proceed" && !props.view.clock);
  const example = props.view.step === "calibration" && offered(props, "say")[0]?.text;
  return (
    <div class="buttons">
      {props.legal.map((action) => {
        const label = labelOf(props, action);
        return (
          label && (
            <Button key={label} kind={leadsOn(action) ? "primary" : "plain"} onClick={() => props.act(action)}>
              {label}
            </Button>
          )
        );
      })}
      {example && <Button onClick={() => speak(props, example)}>{w.calibration.useExample}</Button>}
    </div>
  );
}

/**
 * Shows the buttons that open the cards and notes. In a typed game the conversation has the desk, so the papers go into
 * drawers.
 */
function Drawers(props: Playing) {
  const { view } = props;
  const interview = view.stage.type === "interview";
  const asks = view.prompts.length > 0 && view.seat !== null && !view.own;
  return (
    <>
      {!interview && (
        <Drawer label={can(props, "send") ? w.roombas.choose : w.drawers.people}>
          {() => <Board {...props} playing={props} />}
        </Drawer>
      )}
      <Drawer label={w.drawers.robots}>{() => <RobotCards view={view} />}</Drawer>
      {asks && (
        <Drawer label={w.drawers.file}>
          {(close) => (
            <>
              <OwnNotes {...props} />
              <PromptList {...props} onAsked={close} />
              {interview && <Form {...props} />}
            </>
          )}
        </Drawer>
      )}
    </>
  );
}

function hasQuestionToAsk(props: Playing): boolean {
  const { step, stage, seat, prompts } = props.view;
  if (stage.type === "calibration-night") return step === "conversation" && seat === stage.asker && isAwaited(props);
  if (stage.type === "great-debate") return seat === stage.questioner && prompts.length > 0;
  return prompts.length > 0 && ["interview", "final_question", "round"].includes(step);
}

export function Dock(props: Playing) {
  const { view, prediction } = props;
  const { stage, own } = view;
  const [talking, typed] = [isTalking(view), view.talk === "text"];
  const mayType = typed && view.seat !== null && (talking || wantsWords(view)) && view.step !== "verdict";
  return (
    <div class={`dock ic ic-dock ${view.talk}`}>
      {stage.type === "interview" && stage.catalyzation && talking && (
        <CatalyzationBar {...props} record={stage.catalyzation} />
      )}
      {stage.type === "great-debate" && stage.speaker !== null && typed && (
        <Applause cheers={stage.cheers[stage.speaker] ?? 0} boos={stage.boos[stage.speaker] ?? 0} />
      )}
      {typed && talking && hasQuestionToAsk(props) && <PromptDeck {...props} />}
      {typed && talking && own && (
        <Pads {...props} own={own}>
          <Drawers {...props} />
        </Pads>
      )}
      <div class="ic-tools">
        <Buttons {...props} />
        {own && talking && docksLastWord(view) && <LastWord {...props} onAttempt={props.attempt} />}
        {typed && talking && !own && <Drawers {...props} />}
        {can(props, "stamp") && <Stamps {...props} />}
      </div>
      {mayType && (view.channels.length > 0 || own || can(props, "final_question")) && <Composer {...props} />}
      {prediction && <Guess {...props} prediction={prediction} />}
    </div>
  );
}
