import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FLOOR } from "../floor/browsers.mjs";
import { callsPastTheFloor } from "../floor/dependencies.mjs";
import { typeErrors } from "../floor/scripts.mjs";
import { pastTheFloor } from "../floor/styles.mjs";
import { featureAt, lacking } from "../floor/support.mjs";

test.each([
  "a { height: 100dvh }",
  "a { --tall: calc(1svh * 2) }",
  "a { width: 10cqw }",
  "a { inset: 0 }",
  "a { aspect-ratio: 1 }",
  "a { scale: 2 }",
  "a { padding-inline: 0 }",
  "a { overflow: clip }",
  "a { align-items: start }",
  "a { color: color-mix(in srgb, red, blue) }",
  "a { top: calc(sin(1) * 1px) }",
  "a:has(b) { top: 0 }",
  ":is(a, b) { top: 0 }",
  "a:not(b, i) { top: 0 }",
  "a { & b { top: 0 } }",
  "a { b { top: 0 } }",
  "@container (min-width: 1px) { a { top: 0 } }",
  "@layer base { a { top: 0 } }",
  "@media (width > 1px) { a { top: 0 } }",
])("%s is past the floor", (css) => {
  expect(pastTheFloor(css)).not.toEqual([]);
});

test.each([
  "a:not(b) { display: flex; gap: min(1rem, 2vh); transform: scale(2); clip-path: inset(50%) }",
  "@media (min-aspect-ratio: 5 / 4) { a { top: 0 } }",
  "@supports (height: 100dvh) { a { height: 100dvh } }",
])("%s is let through", (css) => {
  expect(pastTheFloor(css)).toEqual([]);
});

const PAST = [
  "[1].at(-1);",
  "[1].findLast(Boolean);",
  "Object.hasOwn({}, 'a');",
  "structuredClone(1);",
  "crypto.randomUUID();",
  "new BroadcastChannel('a');",
  "AbortSignal.timeout(1);",
  "document.body.replaceChildren();",
  "document.body.inert = true;",
  "document.body.style.scale = '2';",
  "document.createElement('canvas').getContext('2d')?.roundRect(0, 0, 1, 1);",
  "addEventListener('click', () => {}, { signal: new AbortController().signal });",
];
const WITHIN = ["'a'.replaceAll('a', 'b');", "requestAnimationFrame(() => {});", "({ at: (n: number) => n }).at(1);"];

test("each line of a script that is past the floor is an error, and no other is", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "script-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const lines = [...PAST, ...WITHIN];
  writeFileSync(path.join(folder, "script.ts"), lines.join("\n"));
  const faulty = [...typeErrors(folder).matchAll(/script\.ts\((\d+),/g)].map(([, line]) => lines[line - 1]);
  expect(faulty).toEqual(PAST);
});

test("a library's calls that are past the floor are found by their names", () => {
  const code = "a.at(-1),Object.hasOwn(a,b),structuredClone(a),new BroadcastChannel(b),a.flat(),queueMicrotask(f)";
  expect(callsPastTheFloor(code).sort()).toEqual([".at", ".hasOwn", "BroadcastChannel", "structuredClone"]);
});

test.each(Object.entries(FLOOR))("the guard lets in %s %d, and nothing older", (browser, version) => {
  const asked = [...readFileSync("floor/guard.js", "utf8").matchAll(/window\.(\w+)/g)];
  const features = asked.map(([, name]) => [`api.${name}`, `javascript.builtins.${name}`].find(featureAt));
  const missingFrom = (version) => features.flatMap((feature) => lacking(feature, { [browser]: version }));
  expect(missingFrom(version)).toEqual([]);
  expect(missingFrom(version - 0.1)).not.toEqual([]);
});
