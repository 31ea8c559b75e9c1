import { lastOf } from "../../../shell/lists";
import { nameOf, offers } from "../lookup";
import { jobOf } from "../parts/betting";
import type { Arena, Me, Playing } from "../types";
import { w } from "../words.en";
import type { Controls } from "./controls";
import { officerInHand } from "./handshake";
import { Pad } from "./Pad";

const FRESH_TICKS = 25;

export function Pads({ view, legal, me, controls }: Playing<Arena> & { me: Me; controls: Controls }) {
  const { track } = view.board;
  const steers = offers(legal, "stand");
  return (
    <div class="uc-pads">
      <Pad shortcut="X" enabled={steers} onPress={() => controls.press("stand")}>
        {w.pads.stand}
      </Pad>
      {me.role !== "assassin" && (
        <Pad shortcut="Q" kind="wordy" enabled={offers(legal, "feint")} onPress={() => controls.press("feint")}>
          {w.pads.feint(view.board.options)}
        </Pad>
      )}
      <Pad
        shortcut="F"
        kind={me.following ? "wide lit" : "wide primary"}
        pressed={me.following}
        enabled={offers(legal, "follow")}
        onPress={() => controls.press("follow")}
      >
        {me.role === "officer" ? w.pads.patrol : w.pads.follow}
      </Pad>
      {track && (
        <>
          <Pad shortcut={controls.sideways ? "D" : "S"} enabled={steers} onPress={() => controls.step(track.facing)}>
            {w.pads.step}
          </Pad>
          <Pad shortcut="G" enabled={steers} onPress={controls.run}>
            {w.pads.run}
          </Pad>
        </>
      )}
      {me.role === "assassin" && (
        <Pad
          shortcut="E"
          kind="wide danger urgent"
          enabled={offers(legal, "tap") && !officerInHand(view)}
          onPress={() => controls.press("tap")}
        >
          {w.pads.tap}
        </Pad>
      )}
    </div>
  );
}

/** Returns one line on what the viewer can do now, and whether it is pressing. */
export function statusOf(props: Playing<Arena>): [string, boolean] {
  const { view, seats, legal } = props;
  const { me, board, tick } = view;
  const doing = view.pieces[view.you ?? -1]?.doing;
  if (!me) return [props.prediction ? jobOf(props) : w.status.spectator, false];
  if (doing === "returning") return [w.status.returning(board.options), true];
  if (doing !== "playing")
    return [board.track ? w.status.otherHeat(me.heat > view.heat && me.heat) : w.status.out(board.options), false];
  const [felt, tapped, officer] = [lastOf(me.felt), lastOf(me.tapped), officerInHand(view)];
  if (offers(legal, "tap"))
    return [officer ? w.status.dontTap(nameOf(view, seats, officer.id)) : w.status.tapNow, true];
  if (tapped && view.pieces[tapped.piece]?.role === "officer" && tick - tapped.tick < 3 * FRESH_TICKS)
    return [w.status.tappedAnOfficer(nameOf(view, seats, tapped.piece)), true];
  if (felt && tick - felt.tick < 2 * FRESH_TICKS)
    return [w.status.felt(nameOf(view, seats, felt.piece), board.options), true];
  if (me.role === "officer") return [w.status.officer, false];
  if (tapped && tick - tapped.tick < FRESH_TICKS) return [w.status.tapped(nameOf(view, seats, tapped.piece)), false];
  if (!me.following && !board.options.keep_following) return [w.status.oneMove, me.path.length === 0];
  if (!me.following) return [w.status.offCard, true];
  if (board.track) return [w.status.following, false];
  const seconds = Math.ceil(((me.next_tap - tick) * board.tick_ms) / 1000);
  if (seconds > 0) return [w.status.tapIn(seconds, me.must_stray), false];
  return [me.must_stray ? w.status.mustStray : w.status.tapReady, me.must_stray];
}
