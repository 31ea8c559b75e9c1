import type { ComponentChildren } from "preact";
import type { PlayerView, StateFrame } from "../../types.gen";
import { Avatar } from "../../ui/Avatar";
import { realNameOf } from "../realNames";
import { words } from "../words.en";
import { hasDroppedOff } from "./deskTables";

/** Shows someone's name, with their real name if the host has noted it. */
export function Person(props: { frame: StateFrame; player: PlayerView; children?: ComponentChildren }) {
  const { frame, player } = props;
  const real = realNameOf(frame, player.id);
  return (
    <span class="desk-person">
      <Avatar of={player} />
      <bdi>{player.name}</bdi>
      {real && <bdi class="real-name">{real}</bdi>}
      {hasDroppedOff(player) && <span class="pill dropped">{words.desk.away}</span>}
      {props.children}
    </span>
  );
}
