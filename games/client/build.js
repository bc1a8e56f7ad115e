// Builds the scripts and style sheets into games/static/, where they are committed so that the site needs no Node.
// With --check it writes nothing, and fails if what is committed is stale.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const STATIC = join(HERE, "../static");

/** Each source, by the name that templates ask for. */
const ENTRIES = {
  "games/": "main.js celebrate.js sounds.js viewer.js waiting.js widgets/day_strip.js widgets/race_strip.js",
  "games/lesson/": "lesson/main.js",
  "games/pages/": "pages/all_games.js pages/guide.js pages/solver.js",
  "games/css/": "css/lesson.css css/occasions.css css/reading.css css/sharing.css css/table.css css/viewer.css",
  "site/": "css/site.css css/pages.css css/admin.css app/worker.js pages/unsent.js",
  "stats/": "css/profile.css pages/circle.js pages/profile.js",
  "accounts/": "css/no_script.css css/second_factor.css pages/as_typed.js pages/mail.js",
  "publishing/": "css/article.css pages/editor.js",
};
const shared = Object.entries(ENTRIES).flatMap(([folder, sources]) =>
  sources.split(" ").map((source) => ({ in: source, out: folder + parse(source).name })),
);
// A game's chunk shares nothing with another's, so a new game adds nothing to any other's first load.
const games = readdirSync(`${HERE}kinds`)
  .flatMap((game) => ["js", "css"].map((type) => ({ in: `kinds/${game}/index.${type}`, out: `games/kinds/${game}` })))
  .filter((entry) => existsSync(HERE + entry.in));

// One chunk has every game's coach, since most of it is shared. A table fetches it once it is playable.
const coaches = readdirSync(`${HERE}kinds`).map(
  (game) => `export { coach as ${game} } from "./kinds/${game}/coach.js";`,
);

const isCheck = process.argv.includes("--check");
const { outputFiles } = await build({
  absWorkingDir: HERE,
  entryPoints: [...shared, ...games, { in: "coaches", out: "games/coach" }],
  outdir: STATIC,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome92", "firefox115", "safari15.4"],
  // Django gives pictures their hashed names.
  external: ["*.svg"],
  plugins: [
    {
      name: "The list of coaches",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^coaches$/ }, ({ path }) => ({ path, namespace: "list" }));
        onLoad({ filter: /./, namespace: "list" }, () => ({ contents: coaches.join(""), resolveDir: HERE }));
      },
    },
    {
      name: "What import() asks for is an entry of its own, beside main.js",
      setup: ({ onResolve }) =>
        onResolve({ filter: /./ }, ({ kind, path }) =>
          kind === "dynamic-import" ? { path: `./${basename(path)}`, external: true } : undefined,
        ),
    },
  ],
  write: false,
});

const wanted = new Map(outputFiles.map(({ path, text }) => [path, text]));
const present = readdirSync(STATIC, { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
for (const path of new Set([...wanted.keys(), ...present.map((name) => join(STATIC, name))])) {
  const text = wanted.get(path);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (isCheck) {
    console.error(`${relative(".", path)} is stale. Run \`npm run build\`, and commit the result.`);
    process.exitCode = 1;
  } else if (text === undefined) rmSync(path);
  else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
