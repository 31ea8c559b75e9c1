// Fails if the client's styles, scripts or libraries use something that a browser of the floor lacks, by MDN's data.
import { globSync, readFileSync } from "node:fs";
import { callsPastTheFloor, libraries } from "./dependencies.mjs";
import { typeErrors } from "./scripts.mjs";
import { pastTheFloor } from "./styles.mjs";

const faults = globSync("src/**/*.css").flatMap((file) =>
  pastTheFloor(readFileSync(file, "utf8")).map(
    ({ line, feature, browsers }) => `${file}:${line}: ${feature} is missing from ${browsers.join(", ")}.`,
  ),
);
for (const [name, code] of libraries()) {
  faults.push(...callsPastTheFloor(code).map((call) => `${name} calls ${call}(), which a browser of the floor lacks.`));
}
const errors = typeErrors("src");
if (errors) faults.push(errors, "If an editor sees none of these errors, they are uses of what the floor lacks.");
if (faults.length) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
}
