// Writes src/frame/api-types.ts, from the types of the server's routes.
// With --check it writes nothing, and fails if what is committed is stale.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";

const HERE = import.meta.dirname;
const TYPES = join(HERE, "src/frame/api-types.ts");
const VENV = join(HERE, "../.venv", process.platform === "win32" ? "Scripts" : "bin");
const BANNER = `// Generated from the server's routes by \`npm run build\`. Do not edit it.

/** A form's value: a text, a list, a mapping as a list of pairs, or a record. */
export type Value = string | Value[] | { [field: string]: Value };`;

const python = process.env.PYTHON ?? join(VENV, "python");
const schema = JSON.parse(execFileSync(python, [join(HERE, "api_schema.py")]));
const types = await compile(schema, "Api", {
  additionalProperties: false,
  bannerComment: BANNER,
  style: { printWidth: 100 },
});

if (!process.argv.includes("--check")) writeFileSync(TYPES, types);
else if (types !== readFileSync(TYPES, "utf8")) {
  console.error("src/frame/api-types.ts is stale. Run `npm run build`.");
  process.exit(1);
}
