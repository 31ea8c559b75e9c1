// Bundles the client into the folder given. Each game's code and styles become a chunk that loads when needed.
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, transform } from "esbuild";
import { target } from "./floor/browsers.mjs";

const out = path.resolve(process.argv[2] ?? "../src/robotnight/server/client");

/** `virtual:games` lists the folders of src/games, so that a new game needs no line in the shell. */
const games = {
  name: "games",
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:games$/ }, () => ({ path: "games", namespace: "virtual" }));
    bundler.onLoad({ filter: /./, namespace: "virtual" }, async () => {
      const ids = (await readdir("src/games", { withFileTypes: true }))
        .filter((entry) => entry.isDirectory())
        .map((entry) => entry.name)
        .sort();
      const imports = ids.map((id, i) => `import { card as card${i} } from "./src/games/${id}/card";`);
      const entries = ids.map((id, i) => `{ ...card${i}, id: "${id}" }`);
      return { contents: `${imports.join("\n")}\nexport default [${entries}];`, resolveDir: "." };
    });
  },
};

const styleHashes = new Set();

/**
 * esbuild would put every chunk's CSS on the first page. A style sheet that a script imports travels inside that
 * script's chunk instead, except for index.css and those that it imports.
 */
const chunkStyles = {
  name: "chunk-styles",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, ({ kind, path: name, resolveDir }) => {
      if (kind !== "import-statement" || name === "./styles/index.css") return;
      return { path: path.join(resolveDir, name), namespace: "chunk-styles" };
    });
    bundler.onLoad({ filter: /./, namespace: "chunk-styles" }, async (file) => {
      const { code } = await transform(await readFile(file.path, "utf8"), { loader: "css", minify: true, target });
      styleHashes.add(`'sha256-${createHash("sha256").update(code).digest("base64")}'`);
      const sheet = `Object.assign(document.createElement("style"), { textContent: ${JSON.stringify(code)} })`;
      return { contents: `document.head.append(${sheet});` };
    });
  },
};

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });
const output = { outdir: path.join(out, "assets"), entryNames: "[name]-[hash]", minify: true, metafile: true };
const { metafile } = await build({
  ...output,
  entryPoints: ["src/shell/main.tsx", "src/shell/icon.svg", "src/shell/icons/*.png"],
  loader: { ".woff2": "file", ".svg": "copy", ".png": "copy" },
  plugins: [games, chunkStyles],
  bundle: true,
  splitting: true,
  format: "esm",
  target,
  // Otherwise a pattern that the floor can't read, such as a lookbehind in Safari 15, would throw only when it is reached.
  logOverride: { "unsupported-regexp": "error" },
  // The whole floor has \p{...}. esbuild counts only browsers that know the newest version of Unicode.
  supported: { "regexp-unicode-property-escapes": true },
});

// The build fails if the guard has any syntax that it can't bring down to ES5.
const guard = await build({ ...output, entryPoints: ["floor/guard.js"], format: "iife", target: "es5" });

const files = Object.keys({ ...metafile.outputs, ...guard.metafile.outputs }).map((file) => path.basename(file));
for (const source of ["index.html", "manifest.webmanifest"]) {
  const text = (await readFile(`src/shell/${source}`, "utf8")).replace(
    /assets\/(\w+)\.(\w+)/g,
    (_, name, type) => `assets/${files.find((file) => file.startsWith(`${name}-`) && file.endsWith(`.${type}`))}`,
  );
  await writeFile(path.join(out, source), text);
}
// The server's content security policy allows these style sheets, and no others.
await writeFile(path.join(out, "style-hashes.txt"), [...styleHashes].sort().join(" "));

// The licences of what is bundled ask to travel with it. Our own folder has those that a package leaves out.
await cp("licences", path.join(out, "licences"), { recursive: true });
const packageOf = (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [];
for (const folder of new Set(Object.keys(metafile.inputs).flatMap(packageOf))) {
  await cp(path.join(folder, "LICENSE"), path.join(out, "licences", `${path.basename(folder)}.txt`));
}
