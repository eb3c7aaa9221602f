import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { clis, names, ports } from "./support.ts";

const corpus = fileURLToPath(
  new URL("../../../packages/flatmap/test/fixtures/corpus", import.meta.url),
);
const cases = [
  "count-tainted",
  "local-file",
  "null-maps",
  "random-basic",
  "random-shuffle",
  "random-string",
  "random-string-v0",
];

// Each case becomes a module of one state, so that one run of the CLI plans them all.
function combined() {
  const states = cases.map((name) =>
    JSON.parse(readFileSync(join(corpus, name, "terraform.tfstate"), "utf8")),
  );
  const root = { path: ["root"], outputs: {}, resources: {}, depends_on: [] };
  const modules = states.map(({ modules: [module] }, index) => ({
    ...module,
    path: ["root", cases[index]],
    outputs: {},
  }));
  return {
    "terraform.tfstate": JSON.stringify({ ...states[0], modules: [root, ...modules] }),
    "main.tf": cases.map((name) => `module "${name}" { source = "./${name}" }`).join("\n"),
    ...Object.fromEntries(
      cases.map((name) => [`${name}/main.tf`, readFileSync(join(corpus, name, "main.tf"))]),
    ),
  };
}

test.each(clis)("state from Terraform 0.11 plans as it does in Go, under %s", async (cli) => {
  const workspace = await createWorkspace({ cli, providers: ports() });
  onTestFinished(() => workspace.dispose());
  await workspace.write(combined());
  for (const out of cases
    .map((name) => join(corpus, name, "out"))
    .filter((path) => existsSync(path))) {
    cpSync(out, join(workspace.directory, "out"), { recursive: true });
  }
  const commands = [
    ["get"],
    ...names.map((name) => [
      "state",
      "replace-provider",
      "-auto-approve",
      "--",
      `-/${name}`,
      `hashicorp/${name}`,
    ]),
  ];
  for (const command of commands)
    expect(await workspace.run(command)).toMatchObject({ exitCode: 0 });

  const plan = await workspace.plan();
  const instances = cases.flatMap((name) =>
    JSON.parse(readFileSync(join(corpus, name, "expected.json"), "utf8")),
  );
  expect(Object.keys(plan.changes)).toHaveLength(instances.length);
  expect(plan.actions).toEqual({ "module.count-tainted.null_resource.worker[1]": "replace" });
  await workspace.apply({ plan });
  expect((await workspace.plan()).empty).toBe(true);
});
