// Writes each folder's types.gen.ts from the Python types, whose JSON Schemas arrive on standard input.
import { writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = {
  additionalProperties: false,
  bannerComment: "// Made from the Python types by `make lint`. Don't edit.",
  ignoreMinAndMaxItems: true,
};

for (const [folder, { $defs }] of Object.entries(await json(process.stdin))) {
  await writeFile(`src/${folder}/types.gen.ts`, await compile({ ...$defs.Types, $defs }, "Types", options));
}
