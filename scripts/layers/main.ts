import { root } from "../lib/paths.mjs";
import { checkLayers } from "./check.ts";

const problems = checkLayers(root);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length === 0 ? 0 : 1;
