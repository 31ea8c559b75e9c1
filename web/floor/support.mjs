import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import { FLOOR } from "./browsers.mjs";

const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** Returns MDN's entry for a feature such as "css.properties.inset", or undefined if MDN has none. */
export function featureAt(path) {
  return path.split(".").reduce((group, name) => group?.[name], compatibility);
}

/** Returns the browsers of the floor that lack a feature. Support behind a flag or a prefix doesn't count. */
export function lacking(path, floor = FLOOR) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  const covers = (version) => (span) =>
    !(span.flags || span.prefix || span.alternative_name) &&
    numberOf(span.version_added) <= version &&
    !(numberOf(span.version_removed) <= version);
  return Object.entries(floor)
    .filter(([browser, version]) => ![support[browser] ?? []].flat().some(covers(version)))
    .map(([browser, version]) => `${browser} ${version}`);
}
