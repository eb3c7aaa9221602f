import { readFile, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { parse } from "yaml";
import { mustRun } from "../../../scripts/test/exec.ts";
import { temporaryDirectory } from "./support.ts";

/** Lists the tags in RELEASES, each of which has a snapshot, and says what it would download. */
const GH = `#!/bin/sh
case $2 in
  list) printf '%s\\n' $RELEASES ;;
  view) echo "$3_schema.json" ;;
  download) echo "downloads $5" ;;
esac`;

/** Runs steps of a project's release workflow, by name or command, as GitHub would for v0.1.0. */
export async function workflowOf(project, env, file = ".github/workflows/release.yml") {
  const { jobs } = parse(await readFile(join(project, file), "utf8"));
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  const bin = await temporaryDirectory();
  await writeFile(join(bin, "gh"), GH, { mode: 0o755 });
  const common = { ...env, GITHUB_REF_NAME: "v0.1.0", PATH: bin + delimiter + env.PATH };
  return (name, variables = {}, edit = (run) => run) => {
    const { run } = steps.find((step) => (step.name ?? step.run) === name);
    const options = { cwd: project, env: { ...common, ...variables } };
    return mustRun(["bash", "-eo", "pipefail", "-c", edit(run)], options);
  };
}
