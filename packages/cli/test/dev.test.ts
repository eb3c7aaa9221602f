import { existsSync } from "node:fs";
import { createWorkspace } from "@planwright/testing";
import { startCommand } from "@planwright/testing/internal";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../src/files.ts";
import { fromSource, project, thingProvider } from "./support.ts";

const address = "example.com/acme/acme";
const greeting = (text) => ["src/words/greeting.ts", `export const greeting = ${text};`];

test.each([
  { cli: "terraform", flags: [] },
  { cli: "tofu", flags: ["--node"] },
])("$cli keeps one address across reloads and mistakes $flags", async ({ cli, flags }) => {
  const main = `import { greeting } from "./words/greeting.ts";
    ${thingProvider("text: s.string().default(greeting)")}`;
  const files = Object.fromEntries([["src/main.ts", main], greeting(`"first"`)]);
  const cwd = await project(files, { name: "acme", address });
  const dev = startCommand(process.execPath, [...fromSource, "dev", ...flags], { cwd });
  onTestFinished(() => void dev.process.kill());
  let printed = "";
  dev.process.stdout.on("data", (text) => (printed += text));
  await dev.waitForOutput(/TF_REATTACH_PROVIDERS=.*\n/);
  const reattach = /^export TF_REATTACH_PROVIDERS='(.*)'\n$/.exec(printed)[1];

  const env = { TF_REATTACH_PROVIDERS: reattach };
  const workspace = await createWorkspace({ cli, providers: {}, env });
  onTestFinished(() => workspace.dispose());
  await workspace.write(`
    terraform {
      required_providers { acme = { source = "${address}" } }
    }
    resource "acme_thing" "a" {}`);
  expect((await workspace.apply()).output).toContain(`text = "first"`);

  await writeFiles(cwd, [greeting(`"unfinished`)]);
  await dev.waitForOutput(/greeting.ts:1.*The provider is not running/s);
  await writeFiles(cwd, [greeting(`"second"`)]);
  await dev.waitForOutput(/not running.*The provider is ready/s);
  expect((await workspace.apply()).output).toContain(`"first" -> "second"`);

  dev.process.kill("SIGINT");
  const { exitCode, output } = await dev.result;
  expect(output.match(/TF_REATTACH_PROVIDERS|Ctrl-C/g)).toHaveLength(2);
  expect(existsSync(JSON.parse(reattach)[address].Addr.String)).toBe(false);
  expect(exitCode).toBe(0);
});
