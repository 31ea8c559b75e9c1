import type { ServerAddress } from "../address";
import type { Addresses } from "../types.gen";
import { type Cause, causes } from "./words.en";

/** Returns what may be keeping a phone out, the likeliest first. A server with no address to offer has just one cause. */
export function likelyCauses(server: Addresses, { base, others }: Pick<ServerAddress, "base" | "others">): Cause[] {
  if (base === null) return [server.here_only ? causes.hereOnly : causes.offline];
  const firewalls = {
    windows: [causes.windowsProfile, causes.windowsFirewall],
    macos: [causes.macFirewall, causes.macPermission],
    linux: [causes.linuxFirewall(server.port)],
    unknown: [causes.firewall],
  };
  return [
    causes.network,
    ...(server.reached ? [] : firewalls[server.system ?? "unknown"]),
    causes.guests,
    causes.vpn,
    ...(others.length ? [causes.adapter] : []),
    ...(server.tunnel?.phase === "off" ? [causes.lastResort] : []),
  ];
}
