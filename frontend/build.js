// Bundles src/ into printgen/app/static/, which is committed so that installing needs no Node.
// With --check it writes nothing, and fails if what is committed is stale.
//
// Each screen, the frame and each library is a file of its own, and only libraries are minified,
// so that a small change to the source is a small change to the bundle.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const HERE = import.meta.dirname;
const STATIC = join(HERE, "../printgen/app/static");
const OLDEST_BROWSERS = ["chrome114", "firefox125", "safari17"]; // as the manual says
const SHARED = { frame: /^frame$/, preact: /^@?preact/, prosemirror: /^prosemirror-[a-z-]+$/ };

const sharedFiles = {
  name: "shared files",
  setup(builder) {
    for (const [name, filter] of Object.entries(SHARED)) {
      builder.onResolve({ filter }, () => ({ path: `./${name}.js`, external: true }));
    }
  },
};

async function bundle(entryPoints, options) {
  const { outputFiles } = await build({
    absWorkingDir: HERE,
    entryPoints,
    outdir: STATIC,
    bundle: true,
    write: false,
    format: "esm",
    target: OLDEST_BROWSERS,
    charset: "utf8",
    external: ["/fonts/*", "fonts/*"],
    ...options,
  });
  return outputFiles.map((file) => [basename(file.path), file.text]);
}

function licences() {
  const { packages } = JSON.parse(read("package-lock.json"));
  const shipped = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev);
  const texts = shipped.map(([folder, { version }]) => {
    const name = folder.replace("node_modules/", "");
    return `${name} ${version}\n\n${read(`${folder}/LICENSE`).trim()}\n`;
  });
  return texts.join(`\n${"-".repeat(72)}\n\n`);
}

function read(path) {
  return readFileSync(join(HERE, path), "utf8").replaceAll("\r\n", "\n");
}

const screens = readdirSync(join(HERE, "src/screens"));
const own = {
  main: "src/main.tsx",
  frame: "src/frame/index.ts",
  help: "src/help/help.css",
  storytellers: "src/storytellers/index.tsx",
  ...Object.fromEntries(screens.map((name) => [name, `src/screens/${name}/index.tsx`])),
};
const files = new Map([
  ...(await bundle(own, { plugins: [sharedFiles] })),
  ...(await bundle(["src/vendor/*.ts"], { minify: true, lineLimit: 500 })),
  ...["index.html", "icon.svg"].map((name) => [name, read(`src/${name}`)]),
  ["storytellers.html", read("src/storytellers/storytellers.html")],
  ["licences.txt", licences()],
]);

mkdirSync(STATIC, { recursive: true });
const present = readdirSync(STATIC);
const isCurrent = (name) =>
  present.includes(name) && files.get(name) === readFileSync(join(STATIC, name), "utf8");
const stale = [...new Set([...present, ...files.keys()])].filter((name) => !isCurrent(name));

if (!process.argv.includes("--check")) {
  for (const name of stale) {
    if (files.has(name)) writeFileSync(join(STATIC, name), files.get(name));
    else rmSync(join(STATIC, name));
  }
} else if (stale.length) {
  console.error(`Stale in printgen/app/static: ${stale.join(", ")}. Run \`npm run build\`.`);
  process.exit(1);
}
