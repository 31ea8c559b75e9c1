import { lastOf } from "../../../shell/lists";
import { Avatar } from "../../../shell/ui/Avatar";
import { caughtIn, nameOf } from "../lookup";
import { secondsToStart, told } from "../parts/news";
import { useSounds } from "../parts/useSounds";
import type { Arena, Scene } from "../types";
import { w } from "../words.en";

const NEWS_TICKS = 45;
const GOAL_TICKS = 25;
const BRIEFING_TICKS = 80;

/** Shows what lies over the garden: the countdown, a reminder of one's role, and the latest news. */
export function Announcer(props: Scene<Arena> & { briefs?: boolean }) {
  const { view, seats, briefs } = props;
  const { me, board } = view;
  const seconds = secondsToStart(props, view.tick);
  useSounds(props, view.tick, seconds);
  // In a crowd there is always someone saying yes, and their bubble is enough.
  const fresh = view.log.filter(
    ({ kind, by, tick }) => view.tick - tick < NEWS_TICKS && (kind !== "yes" || by === view.you),
  );
  const caught = lastOf(fresh.filter(({ kind, piece }) => kind === "hit" && caughtIn(view, seats, piece)));
  const friend = caught && !view.reveal && caughtIn(view, seats, caught.piece);
  const latest = caught ?? lastOf(fresh);
  const news = latest ? told(props, latest) : view.spree && w.spree(board.options);
  const played = view.tick - (view.starts ?? 0);
  const briefing = briefs && me && view.heat === me.heat && played < BRIEFING_TICKS;
  return (
    <>
      <p class={`uc-news ${friend ? "caught" : ""}`} role="status">
        {friend && <Avatar key={caught.number} of={friend} mood="shocked" />}
        {!view.reveal && news && <span>{news}</span>}
      </p>
      {seconds !== null && (
        <p key={seconds} class="uc-count">
          {seconds || w.go}
        </p>
      )}
      {briefing && (
        <p class="uc-briefing" data-aloud="alone">
          {played < GOAL_TICKS && (
            <>
              <strong>
                {w.youAre(me.role, board.options)}
                {me.team && ` · ${w.team(me.team)}`}
              </strong>
              {w.goal(me.role, board)}{" "}
              {me.mates.length > 0 && w.mates(me.mates.map((mate) => nameOf(view, seats, mate)))}
            </>
          )}
          <span>{w.whatToPress(me.role, board.options)}</span>
        </p>
      )}
    </>
  );
}
