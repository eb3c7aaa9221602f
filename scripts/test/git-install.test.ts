import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { root } from "../lib/paths.mjs";
import { entryPoints, members, SCOPE } from "../lib/workspace.mjs";
import { emptyProject, expectProviderApplies, expectUsable, userEnv } from "./consumer.ts";
import { mustRun } from "./exec.ts";
import { scratch } from "./scratch.ts";

const project = scratch({ "package.json": emptyProject });
const asUser = { cwd: project, env: userEnv };

/** A repository of the working tree as it is, uncommitted changes included. */
async function snapshot() {
  const cwd = scratch();
  const listed = await mustRun(["git", "ls-files", "-coz", "--exclude-standard"], { cwd: root });
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file));
  }
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = ["git", ...settings.flatMap((setting) => ["-c", setting])];
  for (const args of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]]) {
    await mustRun([...git, ...args], { cwd });
  }
  return cwd;
}

beforeAll(async () => {
  await mustRun(["npm", "install", `git+${pathToFileURL(await snapshot())}`], asUser);
}, 600_000);

test("a git install on Node.js 20 gives every public entry point, with types", async () => {
  const specifiers = members("packages")
    .flatMap(entryPoints)
    .filter((entry) => !entry.internal)
    .map((entry) => entry.specifier.replace(SCOPE, "planwright/"));
  expect(specifiers).toContain("planwright/provider");
  await expectUsable(project, specifiers);
});

test("a git install's command builds a provider that applies", async () => {
  await expectProviderApplies(project, "planwright/");
});
