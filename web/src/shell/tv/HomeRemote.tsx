import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../route";
import { Button } from "../ui/Button";
import { useArrows } from "./useArrows";
import { words } from "./words.en";

/** Lets a remote control steer the home page, starting from the button that someone at a TV most likely wants. */
export function HomeRemote() {
  const box = useRef<HTMLDivElement>(null);
  useArrows();
  useLayoutEffect(() => box.current?.querySelector("button")?.focus(), []);
  return (
    <div class="buttons" ref={box}>
      <Button icon="tv" onClick={() => go("tv")}>
        {words.beTheTv}
      </Button>
    </div>
  );
}
