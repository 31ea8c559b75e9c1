import type { Addresses } from "../types.gen";
import { type Cause, causes } from "./words.en";

/** Returns what may be keeping a phone out, the likeliest first. */
export function likelyCauses(server: Addresses, hasOtherAddresses: boolean): Cause[] {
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
    ...(hasOtherAddresses ? [causes.adapter] : []),
    ...(server.tunnel?.phase === "off" ? [causes.lastResort] : []),
  ];
}
