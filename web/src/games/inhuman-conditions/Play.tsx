import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../shell/ui/Button";
import { Icon } from "../../shell/ui/Icon";
import { Desk } from "./Desk";
import { Dock } from "./Dock";
import { coaching, guide } from "./guide";
import { can } from "./lookup";
import { ministryLook } from "./ministry";
import { Header } from "./parts/Header";
import { RobotCards } from "./parts/RobotCards";
import { SafetyBar } from "./steps/Sealed";
import { isTalking } from "./talking";
import type { Playing } from "./types";
import { useCues } from "./useCues";
import { w } from "./words.en";

export function Play(props: Playing) {
  const { view } = props;
  const advice = coaching(props);
  const reading = isTalking(view) && view.talk === "text";
  const withAside = reading && view.prompts.length > 0;
  const scroller = useRef<HTMLDivElement>(null);
  useCues(props);
  useEffect(() => {
    if (!reading) scroller.current?.scrollTo(0, 0);
    // What was pressed has gone, and a keyboard would otherwise start again from the top of the page.
    if (document.activeElement === document.body) scroller.current?.focus({ preventScroll: true });
  }, [view.step]);
  return (
    <>
      <div class={`ic ic-top ${view.talk}`} ref={ministryLook}>
        <Header {...props}>
          {can(props, "skip_ahead") && (
            <Button onClick={() => props.act({ type: "skip_ahead" })}>{w.buttons.skip_ahead}</Button>
          )}
        </Header>
        <SafetyBar {...props} />
        <p class={`ic-guide ${advice ? "coach" : ""}`} role="status" data-aloud={advice ? "alone" : true}>
          {advice && <Icon name="bulb" />} {advice ?? guide(props).text}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class={`scroller ic ${view.talk}`} ref={scroller} tabIndex={0}>
        <div class={`ic-desk ${withAside ? "with-aside" : ""}`}>
          <div>
            <Desk {...props} />
          </div>
          {withAside && (
            <aside>
              <RobotCards view={view} />
            </aside>
          )}
        </div>
      </div>
      <Dock {...props} />
    </>
  );
}
