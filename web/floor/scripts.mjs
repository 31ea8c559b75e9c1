import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { featureAt, lacking } from "./support.mjs";

/** The client asks whether the browser has each of these before it uses it. */
const GUARDED = [
  "api.HTMLDialogElement.close",
  "api.HTMLDialogElement.showModal",
  "api.Navigator.vibrate",
  "api.Navigator.wakeLock",
  "api.WakeLock.request",
  "api.WakeLockSentinel.release",
];

/** MDN describes these members of a dictionary under the method that takes it. */
const FILED_ELSEWHERE = {
  "AddEventListenerOptions.signal": "api.EventTarget.addEventListener.options_parameter.options_signal_parameter",
};

/** Returns where MDN describes a member of an interface, or a global if there is no `owner`. */
function featureOf(owner, name, linked) {
  const builtin = owner?.replace(/^Readonly|Constructor$/g, "").replace(/^\w+\d+\w*Array$/, "TypedArray");
  const places = owner
    ? [FILED_ELSEWHERE[`${owner}.${name}`], `api.${owner}.${name}`, `javascript.builtins.${builtin}.${name}`]
    : [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  return [...places, linked].find((place) => place && featureAt(place));
}

/** Returns one of TypeScript's own declaration files without the members and globals that are past the floor. */
function withinTheFloor(declarations) {
  let [owner, linked] = [];
  const isKept = (line) => {
    owner = line.match(/^interface (\w+)/)?.[1] ?? (line.startsWith("declare") ? undefined : owner);
    const [, api, property] = line.match(/MDN Reference.*\/Web\/(?:API\/([\w/]+)|CSS\/.*\/([\w-]+))/) ?? [];
    if (api || property) linked = api ? `api.${api.replaceAll("/", ".")}` : `css.properties.${property}`;
    if (/^\s*(\/\*|\*)/.test(line)) return true;
    const name = line.match(/^(?: {4}(?:readonly |get |set )?|declare (?:function|var) )(\w+)[?<(:].*;\s*$/)?.[1];
    const feature = name && featureOf(owner, name, linked);
    linked = undefined;
    return !feature || GUARDED.includes(feature) || !lacking(feature).length;
  };
  // A class is an interface and a global of several lines. Without the global, nothing can make one.
  return declarations
    .replace(/^declare var (\w+): \{$.*?^\};/gms, (whole, name) => (lacking(`api.${name}`).length ? "" : whole))
    .split("\n")
    .filter(isKept)
    .join("\n");
}

function tsc(...options) {
  const { status, stdout, stderr } = spawnSync("node", ["node_modules/typescript/bin/tsc", ...options], {
    encoding: "utf8",
  });
  return status === 0 || stdout ? stdout : stderr || "TypeScript did not run.";
}

/**
 * Type-checks a folder as if the browser had nothing past the floor, and returns the errors as text. Only types can
 * tell `list.at(-1)` from `layout.at(tile)`, or see that a `signal` is handed to `addEventListener`.
 */
export function typeErrors(folder) {
  const libraries = tsc("--listFilesOnly")
    .split(/\r?\n/)
    .filter((file) => /[\\/]lib\.[\w.]+\.d\.ts$/.test(file));
  const scratch = mkdtempSync(path.join(tmpdir(), "floor-"));
  try {
    const declarations = libraries.map((file) => withinTheFloor(readFileSync(file, "utf8").replaceAll("\r", "")));
    writeFileSync(path.join(scratch, "floor.d.ts"), declarations.join("\n"));
    const project = {
      extends: path.resolve("tsconfig.json"),
      compilerOptions: { noLib: true, lib: null },
      files: ["floor.d.ts"],
      include: [path.resolve(folder)],
    };
    writeFileSync(path.join(scratch, "tsconfig.json"), JSON.stringify(project));
    return tsc("--project", scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
