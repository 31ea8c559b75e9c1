import { signal } from "@preact/signals";
import { getJson } from "./link/api";
import { useLoaded } from "./link/useLoaded";
import { root } from "./route";
import type { Addresses, RoomView } from "./types.gen";

/** The address that someone at this screen picked, when the first didn't work. */
export const picked = signal<string | null>(null);

function isLocal(url: string): boolean {
  return /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}

export interface ServerAddress {
  /** The address. It is undefined until it is known, and null if no other device can reach the server. */
  base: string | null | undefined;
  others: string[];
  port: number | undefined;
}

/** Returns the addresses at which other devices can reach this server, which are never localhost. */
export function useServerAddress(room?: RoomView): ServerAddress {
  const { value: server } = useLoaded("api/addresses", getJson<Addresses>);
  if (!server) return { base: undefined, others: [], port: undefined };
  const known = [room?.address, server.public, root.slice(0, -1), ...server.lan];
  const usable = [...new Set(known.filter((url): url is string => !!url && !isLocal(url)))];
  const base = room?.address ?? usable.find((url) => url === picked.value) ?? usable[0] ?? null;
  return { base, others: room?.address ? [] : usable.filter((url) => url !== base), port: server.port };
}

/** Returns a link for other devices if there can be one, and otherwise one for this device. */
export function linkTo({ base }: ServerAddress, path: string): string {
  return base ? `${base}/${path}` : root + path;
}
