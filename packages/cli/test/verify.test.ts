import { cp, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../../scripts/lib/paths.mjs";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { writeFiles } from "../src/files.ts";
import { hostTarget } from "../src/toolchain/targets.ts";
import { bundled, executableFor, fingerprint } from "./migration-support.ts";
import { planwright, temporaryDirectory } from "./support.ts";

const go = await pinnedTool("terraform-provider-random@2.3.0");
const corpus = join(root, "packages/flatmap/test/fixtures/corpus");
const port = async (fault) => executableFor(await bundled("faulty-port.ts"), go, fault);

/** A workspace as Terraform 0.11 left it, and as PowerShell saves a file. */
async function oldWorkspace() {
  const directory = await temporaryDirectory();
  await cp(join(corpus, "random-basic"), directory, { recursive: true });
  const text = await readFile(join(directory, "terraform.tfstate"), "utf8");
  const saved = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await writeFiles(directory, [["terraform.tfstate", saved]]);
  return directory;
}

test.each([
  {
    fault: "default",
    cli: "terraform",
    lines: [
      "  creating it: length: old 2, new 3",
      "random_pet.plain\n  action: old no change, new replace",
      "  plan: length: old 2, new 3",
    ],
  },
  {
    fault: "forceNew",
    cli: "tofu",
    lines: ["resource random_id\n  changing prefix: old replace, new update"],
  },
  {
    fault: "dropped",
    cli: "tofu",
    lines: [
      "resource random_id\n  schema: dec was removed",
      'random_id.plain\n  state: dec: old "',
    ],
  },
])("verify catches the fault $fault, over a version 3 state", async ({ fault, cli, lines }) => {
  const directory = await oldWorkspace();
  const untouched = await fingerprint(directory);
  const args = ["verify", go, await port(fault), "--workspace=.", `--cli=${cli}`];
  const { code, output } = await planwright(directory, args);
  for (const line of lines) expect(output).toContain(line);
  expect(output).toContain(`${cli}'s plan for 6 objects`);
  expect(code).toBe(3);
  expect(await fingerprint(directory)).toEqual(untouched);
});

test("without a CLI, a configuration or a state, verify compares the rest and says so", async () => {
  const directory = await oldWorkspace();
  const [sound, faulty] = [await port("none"), await port("default")];
  const withoutCli = await planwright(directory, ["verify", go, sound, "--workspace=."], {
    PATH: "",
  });
  expect(withoutCli.output).toContain("No configuration was planned: terraform or tofu must be");
  expect(withoutCli.output).toMatch(
    /No differences\. Compared the schemas, 4 stored objects, \d+ validations and \d+ planned/,
  );
  expect(withoutCli.output).toContain("Skipped 5 types that the old provider still serves.");
  expect(withoutCli.code).toBe(0);
  for (const [args, note] of [
    [["--state=terraform.tfstate"], "there is no --workspace"],
    [[], "No state and no configuration were compared"],
  ]) {
    const { code, output } = await planwright(directory, ["verify", go, faulty, ...args]);
    expect(output).toContain(note);
    expect(output).toContain("length: old 2, new 3");
    expect(code).toBe(3);
  }
  const only = (type) => planwright(directory, ["verify", go, faulty, `--type=${type}`]);
  expect((await only("random_id")).code).toBe(0);
  expect(await only("random_uuid")).toEqual({
    code: 2,
    output: expect.stringContaining("passes through"),
  });
});

test.each(["terraform", "tofu"])(
  "%s plans a copy of a real workspace, with no secret shown",
  async (cli) => {
    const mirror = await temporaryDirectory();
    const registry = cli === "tofu" ? "registry.opentofu.org" : "registry.terraform.io";
    const installed = join(mirror, registry, "hashicorp/random/2.3.0", hostTarget());
    await mkdir(installed, { recursive: true });
    await cp(go, join(installed, "terraform-provider-random_v2.3.0"));
    const vault = await bundled("vault.ts");
    const [old, careless] = await Promise.all(
      ["", "careless"].map((mode) => executableFor(vault, mode)),
    );
    // `init` looks for every provider, even one that is overridden.
    await mkdir(join(mirror, "example.com/test/vault/1.0.0", hostTarget()), { recursive: true });
    await cp(
      old,
      join(mirror, "example.com/test/vault/1.0.0", hostTarget(), "terraform-provider-vault"),
    );
    const workspace = await createWorkspace({ cli, providers: {}, mirror });
    onTestFinished(() => workspace.dispose());
    const requirements = 'required_providers { vault = { source = "example.com/test/vault" } }';
    const main = (backend) => `
    terraform {
      ${requirements}
      ${backend}
    }
    variable "note" { sensitive = true }
    resource "random_pet" "other" {}
    module "entries" {
      source   = "../shared/entries"
      for_each = toset([trimspace(file("../name.txt"))])
      label    = "\${terraform.workspace}-\${each.key}"
      note     = var.note
    }`;
    await workspace.write({
      "main.tf": main(""),
      "../name.txt": "north\n",
      "../shared/entries/main.tf": `
      terraform {
        ${requirements}
      }
      variable "label" {}
      variable "note" {}
      data "vault_clock" "it" { log = "\${path.module}/clock.log" }
      resource "vault_entry" "it" {
        label   = var.label
        note    = var.note
        secrets = { hidden-key = "hunter2" }
      }`,
    });
    expect((await workspace.run(["init"])).exitCode).toBe(0);
    await workspace.run(["workspace", "new", "staging"]);
    await workspace.apply({ args: ["-var=note=swordfish"] });

    // As if the state had since moved to a backend, which nothing here answers for.
    const state = await workspace.read("terraform.tfstate.d/staging/terraform.tfstate");
    await workspace.write({
      "main.tf": main('backend "http" {}'),
      ".terraform/terraform.tfstate": JSON.stringify({ version: 3, backend: { type: "http" } }),
      "../shared/entries/clock.log": null,
      "../pulled.json": `\uFEFF${state}`,
    });
    const home = join(workspace.directory, "..");
    const untouched = await fingerprint(home);
    const verify = (...args) =>
      planwright(home, ["verify", old, careless, "--workspace=workspace", ...args]);
    expect(await verify()).toEqual({ code: 1, output: expect.stringContaining("state pull") });
    expect(await verify("--state=pulled.json")).toEqual({
      code: 1,
      output: expect.stringMatching(/even with the old provider.*No value for required variable/s),
    });

    const { code, output } = await verify("--state=pulled.json", "--var=note=swordfish");
    expect(output).toContain(`module.entries["north"].vault_entry.it
  action: old no change, new update
  state: label: old "staging-north", new "staging-north-spoilt"
  state: note: old (sensitive value), new (sensitive value)
  state: secrets: old (sensitive value), new (sensitive value)`);
    expect(output).toContain(
      "data.vault_clock.it.now varies between two plans of the old provider",
    );
    expect(output).toContain('reading it without its updatable arguments: label: old null, new "');
    expect(output).toContain("6 differences. Compared");
    expect(output).not.toMatch(/swordfish|hunter2|hidden-key/);
    expect(code).toBe(3);
    expect(await fingerprint(home)).toEqual(untouched);
  },
);

test("verify does not pass by comparing the wrong provider", async () => {
  const directory = await temporaryDirectory();
  await cp(join(corpus, "null-maps"), directory, { recursive: true });
  const small = await pinnedTool("terraform-provider-null@2.1.2");
  const empty = JSON.stringify({ version: 4, serial: 1, lineage: "a", resources: [] });
  await writeFiles(directory, [
    ["empty.json", empty],
    ["main.tf", 'resource "terraform_data" "it" {}'],
  ]);
  for (const [args, message] of [
    [
      ["--address=acme/other"],
      "The state has these types from hashicorp/null, not from acme/other",
    ],
    [["--state=empty.json"], "The workspace does not use hashicorp/null"],
    [["--cli=./none"], "Cannot find ./none"],
  ]) {
    const result = await planwright(directory, ["verify", small, small, "--workspace=.", ...args]);
    expect(result).toEqual({ code: 2, output: expect.stringContaining(message) });
  }
  expect(await planwright(directory, ["verify", small, small, "--var=a=b"])).toEqual({
    code: 2,
    output: expect.stringContaining("--var needs --workspace"),
  });
});
