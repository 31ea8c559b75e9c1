import { useEffect, useRef } from "preact/hooks";
import { cardOf } from "../games";
import { RulesSheet } from "../learn/RulesSheet";
import { lastOf } from "../lists";
import type { InRoom } from "../room";
import { IconButton } from "../ui/Icon";
import { Logo } from "../ui/Logo";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import { ChatSheet, feedOf } from "./Chat";
import { Menu } from "./Menu";
import { useLastRead } from "./useLastRead";

export type Panel = "rules" | "chat" | "menu" | null;

/** What arrives this soon after connecting is history, not news. */
const HISTORY_MS = 700;

export function TopBar(props: InRoom & { panel: Panel; onPanel(panel: Panel): void }) {
  const { link, frame, game, panel, onPanel } = props;
  const feed = feedOf(props);
  const newest = lastOf(feed)?.number ?? 0;
  const [read, setRead] = useLastRead(frame.room.code);
  const told = useRef({ number: newest, from: performance.now() + HISTORY_MS });
  const unread = link.chat.value.filter((line) => line.number > read && line.player !== frame.you).length;
  const close = () => onPanel(null);

  useEffect(() => {
    if (panel === "chat") setRead(newest);
    else if (performance.now() > told.current.from) {
      for (const line of feed.filter(({ number }) => number > told.current.number)) {
        if (!("text" in line)) toast(t.notice(line));
        else if (line.player !== frame.you) toast(t.play.said(line.name, line.text));
      }
    }
    told.current.number = newest;
  }, [newest, panel]);

  return (
    <header class="top-bar">
      <Logo />
      <h1>
        <span class="code" translate={false}>
          {frame.room.code}
        </span>{" "}
        {frame.room.fixed_deal && !frame.room.preset && <span class="pill">{t.play.chosenDeal}</span>}{" "}
        <small>{cardOf(frame.room.game)?.title}</small>
      </h1>
      <IconButton icon="help" label={t.play.rules} onClick={() => onPanel("rules")} />
      <IconButton
        icon="chat"
        label={unread ? t.play.unread(unread) : t.play.chat}
        badge={unread}
        onClick={() => onPanel("chat")}
      />
      <IconButton icon="menu" label={t.play.menu} onClick={() => onPanel("menu")} />
      {panel === "rules" && <RulesSheet game={game} reference={link.reference.value} onClose={close} />}
      {panel === "chat" && <ChatSheet {...props} onClose={close} />}
      {panel === "menu" && <Menu {...props} onClose={close} />}
    </header>
  );
}
