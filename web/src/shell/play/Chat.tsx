import { useEffect, useRef, useState } from "preact/hooks";
import { type InRoom, playerOf } from "../room";
import { ownTable } from "../tables/grouping";
import { tables } from "../tables/words.en";
import type { StateFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";
import type { Chat, Line } from "./useChats";

/** Returns the room's chat and notices in order, without the arrivals of those who are on this device. */
export function feedOf({ link, frame }: InRoom): Line[] {
  const here = frame.room.players.filter(({ device }) => frame.you && device === frame.you).map(({ name }) => name);
  const notices = frame.room.notices.filter(({ kind, name }) => kind !== "joined" || !here.includes(name));
  return [...link.chat.value, ...notices].sort((a, b) => a.number - b.number);
}

function Feed({ lines, frame: { room, you } }: { lines: Line[]; frame: StateFrame }) {
  return (
    <div class="feed" role="log">
      {lines.map((line) =>
        "text" in line ? (
          <div key={line.number} class={`said ${line.player === you ? "mine" : ""}`}>
            <Avatar of={playerOf(room, line.player) ?? line} />
            <p class={`bubble ${line.player === you ? "mine" : ""}`}>
              <bdi class="who">{line.name}</bdi>
              {line.text ? <bdi translate>{line.text}</bdi> : <i>{t.play.notKept}</i>}
            </p>
          </div>
        ) : (
          <p key={line.number} class="hint">
            {t.notice(line)}
          </p>
        ),
      )}
    </div>
  );
}

/** Returns why this device can't write in a chat, if it can't. */
function whyClosed({ room, seat, table }: StateFrame, to: Chat["to"]): string | null {
  if (room.classroom?.safeguards.chat_off) return t.play.chatOff;
  if (seat !== null && room.chat_closed) return room.chat_closed;
  return to === "room" && table !== null && room.grouping?.deal_hidden ? tables.chatShut : null;
}

export function ChatSheet(props: InRoom & { room: Chat; table: Chat | undefined; onClose(): void }) {
  const { link, frame, room, table, onClose } = props;
  const playing = ownTable(frame)?.phase === "playing";
  const [chosen, setChosen] = useState<Chat["to"]>(
    table && (playing || table.unread || !room.unread) ? "table" : "room",
  );
  const chat = (chosen === "table" && table) || room;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    chat.markRead();
    end.current?.scrollIntoView();
  }, [chat.to, chat.newest]);
  const closed = whyClosed(frame, chat.to);
  const tabs = table && (
    <div class="chat-tabs">
      {" "}
      <Choice
        legend={tables.chatTo}
        value={chat.to}
        choices={[table, room].map(({ to, unread }) => ({
          value: to,
          label: tables.chat(to, to === chat.to ? 0 : unread),
        }))}
        onChange={setChosen}
      />
    </div>
  );
  const form = frame.you && !closed && (
    <TextForm
      kind="chat"
      label={t.play.message}
      button={t.play.send}
      onSubmit={(text) => link.send({ type: "chat", text, to: chat.to })}
    />
  );
  const footer = (tabs || form) && (
    <>
      {tabs}
      {form}
    </>
  );
  return (
    <Sheet title={t.play.chat} onClose={onClose} footer={footer}>
      <Feed key={chat.to} lines={chat.lines} frame={frame} />
      {closed && <p>{closed}</p>}
      <div ref={end}>{!chat.lines.some((line) => "text" in line) && <p class="hint">{t.play.noChat}</p>}</div>
    </Sheet>
  );
}
