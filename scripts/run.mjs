// Every npm script starts here. This file and all that it imports run on Node.js 20 with nothing
// installed; the programs that it starts get the toolchain on their PATH.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { commands, run, runStep } from "./lib/commands.mjs";
import { SetupError } from "./lib/setup-error.mjs";
import { members } from "./lib/workspace.mjs";
import { formatTally, runChecks, runVitest } from "./suite.mjs";
import { pinnedSpecs, pinnedTool } from "./tools/pinned.mjs";
import { useTools } from "./tools/toolchain.mjs";

const staticChecks = {
  lint: ["pnpm", "exec", "biome", "check", "--error-on-warnings"],
  "type check": ["pnpm", "exec", "tsc", "-p", "."],
  "type check of the scripts": ["pnpm", "exec", "tsc", "-p", "scripts"],
  layers: ["node", "scripts/layers/main.ts"],
};

/** @type {Record<string, (args: string[]) => Promise<number>>} */
const tasks = {
  async build(args) {
    await setUp();
    return run([...commands.build, ...args]);
  },
  async test(args) {
    let tally = { passed: 0, failed: 1, skipped: 0 };
    try {
      await setUp(["terraform", "tofu"]);
      for (const spec of pinnedSpecs) await pinnedTool(spec);
      const api = ["node", "scripts/api/main.ts", "--check"];
      tally = runVitest(args, runChecks({ ...staticChecks, build: commands.build, api }));
    } catch (error) {
      explain(error);
    }
    console.log(formatTally(tally));
    return tally.failed === 0 ? 0 : 1;
  },
  async lint() {
    await setUp();
    return runChecks(staticChecks).failed === 0 ? 0 : 1;
  },
  async format(args) {
    await setUp();
    return run(["pnpm", "exec", "biome", "check", "--write", ...args]);
  },
  async api(args) {
    await setUp();
    runStep(commands.buildPackages);
    return run(["node", "scripts/api/main.ts", ...args]);
  },
  async pack() {
    await setUp();
    // From nothing, since tsc leaves the output of a deleted source file behind.
    for (const { folder } of members("packages")) {
      rmSync(join(folder, "dist"), { recursive: true, force: true });
    }
    runStep([...commands.buildPackages, "--force"]);
    return run(["node", "scripts/package/main.ts"]);
  },
  async changeset(args) {
    await setUp();
    return run(["pnpm", "exec", "changeset", ...args]);
  },
  demo: (args) => runApp("apps/sample-provider/demo/main.ts", args),
  bench: (args) => runApp("apps/bench/src/main.ts", args),
  conformance: (args) => runApp("apps/conformance/src/main.ts", args),
};

/** @param {import("./tools/toolchain.mjs").ToolName[]} clis */
async function setUp(clis = []) {
  await useTools(["node", "pnpm", ...clis]);
  runStep(commands.install);
}

/** @param {string} main @param {string[]} args */
async function runApp(main, args) {
  await setUp(["terraform", "tofu"]);
  runStep(commands.build);
  return run(["node", main, ...args]);
}

/** @param {unknown} error */
function explain(error) {
  console.error(error instanceof SetupError ? error.message : error);
  return 1;
}

const [name = "", ...args] = process.argv.slice(2);
const task = Object.hasOwn(tasks, name) ? tasks[name] : undefined;
if (task) {
  process.exitCode = await task(args).catch(explain);
} else {
  console.error(`Usage: node scripts/run.mjs ${Object.keys(tasks).join("|")} [arguments]`);
  process.exitCode = 2;
}
