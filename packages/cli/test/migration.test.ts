// The steps of docs/migrating.md, with real Go providers under real CLIs.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { commands } from "../../../scripts/lib/commands.mjs";
import { root } from "../../../scripts/lib/paths.mjs";
import { mustRun } from "../../../scripts/test/exec.ts";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { writeFiles } from "../src/files.ts";
import { fingerprint, fixture, linkSdk } from "./migration-support.ts";
import { planwright, temporaryDirectory } from "./support.ts";

/** In 3.9.0, a new keeper that is null is an update in place. In 2.3.0 every change replaces. */
const nullKeeper = (generation, more) => (more && generation > 1 ? ", unset = null" : "");

const config = (generation, more) => `
  resource "random_id" "it" {
    count       = 2
    byte_length = 4
    prefix      = "web-"
    keepers     = { generation = count.index == 0 ? ${generation} : 1${nullKeeper(generation, more)} }
  }
  resource "random_pet" "it" {
    keepers = { generation = ${generation} }
  }
  resource "random_integer" "it" {
    min = 1
    max = 9
  }
  resource "random_shuffle" "it" { input = ["a", random_id.it[1].hex] }
  resource "random_string" "it" { length = 8 }
  resource "random_password" "it" { length = 16 }
  resource "random_uuid" "it" {
    keepers = { same = "yes"${nullKeeper(generation, more)} }
  }
  ${more}`;

const ports = join(root, "apps/ports/src/random");
const releases = [
  {
    version: "2.3.0",
    verifyWith: "terraform",
    flags: [],
    more: "",
    inPlace: {},
    accepted: {
      difference: "setting byte_length to 0: only the new provider refuses",
      reason: "An empty id is none.",
    },
    port: async () => [
      ["src/random/provider.ts", await readFile(join(ports, "provider.ts"), "utf8")],
      ["src/random/id.ts", await readFile(join(ports, "id.ts"), "utf8")],
      ["src/ported.ts", 'export { randomId } from "./random/id.ts";'],
    ],
  },
  {
    version: "3.9.0",
    verifyWith: "tofu",
    flags: ["--native"],
    more: `resource "random_bytes" "it" { length = 4 }
      ephemeral "random_password" "it" { length = 8 }`,
    inPlace: { "random_id.it[1]": "update", "random_uuid.it": "update" },
    accepted: { difference: "import: only the old provider", reason: "The example is short." },
    port: async (switches) => [
      ["src/resources/id.ts", await readFile(fixture("native-id.ts"), "utf8")],
      ["src/ported.ts", switches.replace("// export { idResource", "export { idResource")],
    ],
  },
];

test.each(releases)("random $version moves over with empty plans", async (release) => {
  // migrate packs the built SDK. `npm test` has built already, and other tests are reading that.
  if (!process.env.PLANWRIGHT_BUILT) await mustRun(commands.buildPackages, { cwd: root });
  const go = await pinnedTool(`terraform-provider-random@${release.version}`);
  const project = await temporaryDirectory();
  const succeed = async (...args) => {
    const { code, output } = await planwright(project, args);
    expect(code, output).toBe(0);
    return output;
  };
  await succeed("migrate", go, "--out=.", "--no-install", ...release.flags);
  await linkSdk(project);
  await succeed("build", "--no-aot", "--out=whole");
  await writeFiles(
    project,
    await release.port(await readFile(join(project, "src/ported.ts"), "utf8")),
  );
  const accepted = [{ subject: "resource random_id", ...release.accepted }];
  await writeFiles(project, [["accepted-differences.json", JSON.stringify(accepted)]]);
  await succeed("build", "--no-aot", "--out=mixed");
  const [whole, mixed] = ["whole", "mixed"].map((it) =>
    join(project, it, "terraform-provider-random"),
  );

  for (const cli of ["terraform", "tofu"]) {
    const workspace = await createWorkspace({ cli, providers: { "hashicorp/random": go } });
    onTestFinished(() => workspace.dispose());
    const expectNoPlan = async (executable) => {
      await workspace.useProviders({ "hashicorp/random": executable });
      const { exitCode, output } = await workspace.run(["plan", "-detailed-exitcode"]);
      expect(exitCode, output).toBe(0);
    };
    await workspace.write(config(1, release.more));
    await workspace.apply();
    await expectNoPlan(whole);
    await expectNoPlan(mixed);

    // Each CLI verifies one release, and with the other shows that the child starts only when needed.
    if (cli === release.verifyWith) {
      const untouched = await fingerprint(workspace.directory);
      const output = await succeed("verify", go, mixed, `--workspace=${workspace.directory}`);
      expect(output).toMatch(
        new RegExp(`No differences. Compared .* 2 stored objects.* ${cli}'s plan`),
      );
      expect(output).toContain(`Reason: ${release.accepted.reason}`);
      expect(await fingerprint(workspace.directory)).toEqual(untouched);
    }

    await workspace.write(config(2, release.more));
    const plan = await workspace.plan();
    // OpenTofu lists the opening of an ephemeral resource among the changes.
    const { "ephemeral.random_password.it": _, ...actions } = plan.actions;
    expect(actions).toEqual({
      "random_id.it[0]": "replace",
      "random_pet.it": "replace",
      ...release.inPlace,
    });
    await workspace.apply({ plan });
    await expectNoPlan(mixed);
    if (cli === release.verifyWith) {
      // Going back works too.
      await expectNoPlan(go);
      continue;
    }

    const env = { TF_LOG_PROVIDER: "debug" };
    const started = "Started the other executable";
    expect((await workspace.destroy({ env })).output).toContain(started);
    await workspace.write('resource "random_id" "alone" { byte_length = 2 }');
    expect((await workspace.apply({ env })).output).not.toContain(started);
  }
});
