import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { pinnedTool } from "../../../../scripts/tools/pinned.mjs";
import type { Suite } from "../suite.ts";
import { ADDRESS, busyBoxRoot, emulatedArm, type Machine, VERSION } from "./machines.ts";
import { findTool, mustRun } from "./run.ts";
import { type Api, startApi, startNameServer } from "./servers.ts";

const inRepository = (path: string) =>
  fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

const MACHINES = { linux_amd64: busyBoxRoot, linux_arm64: emulatedArm };

export const run: Suite = async () => {
  if (process.platform !== "linux" || process.arch !== "x64" || process.getuid?.() !== 0)
    throw new Error("The suite platforms needs Linux x64, and root for chroot.");
  const workflows = [
    ".github/workflows/ci.yml",
    "packages/cli/template/github/workflows/release.yml",
  ];
  await mustRun([findTool(["actionlint"], "conda-forge"), ...workflows.map(inRepository)]);

  const scratch = await mkdtemp(join(tmpdir(), "platforms-"));
  const [api, nameServer] = [await startApi(scratch), await startNameServer()];
  const differences: string[] = [];
  const notes: string[] = [];
  try {
    await release(scratch);
    for (const [target, prepare] of Object.entries(MACHINES)) {
      const zip = join(scratch, `terraform-provider-random_${VERSION}_${target}.zip`);
      for (const cli of ["terraform", "tofu"]) {
        const machine = await prepare({ folder: join(scratch, `${target}-${cli}`), cli, zip, api });
        await exercise(machine, api).then(
          () => notes.push(`${target} works under ${cli}`),
          (error) => differences.push(`${target} under ${cli}: ${error.message}`),
        );
      }
    }
  } finally {
    for (const server of [api, nameServer]) server.close();
    await rm(scratch, { recursive: true });
  }
  return { cases: notes.length + differences.length, differences, notes };
};

async function release(project: string): Promise<void> {
  // QEMU runs a program for this machine as it is, so one old provider serves both targets.
  const executables = { "old-random": await pinnedTool("terraform-provider-random@2.3.0") };
  const entry = fileURLToPath(new URL("provider.ts", import.meta.url));
  const manifest = { version: VERSION, planwright: { name: "random", entry, executables } };
  await writeFile(join(project, "package.json"), JSON.stringify(manifest));
  const glibc = process.env.ARM64_GLIBC ? [`--glibc=${process.env.ARM64_GLIBC}`] : [];
  const command = ["--conditions=planwright-source", inRepository("packages/cli/src/bin.ts")];
  const flags = ["--no-sign", "--out=.", `--target=${Object.keys(MACHINES)}`, ...glibc];
  const output = await mustRun([process.execPath, ...command, "release", ...flags], {
    cwd: project,
  });
  if (output.includes("Warning")) throw new Error(output);
}

/** Installs, applies and plans again. Then a create is interrupted, and another's CLI is killed. */
async function exercise({ arch, hosts, workspace, cli }: Machine, api: Api): Promise<void> {
  const succeed = async (...args: string[]) => {
    const { code, output } = await cli(...args, "-no-color").result;
    assert.equal(code, 0, output);
  };
  const note = (name: string, host = hosts[0], hangs = false) => `
    resource "random_note" "${name}" {
      url   = "https://${host}:${api.port}/${name}"
      text  = random_id.it.hex
      hangs = ${hangs}
    }`;
  const write = (...more: string[]) =>
    writeFile(
      join(workspace, "main.tf"),
      `terraform {
         required_providers { random = { source = "${ADDRESS}" } }
       }
       resource "random_id" "it" { byte_length = 4 }
       ${[...hosts.map((host, index) => note(`n${index}`, host)), ...more].join("")}`,
    );

  api.notes.clear();
  await write();
  await succeed("init");
  await succeed("apply", "-auto-approve");
  assert.deepEqual(
    [...api.notes.values()].map(({ text, agent }) => [text.length, ...agent.slice(0, 2)]),
    hosts.map(() => [8, arch, VERSION]),
  );
  await succeed("plan", "-detailed-exitcode");

  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    await write(note(signal, hosts[0], true));
    const running = cli("apply", "-auto-approve");
    const hanging = () => api.notes.get(`/${signal}-hangs`);
    await until("the create to begin", hanging).finally(() => running.process.kill(signal));
    await running.result;
    await until("the provider to exit", () => !isRunning(hanging()?.agent[2]));
    if (signal === "SIGTERM")
      assert.match(await readFile(join(workspace, "terraform.tfstate"), "utf8"), /"SIGTERM"/);
  }
}

async function until(what: string, isDone: () => unknown): Promise<void> {
  for (const start = Date.now(); !isDone(); await delay(100))
    if (Date.now() - start > 180_000) throw new Error(`Waited three minutes for ${what}.`);
}

/** An orphan that has exited stays a zombie where no init process collects it. */
function isRunning(pid: string | undefined): boolean {
  const stat = `/proc/${pid}/stat`;
  return existsSync(stat) && !/\) Z /.test(readFileSync(stat, "utf8"));
}
