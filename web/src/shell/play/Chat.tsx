import { useEffect, useRef } from "preact/hooks";
import { lastOf } from "../lists";
import type { InRoom } from "../room";
import type { ChatLine, Notice } from "../types.gen";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";

type Line = ChatLine | Notice;

/** Returns the chat and the room's notices in order, without the arrivals of those who are on this device. */
export function feedOf({ link, frame }: InRoom): Line[] {
  const here = frame.room.players.filter(({ device }) => frame.you && device === frame.you).map(({ name }) => name);
  const notices = frame.room.notices.filter(({ kind, name }) => kind !== "joined" || !here.includes(name));
  return [...link.chat.value, ...notices].sort((a, b) => a.number - b.number);
}

export function Feed({ lines, you }: { lines: Line[]; you: string | null }) {
  return (
    <div class="feed" role="log">
      {lines.map((line) =>
        "text" in line ? (
          <p key={line.number} class={`bubble ${line.player === you ? "mine" : ""}`}>
            <bdi class="who">{line.name}</bdi>
            {line.text ? <bdi translate>{line.text}</bdi> : <i>{t.play.notKept}</i>}
          </p>
        ) : (
          <p key={line.number} class="hint">
            {t.notice(line)}
          </p>
        ),
      )}
    </div>
  );
}

export function ChatSheet(props: InRoom & { onClose(): void }) {
  const { link, frame, onClose } = props;
  const lines = feedOf(props);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    end.current?.scrollIntoView();
  }, [lastOf(lines)?.number]);
  const closed = frame.seat !== null && frame.room.chat_closed;
  const form = frame.you && !closed && (
    <TextForm
      kind="chat"
      label={t.play.message}
      button={t.play.send}
      onSubmit={(text) => link.send({ type: "chat", text })}
    />
  );
  return (
    <Sheet title={t.play.chat} onClose={onClose} footer={form}>
      <Feed lines={lines} you={frame.you} />
      {closed && <p>{closed}</p>}
      <div ref={end}>{link.chat.value.length === 0 && <p class="hint">{t.play.noChat}</p>}</div>
    </Sheet>
  );
}
