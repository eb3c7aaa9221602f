import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { attached } from "./support.ts";

const lab = fileURLToPath(new URL("lab.ts", import.meta.url));

test.each(["terraform", "tofu"])("functions under %s", async (cli) => {
  const workspace = await attached(cli, { lab });
  await workspace.write(`
    resource "terraform_data" "later" { input = "x" }
    output "all" {
      value = {
        set     = provider::lab::same(toset(["b", "a"])) == toset(["a", "b"])
        nested  = provider::lab::same({ m = tomap({ a = 1 }) }) == { m = tomap({ a = 1 }) }
        big     = tostring(provider::lab::same(12345678901234567890123))
        null    = provider::lab::same(tostring(null)) == null
        later   = provider::lab::same([terraform_data.later.output])
        third   = provider::lab::largest(null, 0.1, 1 / 3) == 1 / 3
        none    = provider::lab::largest(7)
        address = provider::lab::address("https", { host = "a" })
      }
    }`);
  await workspace.apply();
  expect((await workspace.stored()).outputs.all.value).toEqual({
    set: true,
    nested: true,
    big: "12345678901234567890123",
    null: true,
    later: ["x"],
    third: true,
    none: 7,
    address: { url: "https://a:443", note: null },
  });

  await workspace.write(`
    output "a" { value = provider::lab::largest(1, 2, -3, 4) }
    output "b" { value = provider::lab::address("https", { host = "" }) }`);
  const { stdout } = await workspace.run("plan", "-json");
  const errors = stdout
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).diagnostic ?? [])
    .filter(({ severity }) => severity === "error")
    .map(({ detail, snippet }) => [
      snippet.code.slice(snippet.highlight_start_offset, snippet.highlight_end_offset),
      detail,
    ]);
  expect(errors.sort()).toEqual([
    ["-", 'Invalid value for "numbers" parameter: numbers[1]: must not be negative.'],
    ["{", 'Invalid value for "server" parameter: The host is empty: At server.host.'],
  ]);
});

test.each(["terraform", "tofu"])(
  "%s renews an ephemeral resource while it is in use",
  async (cli) => {
    const workspace = await attached(cli, { lab });
    await workspace.write(`
    ephemeral "lab_lease" "this" {}
    resource "terraform_data" "user" {
      provisioner "local-exec" {
        command     = "until [ -e renewed ]; do sleep 0.1; done"
        environment = { TOKEN = ephemeral.lab_lease.this.token }
      }
    }`);
    const plan = await workspace.plan();
    await workspace.write({ renewed: null, closed: null });
    await workspace.run("apply", plan.file);
    expect(await workspace.read("closed")).toBe("opened, renewed");
  },
);

test("Terraform generates configuration without defaults, and through the author's hook", async () => {
  const workspace = await attached("terraform", { lab });
  const imports = ["a", "b"].map(
    (name) => `import {\n provider = lab\n to = lab_file.${name}\n id = "${name}"\n}`,
  );
  await workspace.write({ a: "empty", b: "full", "main.tf": imports.join("\n") });
  await workspace.run("plan", "-generate-config-out=found.tf");
  expect((await workspace.read("found.tf")).match(/text += ".*"/g)).toEqual([
    expect.stringContaining("FULL"),
  ]);
});

test("an identity survives every kind of change under Terraform", async () => {
  const workspace = await attached("terraform", { lab });
  const resource = (type: string, name: string, instance = {}) => ({
    mode: "managed",
    type,
    name,
    provider: 'provider["example.com/t/lab"]',
    instances: [{ schema_version: 0, attributes: { name, text: "empty" }, ...instance }],
  });
  const identified = (name: string) =>
    resource("lab_file", name, { identity_schema_version: 1, identity: { name } });
  const resources = [
    resource("lab_file", "without"),
    resource("lab_file", "older", { identity_schema_version: 0, identity: { file: "older" } }),
    resource("lab_plain", "moved"),
    ...["updated", "replaced", "gone", "deleted"].map(identified),
  ];
  const existing = ["without", "older", "moved", "updated", "replaced", "deleted", "id", "found"];
  const blocks = ["without", "older", "moved", "gone", "created", "id", "found"].map(
    (name) => `resource "lab_file" "${name}" { name = "${name}" }`,
  );
  const config = `${blocks.join("\n")}
    resource "lab_file" "replaced" { name = "replacement" }
    resource "lab_file" "updated" {
      name = "updated"
      text = "new"
    }
    moved {
      from = lab_plain.moved
      to   = lab_file.moved
    }
    import {
      to = lab_file.id
      id = "id"
    }
    import {
      to       = lab_file.found
      identity = { name = "found" }
    }`;
  await workspace.write({
    ...Object.fromEntries(existing.map((name) => [name, "empty"])),
    "terraform.tfstate": JSON.stringify({ version: 4, serial: 1, lineage: "lab", resources }),
    "main.tf": config,
    "half.tf": `resource "lab_file" "half" {\n name = "half"\n text = "fail"\n}`,
  });

  const { output } = await workspace.run("apply", "-auto-approve");
  expect(output.match(/^Error: .*/gm), output).toEqual(["Error: Creating lab_file failed"]);
  const saved = (await workspace.stored()).resources.map(({ instances }) => instances[0]);
  expect(saved).toHaveLength(10);
  for (const { attributes, identity, identity_schema_version } of saved)
    expect([identity, identity_schema_version]).toEqual([{ name: attributes.name }, 1]);

  await workspace.write({ "half.tf": null, half: null });
  const plan = await workspace.run("plan", "-detailed-exitcode");
  expect(plan.exitCode, plan.output).toBe(0);
});

test("Ctrl-C reaches an action, whose progress came first and hid its secret", async () => {
  const workspace = await attached("terraform", { lab }, { TF_VAR_key: "k3y-m4terial" });
  await workspace.write(`
    variable "key" { ephemeral = true }
    action "lab_hang" "this" {
      config { key = var.key }
    }`);
  const running = workspace.start("apply", "-auto-approve", "-invoke=action.lab_hang.this");
  await running.waitForOutput("Waiting with (sensitive value)");
  running.process.kill("SIGINT");
  // The exit code is left out: Terraform may drop the stream before the provider's error arrives.
  const { output } = await running.result;
  expect(output).toContain("Interrupt received");
  expect(output).not.toContain("k3y-m4terial");
  await expect.poll(() => workspace.read("stopped"), { timeout: 60_000 }).toBe("k3y-m4terial");
});
