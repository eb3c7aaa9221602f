import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { hclLiteral } from "../src/acceptance/hcl.ts";
import { acceptanceTest } from "../src/index.ts";

const providers = { "hashicorp/random": await pinnedTool("terraform-provider-random@3.9.0") };
const id = (body) => `resource "random_id" "a" {\n${body}\n}\n`;
const data = (body) => `resource "terraform_data" "a" {\n${body}\n}\n`;

test.each(["terraform", "tofu"])("%s: passing steps, ending on a wrong config", async (cli) => {
  const afterDestroy = vi.fn();
  await acceptanceTest({
    cli,
    providers,
    afterDestroy,
    steps: [
      {
        config: `${id("byte_length = 4")} output "big" { value = 9007199254740993 }`,
        actions: { "random_id.a": "create" },
        planned: { "random_id.a": { byte_length: 4, prefix: null } },
        unknown: { "random_id.a": ["id", "hex", "dec", "b64_std", "b64_url"] },
        values: { "random_id.a": { hex: /^[0-9a-f]{8}$/ }, "random_id.b": null },
        outputs: { big: 9007199254740993n },
        imports: ["random_id.a"],
      },
      { config: id(""), error: `"byte_length" is required, but no definition was found` },
    ],
  });
  expect(afterDestroy).toHaveBeenCalledOnce();
});

test.each([
  {
    name: "wrong plan",
    step: {
      config: data("input = 1"),
      actions: {},
      unknown: { "terraform_data.a": ["id"], b: [] },
    },
    message:
      /b: not in the plan.*expected no-op, planned create.*found at \[id, output\].*will be created/s,
  },
  {
    name: "rounded number",
    step: {
      config: `output "n" { value = 9007199254740993 }`,
      outputs: { n: 9007199254740992 },
    },
    message: "output.n: expected 9007199254740992, found 9007199254740993",
  },
  {
    name: "permanent diff",
    step: { config: `output "n" { value = uuid() }` },
    message: /plan after apply is not empty.*Changes to Outputs/s,
  },
  { name: "no error", step: { config: "", error: "boom" }, message: "this error was expected" },
  { name: "other error", step: { config: "x", error: "boom" }, message: "not with the expected" },
  {
    name: "lossy import",
    step: {
      config: id(`byte_length = 4\nkeepers = { a = "b" }`),
      imports: { "random_id.a": { ignore: ["hex"] } },
    },
    message: "random_id.a.keepers: expected { a: 'b' }, found null",
  },
])("fails on: $name", async ({ name, step, message }) => {
  let directory = "";
  const before = ({ workspace }) => {
    directory = workspace.directory;
  };
  const run = acceptanceTest({ providers, steps: [{ ...step, name, before }] });
  await expect(run).rejects.toThrow(`Step 1 (${name}) failed`);
  await expect(run).rejects.toThrow(message);
  expect(existsSync(directory)).toBe(false);
});

test.each(["terraform", "tofu"])("%s: ignore does not excuse a replacing import", async (cli) => {
  const config = id(`byte_length = 4\nkeepers = { a = "b" }`);
  const steps = [{ config, imports: { "random_id.a": { ignore: ["keepers"] } } }];
  await expect(acceptanceTest({ cli, providers, steps })).rejects.toThrow(
    "The plan after importing replaces:\n  random_id.a: because of [keepers]",
  );
});

test.each(["terraform", "tofu"])("%s reads any text back from hclLiteral", async (cli) => {
  const controls = String.fromCharCode(...Array(32).keys());
  const text = `${controls}\x7f\\b \\\b "\${a} $\${a} %{if} %%{ $ \u2028 😀`;
  const value = { [text]: [text], for: 1 };
  const config = `output "o" { value = ${hclLiteral(value)} }`;
  await acceptanceTest({ cli, providers, steps: [{ config, outputs: { o: value } }] });
});

test("clean-up goes back to the last files and providers that applied", async () => {
  const other = { "hashicorp/random": await pinnedTool("terraform-provider-null@2.1.2") };
  const afterDestroy = vi.fn();
  const steps = [
    { config: id("byte_length = 4") },
    { providers: other, files: { "broken.tf": "x" }, error: "block definition" },
  ];
  await acceptanceTest({ providers, steps, afterDestroy });
  expect(afterDestroy).toHaveBeenCalledOnce();
});

test("a failed clean-up keeps the state and does not hide the first failure", async () => {
  const config = data("lifecycle { prevent_destroy = true }");
  const steps = [{ config, values: { "terraform_data.a": { input: "x" } } }];
  const { message } = await acceptanceTest({ providers, steps }).catch((error) => error);
  expect(message).toMatch(/^Step 1 failed.*expected "x", found null.*Clean-up failed.*destroyed/s);
  const directory = /state is in (\S+)\. /.exec(message)[1];
  expect(existsSync(`${directory}/terraform.tfstate`)).toBe(true);
  await rm(dirname(directory), { recursive: true });
});

test("a misspelt expectation is refused before anything runs", async () => {
  await expect(acceptanceTest({ providers, steps: [{ action: {} }] })).rejects.toThrow(
    'Step 1 has no option "action"',
  );
  const imports = { "a.b": { identiy: true } };
  await expect(acceptanceTest({ providers, steps: [{ imports }] })).rejects.toThrow(
    'The import of a.b has no option "identiy"',
  );
});
