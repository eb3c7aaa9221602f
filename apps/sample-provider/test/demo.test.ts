import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const main = fileURLToPath(new URL("../demo/main.ts", import.meta.url));

async function runDemo(args: string[], interruptAt?: string) {
  const scratch = await mkdtemp(join(tmpdir(), "demo-"));
  onTestFinished(() => rm(scratch, { recursive: true, force: true }));
  const demo = spawn(process.execPath, ["--conditions=planwright-source", main, ...args], {
    env: { ...process.env, TMPDIR: scratch },
  });
  let output = "";
  for (const stream of [demo.stdout, demo.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
      if (interruptAt && output.includes(interruptAt) && !demo.killed) demo.kill("SIGINT");
    });
  }
  const [code] = await once(demo, "close");
  return { code, output, left: await readdir(scratch) };
}

test("the demo creates, updates, refreshes and destroys, and leaves nothing behind", async () => {
  const { code, output, left } = await runDemo([]);
  expect(output).toContain("Apply complete! Resources: 6 added, 0 changed, 0 destroyed.");
  expect(output).toMatch(/~ modified_on += ".*" -> \(known after apply\)/);
  expect(output).toContain("Apply complete! Resources: 0 added, 6 changed, 0 destroyed.");
  expect(output).toContain('"bob" -> "alice"');
  expect(output).toContain("Destroy complete! Resources: 6 destroyed.");
  expect({ code, left }).toEqual({ code: 0, left: [] });
});

test("the demo fails, and cleans up, without its CLI", async () => {
  const { code, output, left } = await runDemo(["no-such-cli"]);
  expect(output).toContain("no-such-cli");
  expect({ code, left }).toEqual({ code: 1, left: [] });
});

test("the demo fails, and cleans up, when interrupted", async () => {
  const { code, output, left } = await runDemo([], "Create everything");
  expect(output).toContain("The demo was interrupted.");
  expect({ code, left }).toEqual({ code: 1, left: [] });
});
