import { cardOf } from "../games";
import { RulesSheet } from "../learn/RulesSheet";
import { mayReact } from "../reactions/kinds";
import { ReactionTray } from "../reactions/Reactions";
import type { InRoom } from "../room";
import { ReadScreen } from "../sound/ReadAloud";
import { ownTable } from "../tables/grouping";
import { TableBadge } from "../tables/TableBadge";
import { tableColours } from "../tables/tableColours";
import { IconButton } from "../ui/Icon";
import { Logo } from "../ui/Logo";
import { t } from "../words.en";
import { ChatSheet } from "./Chat";
import { Menu } from "./Menu";
import { useChats } from "./useChats";
import { useChatToasts } from "./useChatToasts";

export type Panel = "rules" | "chat" | "menu" | null;

export function TopBar(props: InRoom & { panel: Panel; onPanel(panel: Panel): void }) {
  const { link, frame, game, panel, onPanel } = props;
  const chats = useChats(props);
  const unread = chats.room.unread + (chats.table?.unread ?? 0);
  const table = ownTable(frame);
  const close = () => onPanel(null);
  useChatToasts(chats.room, frame, panel === "chat");
  useChatToasts(chats.table, frame, panel === "chat");

  return (
    <header
      class={`top-bar ${table ? "at-table" : ""} ${mayReact(frame) ? "with-tray" : ""}`}
      style={table && tableColours(table)}
    >
      <Logo />
      <h1>
        {table && <TableBadge table={table} />}
        <span class="code" translate={false}>
          {frame.room.code}
        </span>{" "}
        {frame.room.fixed_deal && !frame.room.preset && <span class="pill">{t.play.chosenDeal}</span>}{" "}
        <small>{cardOf(frame.room.game)?.title}</small>
      </h1>
      {mayReact(frame) && <ReactionTray link={link} />}
      <IconButton icon="help" label={t.play.rules} onClick={() => onPanel("rules")} />
      <ReadScreen {...props} />
      {!frame.room.classroom?.safeguards.chat_off && (
        <IconButton
          icon="chat"
          label={unread ? t.play.unread(unread) : t.play.chat}
          badge={unread}
          onClick={() => onPanel("chat")}
        />
      )}
      <IconButton icon="menu" label={t.play.menu} onClick={() => onPanel("menu")} />
      {panel === "rules" && (
        <RulesSheet game={game} reference={link.reference.value} options={frame.room.options} onClose={close} />
      )}
      {panel === "chat" && <ChatSheet {...props} {...chats} onClose={close} />}
      {panel === "menu" && <Menu {...props} onClose={close} />}
    </header>
  );
}
