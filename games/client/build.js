// Builds the scripts and style sheets into games/static/, where they are committed so that the site needs no Node.
// With --check it writes nothing, and fails if what is committed is stale.

import { existsSync, readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { build } from "esbuild";

const SHEETS = ["dialogs", "lesson", "occasions", "reading", "sharing", "table", "viewer"];
const SCRIPTS = [
  "main",
  "celebrate",
  "sounds",
  "viewer",
  "waiting",
  "lesson/main",
  "pages/all_games",
  "pages/guide",
  "pages/solver",
];

const isCheck = process.argv.includes("--check");
const { outputFiles = [] } = await build({
  absWorkingDir: new URL(".", import.meta.url).pathname,
  entryPoints: [
    ...SCRIPTS.map((name) => ({ in: `${name}.js`, out: `games/${name}` })),
    ...SHEETS.map((name) => ({ in: `css/${name}.css`, out: `games/css/${name}` })),
    { in: "css/site.css", out: "site/site" },
    { in: "css/pages.css", out: "site/pages" },
    { in: "css/profile.css", out: "stats/profile" },
    { in: "pages/profile.js", out: "stats/profile" },
  ],
  outdir: "../static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome92", "firefox115", "safari15.4"],
  // Django gives pictures their hashed names.
  external: ["*.svg"],
  plugins: [
    {
      name: "What import() asks for is an entry of its own, beside main.js",
      setup: ({ onResolve }) =>
        onResolve({ filter: /./ }, ({ kind, path }) =>
          kind === "dynamic-import" ? { path: `./${basename(path)}`, external: true } : undefined,
        ),
    },
  ],
  write: !isCheck,
});

for (const { path, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  console.error(`${relative(".", path)} is stale. Run \`npm run build\`, and commit the result.`);
  process.exitCode = 1;
}
