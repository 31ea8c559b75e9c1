import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { featureAt, lacking } from "./support.mjs";

/** Preact asks whether the browser has the first before it uses it, and the second is a method of its signals. */
const ALLOWED = [".moveBefore", ".dispose"];

/** Returns the names of globals, and of members with their dot, that the floor lacks wherever MDN has them. */
function namesPastTheFloor() {
  const [past, within] = [new Set(), new Set()];
  for (const group of ["api", "javascript.builtins"]) {
    for (const [owner, members] of Object.entries(featureAt(group))) {
      const isNew = lacking(`${group}.${owner}`).length > 0;
      (isNew ? past : within).add(owner);
      // Nothing reaches a member of a new class without naming something else that is new.
      for (const member of isNew ? [] : Object.keys(members)) {
        (lacking(`${group}.${owner}.${member}`).length ? past : within).add(`.${member.replace(/_static$/, "")}`);
      }
    }
  }
  return past.difference(within).difference(new Set(ALLOWED));
}

const PAST = namesPastTheFloor();

/** Returns what a script calls that is past the floor. A library comes without types, so this goes by names alone. */
export function callsPastTheFloor(script) {
  const called = new Set([...script.matchAll(/(\.?[\w$]+)\(/g)].map(([, name]) => name));
  return [...called.intersection(PAST)];
}

/** Returns the code of each library that the client bundles, by the name of its package. */
export function libraries() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const names = Object.keys(dependencies).filter((name) => !/^(esbuild|@fontsource)/.test(name));
  const bundled = (name) =>
    buildSync({ entryPoints: [name], bundle: true, minifyWhitespace: true, format: "esm", write: false });
  return names.map((name) => [name, bundled(name).outputFiles[0].text]);
}
