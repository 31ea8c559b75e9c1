import { expect, test } from "vitest";
import { likelyCauses } from "../src/shell/network/likelyCauses";
import type { Addresses } from "../src/shell/types.gen";

function advice(facts: Partial<Addresses>, hasOtherAddresses = false): string {
  const usual = { public: null, lan: [], port: 8123, reached: false, system: null, tunnel: null, cloudflared: null };
  return JSON.stringify(likelyCauses({ ...usual, ...facts }, hasOtherAddresses));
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
  expect(advice({ tunnel: { phase: "off" } }, true)).toMatch(/right address.*far away/);
});
