import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MOODS, type Reaction } from "../../reactions/kinds";
import { ReactionIcon } from "../../reactions/ReactionIcon";
import { type Mood, Robot } from "../../robots/Robot";
import type { PlayerView } from "../../types.gen";
import { Avatar } from "../../ui/Avatar";
import { Badges } from "../../ui/Badges";
import { isCalledHost, t } from "../../words.en";
import type { Spot } from "./places";
import type { Act } from "./useActs";

interface Props {
  player: PlayerView;
  act: Act | undefined;
  isHost: boolean;
}

const ACT_MOODS: Record<Act["kind"], Mood> = {
  ...MOODS,
  landing: "happy",
  rebuilt: "calm",
  cheering: "happy",
  wondering: "thinking",
};

/** Someone who has just joined is not yet connected, and should not land asleep. */
function moodOf({ player, act }: Props): Mood {
  return act ? ACT_MOODS[act.kind] : player.connected ? "calm" : "asleep";
}

function reactionIn(act: Act | undefined): Reaction | undefined {
  return act && act.kind in MOODS ? (act.kind as Reaction) : undefined;
}

export function tagOf(props: Props): string | undefined {
  if (moodOf(props) === "asleep") return t.lobby.away;
  if (props.isHost) return isCalledHost(props.player.name) ? undefined : t.lobby.host;
  if (props.player.bot) return t.table.bot;
  return props.player.watching ? t.table.watching : undefined;
}

/** Keeps an element while it would show the same, so that one robot's act doesn't render the whole crowd again. */
function useUnchanged(element: JSX.Element, { player, act, isHost }: Props, ...more: number[]): JSX.Element {
  return useMemo(() => element, [player, act, isHost, ...more]);
}

/** Shows a whole robot, standing over its name. */
export function Dancer(props: Props & Spot) {
  return useUnchanged(<Standing {...props} />, props, props.x, props.y);
}

function Standing({ x, y, ...props }: Props & Spot) {
  const { player, act } = props;
  const [mood, reaction, tag] = [moodOf(props), reactionIn(act), tagOf(props)];
  const [beat] = useState(Math.random);
  return (
    <li class={`dancer ${mood}`} style={{ transform: `translate(${x}rem, ${y}rem)`, "--beat": beat }}>
      <div class="dancer-drop fades">
        <div class="dancer-body" data-act={act?.kind}>
          <Robot of={player} mood={mood} />
          {reaction && (
            <div key={reaction} class="dancer-says">
              <ReactionIcon reaction={reaction} />
            </div>
          )}
        </div>
        {mood === "asleep" && <Snore />}
      </div>
      <Name {...props} />
      <p class="dancer-tags">
        {tag && <span class="dancer-tag">{tag}</span>}
        <Badges of={player.badges} />
      </p>
    </li>
  );
}

/** Shows a robot's head beside its name. A reaction takes the head's place. */
export function Face(props: Props) {
  return useUnchanged(<Head {...props} />, props);
}

function Head(props: Props) {
  const [mood, reaction] = [moodOf(props), reactionIn(props.act)];
  return (
    <li class={`tv-person ${mood}`}>
      {reaction ? <ReactionIcon reaction={reaction} /> : <Avatar of={props.player} mood={mood} />}
      <Name {...props} />
    </li>
  );
}

function Name({ player, isHost }: Props) {
  return (
    <p class={`dancer-name ${isHost ? "host" : ""}`} style={{ "--letters": player.name.length }}>
      {isHost && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 0l3 6.5 7 1-5 5 1.2 7L10 16l-6.2 3.5L5 12.5l-5-5 7-1z" fill="currentColor" />
        </svg>
      )}
      <bdi>{player.name}</bdi>
    </p>
  );
}

function Snore() {
  return (
    <div class="snore">
      <svg viewBox="0 0 30 30" aria-hidden="true">
        <path d="M3 19h8l-8 8h8M15 3h12L15 15h12" />
      </svg>
    </div>
  );
}
