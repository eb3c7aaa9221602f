import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createWorkspace } from "@planwright/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "faults-"));
const dropping = createServer((socket) => socket.once("data", () => socket.destroy()));
const patiently = { timeout: 120_000, interval: 50 };

beforeAll(async () => {
  const planwright = {
    name: "faulty",
    entry: here("fixtures/faulty.ts"),
    address: "example.com/planwright/faulty",
  };
  writeFileSync(join(scratch, "package.json"), JSON.stringify({ type: "module", planwright }));
  execFileSync(
    process.execPath,
    ["--conditions=planwright-source", here("../../cli/src/bin.ts"), "build", "--project", scratch],
    { stdio: "pipe" },
  );
  await once(dropping.listen(0, "127.0.0.1"), "listening");
});

afterAll(() => {
  dropping.close();
  rmSync(scratch, { recursive: true, force: true });
});

const runtimes = {
  executable: join(scratch, "dist", "terraform-provider-faulty"),
  node: { entry: here("fixtures/faulty.ts"), conditions: ["planwright-source"] },
};

async function start(cli, runtime, nohup = false) {
  const home = mkdtempSync(join(scratch, "run-"));
  const [remote, sockets] = ["remote", "sockets"].map((name) => join(home, name));
  for (const directory of [remote, sockets]) mkdirSync(directory);
  const env = {
    REMOTE: remote,
    PLUGIN_UNIX_SOCKET_DIR: sockets,
    DROPPING_URL: `http://127.0.0.1:${dropping.address().port}`,
  };
  const underNohup = join(home, cli);
  writeFileSync(underNohup, `#!/bin/sh\nexec nohup ${cli} "$@"\n`, { mode: 0o755 });
  const workspace = await createWorkspace({
    cli: nohup ? underNohup : cli,
    providers: { "example.com/planwright/faulty": runtimes[runtime] },
    env,
  });
  onTestFinished(() => workspace.dispose());
  const objects = () =>
    Object.fromEntries(
      readdirSync(remote)
        .filter((name) => !name.endsWith(".waiting"))
        .map((name) => [name, JSON.parse(readFileSync(join(remote, name), "utf8"))]),
    );
  const saved = async () => {
    const { resources } = JSON.parse(await workspace.read("terraform.tfstate"));
    return resources.flatMap(({ instances }) => instances);
  };
  const waiting = (name) =>
    vi.waitFor(
      () => Number(readFileSync(join(remote, `${name}.waiting`), "utf8")) || expect.fail(),
      patiently,
    );
  return { workspace, remote, sockets, objects, saved, waiting };
}

const faults = ["thrown", "dropped", "rejection", "uncaught", "timeout", "interrupt"];
const changing = (value) => `
  resource "faulty_thing" "it" {
    for_each = toset(${JSON.stringify(value.names)})
    name     = each.key
    first    = "${value.text}"
    second   = "${value.text}"
    timeouts {
      create = var.hurry && startswith(each.key, "timeout") ? "300ms" : null
      update = var.hurry && startswith(each.key, "timeout") ? "300ms" : null
      delete = each.key == "timeout-delete" ? "2s" : null
    }
  }
  variable "hurry" { default = false }`;

