import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ServerAddress } from "../address";
import type { RoomView } from "../types.gen";
import { lazyParts } from "../ui/lazyParts";
import { t } from "../words.en";

const LONELY_MS = 30_000;

const { part } = lazyParts("network", () => import("./index"));
const Causes = part("Causes");
const Tunnel = part("Tunnel");
export const TunnelWatch = part("TunnelWatch");

export interface NetworkProps {
  room: RoomView;
  reach: ServerAddress;
}

let hasOpenedByItself = false;

/**
 * Shows advice for when phones can't join. It opens by itself, once, if a new room has waited a while and no phone has
 * reached the server. A room with a bot in it, or a game behind it, may well be for one.
 */
export function JoinAdvice(props: NetworkProps & { alone: boolean; children?: ComponentChildren }) {
  const { room, reach, alone, children } = props;
  const [open, setOpen] = useState(false);
  const [overdue, setOverdue] = useState(false);
  const unreached = !!reach.base && !!reach.server?.lan.includes(reach.base) && !reach.server.reached;
  const expecting = !room.match_number && !room.preset && room.players.length <= 1;
  const waiting = alone && unreached && expecting;
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => {
      setOverdue(true);
      if (!hasOpenedByItself) setOpen(true);
      hasOpenedByItself = true;
    }, LONELY_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  useEffect(() => {
    if (!alone) setOpen(false);
  }, [alone]);
  return (
    <details class="trouble" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{waiting && overdue ? t.invite.unreached : t.invite.trouble}</summary>
      {open && (
        <div>
          {children}
          <Causes room={room} reach={reach} />
        </div>
      )}
    </details>
  );
}

export interface TunnelProps extends NetworkProps {
  /** Only the host can give the room the address of a tunnel that they started by hand. */
  setAddress?: ((url: string | null) => unknown) | undefined;
}

/** It opens by itself when there is a tunnel to stop or a failure to read. */
export function FarAway(props: TunnelProps) {
  const { tunnel, cloudflared } = props.reach.server ?? {};
  const hasNews = !!cloudflared && (tunnel?.phase !== "off" || !!tunnel.problem);
  const [open, setOpen] = useState(hasNews);
  useEffect(() => {
    if (hasNews) setOpen(true);
  }, [hasNews, tunnel?.problem]);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.invite.far}</summary>
      {open && <Tunnel {...props} />}
    </details>
  );
}
