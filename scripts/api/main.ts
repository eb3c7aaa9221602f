// Rewrites what is derived from the packages' APIs. With `--check`, only says what is out of date.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { runStep } from "../lib/commands.mjs";
import { root } from "../lib/paths.mjs";
import { members, readManifest } from "../lib/workspace.mjs";
import { rootManifest } from "../package/root-manifest.ts";
import { findFaults } from "./faults.ts";
import { apiFiles, staleFiles } from "./files.ts";
import { readApis } from "./model.ts";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const packages = members("packages");
const apis = readApis(packages);
const files = apiFiles(apis).set("package.json", rootManifest(readManifest(root), packages));
const stale = staleFiles(root, files);
const problems = apis.flatMap(findFaults);

for (const path of stale) {
  if (check) {
    problems.push(`${path} is out of date. Run \`npm run api\` and review the difference.`);
  } else {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), files.get(path) ?? "");
    console.log(`Wrote ${path}`);
  }
}
if (!check && stale.includes("package.json")) runStep(["pnpm", "install", "--no-frozen-lockfile"]);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length === 0 ? 0 : 1;
