import { useEffect, useRef, useState } from "preact/hooks";
import { openSheets } from "../../shell/route";
import { screenHeight } from "../../shell/screenHeight";
import { Button } from "../../shell/ui/Button";
import { Icon } from "../../shell/ui/Icon";
import { CaseFile } from "./career/CaseFile";
import { useClerk } from "./career/clerk";
import { cw } from "./career/words.en";
import { Desk } from "./Desk";
import { Dock } from "./Dock";
import { coaching, guide } from "./guide";
import { can } from "./lookup";
import { ministryLook } from "./ministry";
import { GiveLetter } from "./parts/Catalyzation";
import { mayType } from "./parts/Composer";
import { Header } from "./parts/Header";
import { RobotCards } from "./parts/RobotCards";
import { SafetyBar } from "./steps/Sealed";
import { isTalking } from "./talking";
import type { Playing } from "./types";
import { useCues } from "./useCues";
import { useRoomForTalk } from "./useRoomForTalk";
import { w } from "./words.en";

/** An upright phone that has less height than this has its keyboard up. A wider one is on its side. */
const KEYBOARD_UP = { height: 480, width: 544 };

export function Play(props: Playing) {
  const { view } = props;
  const clerk = useClerk(props);
  const hadClerk = useRef(clerk);
  const advice = coaching(props);
  const reading = isTalking(view) && view.talk === "text";
  const withAside = reading && view.prompts.length > 0;
  const scroller = useRef<HTMLDivElement>(null);
  const [unfolded, setUnfolded] = useState(false);
  const low = screenHeight.value <= KEYBOARD_UP.height && innerWidth < KEYBOARD_UP.width;
  // A sheet may have a field of its own, and would vanish with the button that opened it.
  const keyboard = low && (reading || mayType(props)) && !unfolded && !openSheets.value.length;
  useRoomForTalk(
    scroller,
    reading || keyboard || (view.talk === "text" && view.step === "calibration" && !clerk),
    keyboard,
  );
  useEffect(() => setUnfolded(false), [low]);
  useCues(props);
  useEffect(() => {
    // The case stays on the desk when the clerk is done, and may be half read.
    if (!reading && !hadClerk.current) scroller.current?.scrollTo(0, 0);
    hadClerk.current = clerk;
    // What was pressed has gone, and a keyboard would otherwise start again from the top of the page.
    if (document.activeElement === document.body) scroller.current?.focus({ preventScroll: true });
  }, [view.step]);
  return (
    <>
      <div class={`ic ic-top ${view.talk} ${can(props, "stop") ? "sealed" : ""}`} ref={ministryLook}>
        <Header {...props} title={clerk ? cw.clerk.title : undefined}>
          {can(props, "skip_ahead") && (
            <Button onClick={() => props.act({ type: "skip_ahead" })}>{w.buttons.skip_ahead}</Button>
          )}
          {view.talk === "text" && <GiveLetter {...props} />}
        </Header>
        <SafetyBar {...props} />
        <p class={`ic-guide ${advice ? "coach" : ""}`} role="status" data-aloud={advice ? "alone" : true}>
          {advice && <Icon name="bulb" />} {advice ?? (clerk ? cw.clerk.guide : guide(props).text)}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class={`scroller ic ${view.talk}`} ref={scroller} tabIndex={0}>
        <div class={`ic-desk ${withAside ? "with-aside" : ""}`}>
          <div>
            {clerk ? (
              <>
                <CaseFile preset={props.preset} />
                {view.prompts.length > 0 && <RobotCards view={view} />}
              </>
            ) : (
              <Desk {...props} keyboard={keyboard} />
            )}
          </div>
          {withAside && (
            <aside>
              <RobotCards view={view} />
            </aside>
          )}
        </div>
      </div>
      {clerk ? (
        <div class="dock ic ic-dock">
          <Button disabled>{cw.clerk.busy}</Button>
        </div>
      ) : (
        <Dock {...props} folded={keyboard} onFold={(folded) => setUnfolded(low && !folded)} />
      )}
    </>
  );
}
