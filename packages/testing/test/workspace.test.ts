import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { createWorkspace } from "../src/index.ts";

const providers = { "hashicorp/random": await pinnedTool("terraform-provider-random@3.9.0") };

async function open(options) {
  const workspace = await createWorkspace({ providers, ...options });
  onTestFinished(() => workspace.dispose());
  return workspace;
}

test.each(["terraform", "tofu"])("%s: plans, applies and reads every digit", async (cli) => {
  vi.stubEnv("TF_CLI_ARGS", "-no-such-flag");
  onTestFinished(() => vi.unstubAllEnvs());
  const workspace = await open({ cli, env: { TF_VAR_size: "4" } });
  const config = (keeper) => `
    variable "size" {}
    resource "random_id" "a" {
      byte_length = var.size
      keepers     = { "a.b" = "${keeper}" }
    }
    output "big" { value = 123456789012345678901234567890 }`;

  await workspace.write(config("one"));
  const plan = await workspace.plan();
  expect(plan.empty).toBe(false);
  expect(plan.actions).toEqual({ "random_id.a": "create" });
  expect(plan.changes["random_id.a"].unknown).toEqual(["b64_std", "b64_url", "dec", "hex", "id"]);
  await workspace.apply({ plan });
  expect((await workspace.state()).values["random_id.a"].hex).toMatch(/^[0-9a-f]{8}$/);
  expect(BigInt(String((await workspace.outputs()).big))).toBe(123456789012345678901234567890n);

  await workspace.write(config("two"));
  expect((await workspace.plan()).changes["random_id.a"]).toMatchObject({
    action: "replace",
    replacePaths: ["keepers"],
    before: { keepers: { "a.b": "one" } },
    after: { keepers: { "a.b": "two" } },
  });
  await workspace.dispose();
  expect(existsSync(workspace.directory)).toBe(false);
});

test("an entry file runs on this Node.js with the conditions asked for", async () => {
  const directory = await mkdtemp(join(tmpdir(), "it's here "));
  onTestFinished(() => rm(directory, { recursive: true }));
  const entry = join(directory, "main.ts");
  await writeFile(entry, "const flags: string = process.execArgv.join(); console.log(flags);");
  const workspace = await open({ providers: { "acme/x": { entry, conditions: ["mine"] } } });
  await workspace.write(`resource "x_y" "z" {}`);
  await expect(workspace.plan()).rejects.toThrow("--conditions=mine");
});

test("a configuration may declare its own providers, and a running command can be signalled", async () => {
  const workspace = await open({ cli: "terraform" });
  await workspace.write(`
    terraform {
      required_providers { random = { source = "hashicorp/random" } }
    }
    resource "terraform_data" "slow" {
      provisioner "local-exec" { command = "exec sleep 600" }
    }`);
  const apply = workspace.start(["apply", "-auto-approve", "-no-color"]);
  await apply.waitForOutput("Executing:");
  apply.process.kill("SIGINT");
  expect(await apply.result).toMatchObject({
    exitCode: 1,
    unwrapped: expect.stringContaining("Interrupt received."),
  });
  await expect(apply.waitForOutput("never")).rejects.toThrow("ended without printing never");
});

test.each([
  { options: { cli: "no-such-cli" }, message: "Cannot find no-such-cli" },
  { options: { providers: { "a/b": "/no/such/file" } }, message: "/no/such/file does not exist" },
  { options: { providers: { random: "x" } }, message: "not a provider's source address" },
])("refuses with: $message", async ({ options, message }) => {
  await expect(open(options)).rejects.toThrow(message);
});