describe.each([
  ["terraform", "executable"],
  ["tofu", "executable"],
  ["terraform", "node"],
])("under %s, as %s", (cli, runtime) => {
  test("after any fault in the middle of any change, the state is true and the next apply converges", async () => {
    const { workspace, objects, saved, waiting } = await start(cli, runtime);
    const named = (...operations) =>
      operations.flatMap((operation) => faults.map((fault) => `${fault}-${operation}`));
    await workspace.write(changing({ names: named("update", "delete"), text: "old" }));
    await workspace.apply();

    await workspace.write(changing({ names: named("create", "update"), text: "new" }));
    const args = ["apply", "-no-color", "-auto-approve", "-parallelism=30", "-var=hurry=true"];
    const running = workspace.start(args, { env: { FAULTS: "1" }, ownProcessGroup: true });
    for (const operation of ["create", "update", "delete"]) {
      for (const fault of ["interrupt", "timeout"]) await waiting(`${fault}-${operation}`);
    }
    // Errors are printed only at the end, so this waits out the longest timeout before Ctrl-C.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    process.kill(-running.process.pid, "SIGINT");
    const { exitCode, output } = await running.result;

    expect(exitCode).toBe(1);
    const count = (text) => output.split(text).length - 1;
    expect([count("Error: Timed out"), count("HTTP 500")]).toEqual([3, 3]);
    expect(count("Error: Cancelled") + count("Error: Uncaught exception")).toBe(6);
    expect(output).not.toMatch(/panic|did not respond|inconsistent/);
    const instances = await saved();
    expect(
      Object.fromEntries(
        instances.map(({ attributes: { timeouts: _, ...rest } }) => [rest.name, rest]),
      ),
    ).toEqual(objects());
    expect(objects()["thrown-update"]).toMatchObject({ first: "new", second: "old" });
    expect(objects()["rejection-create"]).toMatchObject({ first: "new", second: "new" });
    const tainted = instances
      .filter(({ status }) => status === "tainted")
      .map(({ index_key }) => index_key);
    expect(tainted.sort()).toEqual(
      named("create")
        .filter((name) => name !== "rejection-create")
        .sort(),
    );

    await workspace.apply();
    expect((await workspace.plan()).empty).toBe(true);
    expect(
      Object.values(objects())
        .map(({ name, first, second }) => [name, first, second])
        .sort(),
    ).toEqual(
      named("create", "update")
        .map((name) => [name, "new", "new"])
        .sort(),
    );
  });

  test.each([
    { event: "SIGTERM", last: "interrupt-5", exitCode: 1, says: "Error: Cancelled" },
    { event: "SIGHUP", last: "gated-5", exitCode: 0, says: "5 added" },
    { event: "process.exit", last: "exit-5", exitCode: 1, says: "called process.exit(3)" },
  ])("$event during five creates saves all five", async ({ event, last, exitCode, says }) => {
    const { workspace, remote, saved, waiting } = await start(cli, runtime, event === "SIGHUP");
    const others = event === "SIGHUP" ? "gated" : "interrupt";
    const names = [...[1, 2, 3, 4].map((number) => `${others}-${number}`), last];
    await workspace.write(changing({ names, text: "a" }));
    const running = workspace.start(["apply", "-no-color", "-auto-approve"], {
      env: { FAULTS: "1" },
      ownProcessGroup: true,
    });
    for (const name of names) await waiting(name);
    if (event.startsWith("SIG")) process.kill(-running.process.pid, event);
    writeFileSync(join(remote, "gate.waiting"), "");

    expect(await running.result).toMatchObject({
      exitCode,
      unwrapped: expect.stringContaining(says),
    });
    expect((await saved()).map(({ attributes }) => attributes.id).sort()).toEqual(names.sort());
  });

  test("the log has no secret, however it is printed, and a stack names its line", async () => {
    const { workspace } = await start(cli, runtime);
    await workspace.write(`
      provider "faulty" { token = "SECRET-token" }
      resource "faulty_talker" "it" {
        password = "SECRET-'password\\""
        login    = { key = "SECRET-line\\nSECRET-another" }
      }`);
    const { output } = await workspace.apply({ env: { TF_LOG_PROVIDER: "trace" } });
    expect(output).not.toContain("SECRET");
    const source = readFileSync(here("fixtures/faulty.ts"), "utf8").split("\n");
    const line = source.findIndex((each) => each.includes('"traced"')) + 1;
    expect(output).toMatch(new RegExp(`Error: traced\n.*fixtures/faulty.ts:${line}\\b`));
    for (const way of ["console.log", "console.error", "stderr", "createLogger", "reply"])
      expect(output).toMatch(new RegExp(`: ${way}[^]{0,400}\\(sensitive value\\)`));
  });

  test("a killed CLI leaves no provider process and no socket", async () => {
    const { workspace, sockets, waiting } = await start(cli, runtime);
    await workspace.write(changing({ names: ["interrupt"], text: "a" }));
    const running = workspace.start(["apply", "-auto-approve"], { env: { FAULTS: "1" } });
    const pid = await waiting("interrupt");
    expect(readdirSync(sockets)).not.toEqual([]);
    running.process.kill("SIGKILL");
    await vi.waitFor(() => {
      expect(readdirSync(sockets)).toEqual([]);
      // An orphan that has exited stays a zombie where no init process collects it.
      const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], {
        encoding: "utf8",
      }).stdout.trim();
      expect(state).toMatch(/^(Z.*)?$/);
    }, patiently);
  });
});
