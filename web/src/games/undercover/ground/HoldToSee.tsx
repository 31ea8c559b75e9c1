import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../shell/ui/Icon";
import { nameOf } from "../lookup";
import type { Ground, Scene } from "../types";
import { w } from "../words.en";

/** Shows a player's role only while a finger or a key is down. Every role has the same box and the same colours. */
export function HoldToSee({ view, seats }: Scene<Ground>) {
  const [held, setHeld] = useState(false);
  const hide = () => setHeld(false);
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const { me, board } = view;
  if (!me) return null;
  const { options } = board;
  const wait = me.role === "assassin" && !options.by_the_book && options.tap_seconds;
  const life = me.alive ? w.ground.youAreAlive(options) : w.ground.youAreDead(options);
  return (
    <div class="uc-hold">
      <p aria-live="polite">
        {held ? (
          <>
            <strong>
              {w.youAre(me.role, options)}
              {me.team && ` · ${w.team(me.team)}`}
            </strong>
            {w.goal(me.role, board)} {me.role === "robot" && !board.track && life}
            {wait ? w.ground.tapHonour(wait) : ""}{" "}
            {me.mates.length > 0 && w.mates(me.mates.map((mate) => nameOf(view, seats, mate)))}
          </>
        ) : (
          w.ground.holdHint
        )}
      </p>
      <button
        type="button"
        class="button"
        onPointerDown={() => setHeld(true)}
        onKeyDown={({ key }) => setHeld(key === " " || key === "Enter")}
        onPointerUp={hide}
        onPointerLeave={hide}
        onPointerCancel={hide}
        onKeyUp={hide}
        onBlur={hide}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Icon name="lock" /> {w.ground.hold}
      </button>
    </div>
  );
}
