import { Button } from "../../shell/ui/Button";
import { IconButton } from "../../shell/ui/Icon";
import { Form } from "./after/Form";
import { can, nameOf, offered } from "./lookup";
import { CatalyzationBar } from "./parts/Catalyzation";
import { Composer, type Folding, mayType, speak } from "./parts/Composer";
import { Drawer } from "./parts/Drawer";
import { Guess } from "./parts/Guess";
import { OwnNotes } from "./parts/Notes";
import { LastWord, Pads } from "./parts/Pads";
import { NextQuestion, PromptList } from "./parts/Prompts";
import { RobotCards } from "./parts/RobotCards";
import { Stamps } from "./parts/Stamps";
import { Board } from "./scenarios/Board";
import { Applause } from "./scenarios/Debate";
import { docksLastWord, hasQuestionToAsk, isTalking } from "./talking";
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
      {(asks || hasQuestionToAsk(props)) && (
        <Drawer label={w.drawers.questions}>{(close) => <PromptList {...props} onAsked={close} />}</Drawer>
      )}
      {!interview && (
        <Drawer label={can(props, "send") ? w.roombas.choose : w.drawers.people}>
          {() => <Board {...props} playing={props} />}
        </Drawer>
      )}
      <Drawer label={w.drawers.robots}>{() => <RobotCards view={view} />}</Drawer>
      {asks && (
        <Drawer label={w.drawers.file}>
          {() => (
            <>
              <OwnNotes {...props} />
              {interview && <Form {...props} />}
            </>
          )}
        </Drawer>
      )}
    </>
  );
}

export function Dock({ folded, onFold, ...props }: Playing & Folding) {
  const { view, prediction } = props;
  const { stage, own } = view;
  const [talking, typed] = [isTalking(view), view.talk === "text"];
  const typing = mayType(props);
  const guess = prediction && <Guess {...props} prediction={prediction} small={typed && talking} />;
  return (
    <div class={`dock ic ic-dock ${view.talk} ${typing ? "typing" : ""}`}>
      {stage.type === "interview" && stage.catalyzation && talking && (
        <CatalyzationBar {...props} record={stage.catalyzation} />
      )}
      {stage.type === "great-debate" && stage.speaker !== null && typed && (
        <Applause cheers={stage.cheers[stage.speaker] ?? 0} boos={stage.boos[stage.speaker] ?? 0} />
      )}
      {typed && talking && hasQuestionToAsk(props) && <NextQuestion {...props} />}
      {typed && talking && own && (
        <Pads {...props} own={own}>
          <Drawers {...props} />
        </Pads>
      )}
      <div class="ic-tools">
        {folded && !typing && <IconButton icon="more" label={w.showButtons} onClick={() => onFold(false)} />}
        <Buttons {...props} />
        {own && talking && docksLastWord(view) && <LastWord {...props} onAttempt={props.attempt} />}
        {typed && talking && !own && <Drawers {...props} />}
        {typed && talking && guess}
        {can(props, "stamp") && <Stamps {...props} />}
      </div>
      {typing && <Composer {...props} folded={folded} onFold={onFold} />}
      {!(typed && talking) && guess}
    </div>
  );
}
