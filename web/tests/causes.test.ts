import { expect, test } from "vitest";
import { likelyCauses } from "../src/shell/network/likelyCauses";
import { causes } from "../src/shell/network/words.en";
import type { Addresses } from "../src/shell/types.gen";

function advice(
  facts: Partial<Addresses>,
  others: string[] = [],
  base: string | null = "http://10.0.0.5:8123",
): string {
  const usual = { public: null, lan: [], port: 8123, reached: false, system: null, tunnel: null, cloudflared: null };
  return JSON.stringify(likelyCauses({ ...usual, here_only: false, ...facts }, { base, others }));
}

const OWN_STEPS = { windows: "Windows Firewall", macos: "Local Network", linux: "ufw allow 8123/tcp" };

test.each(["windows", "macos", "linux"] as const)("a server on %s gets its own steps and no other's", (system) => {
  expect(Object.values(OWN_STEPS).filter((step) => advice({ system }).includes(step))).toEqual([OWN_STEPS[system]]);
});

test("the firewall is not blamed once a device has come through it", () => {
  expect(advice({})).toContain("firewall");
  expect(advice({ reached: true })).not.toContain("firewall");
});

test("other addresses and the tunnel are suggested only where there are any", () => {
  expect(advice({})).not.toMatch(/right address|far away/);
  expect(advice({ tunnel: { phase: "off" } }, ["http://10.0.1.5:8123"])).toMatch(/right address.*far away/);
});

test("a server that no phone can reach gives its one cause", () => {
  expect(JSON.parse(advice({ here_only: true }, [], null))).toEqual([causes.hereOnly]);
  expect(JSON.parse(advice({}, [], null))).toEqual([causes.offline]);
});
