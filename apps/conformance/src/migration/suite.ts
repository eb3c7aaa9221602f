// Takes a Go provider through `migrate` and `verify`, ported faithfully and with each planted mistake.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startSampleApi } from "@planwright/sample-api";
import { createWorkspace, type Workspace } from "@planwright/testing";
import { buildGo } from "../go.ts";
import type { Suite } from "../suite.ts";
import { MISTAKES, type Mode } from "./mistakes.ts";
import {
  build,
  edited,
  type Files,
  migrate,
  planwright,
  type Result,
  switchedOn,
  withHandlers,
} from "./project.ts";

const ADDRESS = "example.com/crew/crew";
const TOKEN = "token-of-the-suite";
const SECRETS = new RegExp(`${TOKEN}|correct horse|battery staple|${btoa("correct horse")}`);
const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** One sample API for each use, so that no case meets another's objects. */
async function withApi<T>(use: (env: Record<string, string>) => Promise<T>): Promise<T> {
  const api = await startSampleApi({ token: TOKEN });
  return use({ CREW_ENDPOINT: api.url, CREW_TOKEN: TOKEN }).finally(() => api.close());
}

/** The sandbox's first step, applied. */
async function withWorkspace<T>(
  executable: string,
  env: Record<string, string>,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const workspace = await createWorkspace({
    cli: "terraform",
    providers: { [ADDRESS]: executable },
    env,
  });
  try {
    const read = (name: string) => readFile(folder(`sandbox/${name}`), "utf8");
    await workspace.write({
      "main.tf": await read("main.tf"),
      "values.tf": await read("values.tf"),
    });
    await workspace.apply();
    return await use(workspace);
  } finally {
    await workspace.dispose();
  }
}

/** Stores the role as the provider's first version did. */
async function downgrade({ directory }: Workspace): Promise<void> {
  const path = join(directory, "terraform.tfstate");
  const state = JSON.parse(await readFile(path, "utf8"));
  const [role] = state.resources.find(
    ({ name, mode }: Record<string, string>) => name === "ada" && mode === "managed",
  ).instances;
  const { can_login: login, ...rest } = role.attributes;
  Object.assign(role, { schema_version: 0, attributes: { ...rest, login } });
  await writeFile(path, JSON.stringify(state));
}

function verify(old: string, port: string, mode: Mode, ...more: string[]): Promise<Result> {
  return withApi((env) => {
    const run = (...args: string[]) =>
      planwright(tmpdir(), ["verify", old, port, ...args, ...more], env);
    if (mode === "apply")
      return run(`--apply=${folder("sandbox")}`, "--api=CREW_ENDPOINT", "--yes");
    if (mode === "go-tests") return run(`--go-tests=${folder("go")}`, "--yes");
    if (mode === "plain") return run();
    return withWorkspace(old, env, async (workspace) => {
      await downgrade(workspace);
      return run(`--workspace=${workspace.directory}`);
    });
  });
}

/** A port whose provider block has a constant, as earlier releases of `migrate` wrote it. */
function realmsUsed(port: string): Promise<string[]> {
  return withApi((env) =>
    withWorkspace(port, { ...env, CREW_REALM: "other" }, async () => {
      const reply = await fetch(`${env.CREW_ENDPOINT}/_test/requests`);
      const requests = (await reply.json()) as { path: string }[];
      return [...new Set(requests.map(({ path }) => path.split("/")[1] ?? ""))];
    }),
  );
}

export const run: Suite = async ({ cases: most = MISTAKES.length }) => {
  const old = await buildGo(new URL("go", import.meta.url), "terraform-provider-crew");
  const scratch = await mkdtemp(join(tmpdir(), "planwright-migration-"));
  const project = join(scratch, "from-source");
  const differences: string[] = [];
  let cases = 0;
  const judge = (name: string, holds: boolean, output: string) => {
    cases++;
    if (!holds || SECRETS.test(output)) differences.push(`${name}:\n${output}`);
    console.error(`  ${holds ? "ok" : "FAILED"}: ${name}`);
  };
  const expect = (name: string, { code, output }: Result, wanted: number, ...patterns: RegExp[]) =>
    judge(name, code === wanted && patterns.every((each) => each.test(output)), output);
  const check = async (files: Files, mode: Mode, ...more: string[]) =>
    verify(old, await build(project, files), mode, ...more);

  try {
    const probed = await migrate(old, join(scratch, "from-plans"));
    const unfinished = await build(join(scratch, "from-plans"), switchedOn(probed), []);
    const stubs = await verify(old, unfinished, "plain");
    expect(
      "files from plans fail on their stubs, in machine code too",
      stubs,
      3,
      /stub: delete of crew_role/,
    );
    judge(
      "files from plans have the schema and the defaults",
      !/schema: |creating it/.test(stubs.output),
      stubs.output,
    );

    const generated = await migrate(old, project, `--source=${folder("go")}`);
    expect("the front alone passes", await check(generated, "workspace"), 0, /Skipped 4 types/);
    const ported = await withHandlers(generated);
    const faithful = switchedOn(ported);
    const port = await build(project, faithful);
    expect(
      "the faithful port passes by itself",
      await verify(old, port, "plain"),
      0,
      /not compared: .*delete/,
    );
    expect(
      "it passes with a workspace",
      await verify(old, port, "workspace"),
      0,
      /compared: .*upgraders, read/,
    );
    for (const cli of ["terraform", "tofu"]) {
      const result = await verify(old, port, "apply", `--cli=${cli}`);
      expect(
        `it passes a sandbox under ${cli}`,
        result,
        0,
        /compared: .*read, create, update, delete, import.*requests/,
      );
    }
    expect("it passes the Go tests", await verify(old, port, "go-tests"), 0, /4 Go tests/);

    const withConstant = (files: Files) =>
      edited(
        files,
        "provider.ts",
        'defaultFunc: envDefaultFunc("CREW_REALM", "main")',
        'default: "main"',
      );
    const realms = await realmsUsed(
      await build(project, withConstant(switchedOn(ported, /\/\/ (export \{ roleResource .*)/))),
    );
    judge(
      "both sides follow the old provider's variable",
      realms.join() === "other",
      `Realms: ${realms}`,
    );
    const alone = edited(faithful, "main.ts", /^ *passThrough\(.*/m, "");
    expect(
      "it passes without the mux",
      await check(alone, "plain"),
      0,
      /compared: schema, defaults of .*realm/,
    );
    expect(
      "without the mux, the constant fails",
      await check(withConstant(alone), "plain"),
      3,
      /only the old provider reads CREW_REALM/,
    );

    const mistakes = MISTAKES.slice(0, most);
    for (const { name, mode, type, file, edit, reported } of mistakes) {
      expect(
        `mistake: ${name}`,
        await check(edited(faithful, file, ...edit), mode, `--type=${type}`),
        3,
        reported,
      );
    }
    return { cases, differences, notes: [`${mistakes.length} of the cases are planted mistakes.`] };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
};
