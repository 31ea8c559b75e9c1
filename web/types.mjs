// Writes each folder's types.gen.ts from the Python types, whose JSON Schemas arrive on standard input.
import { writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = {
  additionalProperties: false,
  bannerComment: "// Made from the Python types by `make lint`. Don't edit.",
};

/** The compiler knows tuples by their older spelling, and would make one of any list with a limited length. */
function plainLists(_, schema) {
  if (schema?.type !== "array") return schema;
  const { prefixItems, minItems, maxItems, ...list } = schema;
  return prefixItems ? { ...list, items: prefixItems, minItems, maxItems: prefixItems.length } : list;
}

for (const [folder, { $defs }] of Object.entries(JSON.parse(await text(process.stdin), plainLists))) {
  await writeFile(`src/${folder}/types.gen.ts`, await compile({ ...$defs.Types, $defs }, "Types", options));
}
