import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "./link/api";
import { RETRY_MS } from "./link/useLoaded";
import { root } from "./route";
import type { Addresses, RoomView } from "./types.gen";

const ASK_AGAIN_MS = 5000;
const WHILE_STARTING_MS = 500;

/** The address that someone at this screen picked, when the first didn't work. */
export const picked = signal<string | null>(null);

function isLocal(url: string): boolean {
  return /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}

export const atThisComputer = isLocal(root);

const addresses = signal<Addresses | undefined>(undefined);
let listeners = 0;
let questions = 0;
let timer: number | undefined;

/**
 * Asks the server where it can be reached, and asks again for as long as a screen shows that: a tunnel comes and goes,
 * and a laptop changes networks. A server behind a proxy does neither.
 */
export async function askForAddresses(path = "api/addresses", init?: RequestInit): Promise<void> {
  const question = ++questions;
  let wait: number | null = RETRY_MS;
  clearTimeout(timer);
  try {
    const answer = await request<Addresses>(path, init);
    if (question !== questions) return;
    if (JSON.stringify(answer) !== JSON.stringify(addresses.peek())) addresses.value = answer;
    wait = answer.tunnel && (answer.tunnel.phase === "starting" ? WHILE_STARTING_MS : ASK_AGAIN_MS);
  } finally {
    if (question === questions && wait) timer = setTimeout(keepAsking, wait);
  }
}

function keepAsking(): void {
  if (listeners) askForAddresses().catch(() => {});
}

export interface ServerAddress {
  /** The address. It is undefined until it is known, and null if no other device can reach the server. */
  base: string | null | undefined;
  /** The address for a device in the same house, which is a tunnel's only if there is no other. */
  nearby: string | null | undefined;
  others: string[];
  server: Addresses | undefined;
}

/** Returns the addresses at which other devices can reach this server, which are never localhost. */
export function useServerAddress(room?: RoomView): ServerAddress {
  useEffect(() => {
    if (++listeners === 1) keepAsking();
    return () => void listeners--;
  }, []);
  const server = addresses.value;
  if (!server) return { base: undefined, nearby: undefined, others: [], server };
  const known = [server.public, root.slice(0, -1), ...server.lan];
  const usable = [...new Set(known.filter((url): url is string => !!url && !isLocal(url)))];
  const near = usable.find((url) => url === picked.value) ?? usable[0];
  const far = server.tunnel?.address ?? room?.address;
  const others = far ? [] : usable.filter((url) => url !== near);
  return { base: far ?? near ?? null, nearby: near ?? far ?? null, others, server };
}

export function isPublic(server: Addresses | undefined): boolean {
  return !!server?.tunnel?.address;
}

/** Returns a link for other devices if there can be one, and otherwise one for this device. */
export function linkTo({ base }: Pick<ServerAddress, "base">, path: string): string {
  return base ? `${base}/${path}` : root + path;
}

/** Returns an address without what a browser fills in by itself. */
export function toType(url: string): string {
  return url.replace(/^http:\/\//, "");
}
