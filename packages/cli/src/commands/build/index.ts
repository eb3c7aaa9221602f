import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT } from "../../errors.ts";
import { withScratch } from "../../files.ts";
import { shown } from "../../progress.ts";
import { loadProjects, projectOptions } from "../../project/project.ts";
import { hostTarget, parseTargets } from "../../toolchain/targets.ts";
import { bundle } from "./bundle.ts";
import { compile } from "./compile.ts";

export const command = defineCommand({
  description:
    "Compiles the provider to dist/terraform-provider-NAME, which runs without Node.js.\n" +
    "With --target, each platform gets its own directory, such as dist/darwin_arm64/.",
  options: {
    target: {
      value: "OS_ARCH",
      multiple: true,
      help: "all, host, or linux, darwin or windows with _amd64 or _arm64; may be repeated",
    },
    out: { value: "DIR", help: "Where to write (default: dist)" },
    "no-aot": { help: "Compile to bytecode: quicker to build, slower to start" },
    ...projectOptions,
  },
  async run(options) {
    const targets = options.target && parseTargets(options.target);
    for (const project of await loadProjects(options)) {
      const out = resolve(options.out ?? join(project.root, "dist"));
      await withScratch(async (scratch) => {
        const bundled = await bundle(
          { ...project, aot: project.aot && !options["no-aot"] },
          scratch,
        );
        for (const target of targets ?? [hostTarget()]) {
          const path = await compile(bundled, target, targets ? join(out, target) : out);
          console.log(`${shown(path)} (${Math.round((await stat(path)).size / 1e6)} MB)`);
        }
      });
    }
    return EXIT.ok;
  },
});
