import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tfplugin6 } from "@planwright/protocol";
import { expect, onTestFinished, test } from "vitest";
import { docBlocks, docExample } from "../../../../docs/test/examples.ts";
import { isUnknown, s } from "../../src/index.ts";
import { attached, collected, launched, messages, plain, wire } from "./support.ts";

const example = (page: string) => docExample(`docs/${page}.md`, 0);
const hcl = (page: string) => docBlocks(`docs/${page}.md`, "hcl")[0].code;

const shared = {
  urls: "functions",
  scratch: "ephemeral-resources",
  keys: "write-only",
  agents: "provider-meta",
};

/** Applies the pages' examples, and checks those that both CLIs have. */
async function applied(cli: string, pages: Record<string, string>, files = {}) {
  const entries = Object.entries(pages).map(([name, page]) => [name, example(page)]);
  const workspace = await attached(cli, Object.fromEntries(entries), {
    TF_VAR_key: "k3y-m4terial",
  });
  const fileOf = (page: string) => (page === "list-resources" ? "notes.tfquery.hcl" : `${page}.tf`);
  const configs = Object.values(pages).map((page) => [fileOf(page), hcl(page)]);
  await workspace.write({ ...Object.fromEntries(configs), ...files });
  const { output } = await workspace.apply();

  const state = await workspace.stored();
  expect(state.outputs.url.value).toBe("https://example.com/tours/new%20york");
  expect(state.outputs.user_agent.value).toBe("agents network/0");
  expect(output).toContain("ephemeral.scratch_directory.work: Clos");
  expect((await readdir(workspace.directory)).join()).not.toContain("scratch-");
  expect(await workspace.read("deploy.key")).toBe("k3y-m4terial");
  expect(JSON.stringify(state)).not.toContain("k3y-m4terial");
  return { workspace, output, state };
}

test("the examples run under OpenTofu", async () => {
  const { workspace } = await applied("tofu", shared);
  expect((await workspace.run("plan", "-detailed-exitcode")).exitCode).toBe(0);
});

test("the examples run under Terraform", async () => {
  const { workspace, output, state } = await applied(
    "terraform",
    { ...shared, disk: "identity", notes: "list-resources", backup: "actions" },
    { "assets/logo": "", "settings.json": "{}", "inbox/a": "first", "inbox/b": "second" },
  );
  expect(output).toContain("Copied settings.json");
  expect(await workspace.read("settings.json.bak")).toBe("{}");
  const directory = state.resources.find(({ type }) => type === "disk_directory").instances[0];
  expect(directory.identity).toEqual({ parent: ".", name: "assets" });

  const query = await workspace.run("query", "-generate-config-out=notes.tf");
  expect(query.exitCode, query.output).toBe(0);
  expect(await workspace.read("notes.tf")).toMatch(/text += "second"/);
  const plan = await workspace.run("plan");
  expect(plan.output).toContain("2 to import, 0 to add, 0 to change, 0 to destroy");
});

async function temporaryDirectory() {
  const directory = await mkdtemp(join(tmpdir(), "planwright-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  return directory;
}

test("the deferral example defers, through gRPC", async () => {
  const service = await launched(example("deferral"));
  await service.configureProvider({ config: wire({}, {}) });
  const schema = { path: s.string(), text: s.string().computed() };
  const path = join(await temporaryDirectory(), "report");
  const read = (deferralAllowed: boolean) =>
    service.readDataSource({
      typeName: "builds_report",
      config: wire(schema, { path }),
      clientCapabilities: { deferralAllowed },
    });

  const deferred = await read(true);
  expect(deferred.diagnostics).toEqual([]);
  expect(deferred.deferred.reason).toBe(tfplugin6.Deferred_Reason.ABSENT_PREREQ);
  expect(isUnknown(plain(schema, deferred.state).text)).toBe(true);
  expect(messages((await read(false)).diagnostics)).toEqual([
    expect.stringMatching(/has not written its report yet.*cannot defer it.*-target/s),
  ]);

  await writeFile(path, "passed");
  const done = await read(true);
  expect(done.deferred).toBeUndefined();
  expect(plain(schema, done.state)).toEqual({ path, text: "passed" });
});

test("the state store example keeps and locks states, through gRPC", async () => {
  const service = await launched(example("state-stores"));
  const typeName = "shelf_files";
  const at = { typeName, stateId: "team/default" };
  const config = wire({ directory: s.string() }, { directory: await temporaryDirectory() });
  expect(Object.keys((await service.getProviderSchema({})).stateStoreSchemas)).toEqual([typeName]);
  await service.configureProvider({ config: wire({}, {}) });
  expect((await service.validateStateStoreConfig({ typeName, config })).diagnostics).toEqual([]);
  const capabilities = { chunkSize: 65_536n };
  expect(await service.configureStateStore({ typeName, config, capabilities })).toMatchObject({
    capabilities,
  });
  const read = () => collected(service.readStateBytes(at));
  expect(await read()).toMatchObject([{ totalLength: 0n, diagnostics: [] }]);

  const { lockId } = await service.lockState({ ...at, operation: "apply" });
  expect(messages((await service.lockState(at)).diagnostics)[0]).toContain("cannot be locked");

  const state = Buffer.from(Array.from({ length: 150_000 }, (_, index) => index % 251));
  const write = async (starts: number[]) => {
    async function* chunks() {
      for (const start of starts) {
        const bytes = state.subarray(start, start + 65_536);
        const range = { start: BigInt(start), end: BigInt(start + bytes.length - 1) };
        yield { meta: start === 0 ? at : undefined, bytes, range, totalLength: 150_000n };
      }
    }
    return messages((await service.writeStateBytes(chunks())).diagnostics).join();
  };
  expect(await write([0, 65_536, 131_072])).toBe("");
  expect(await write([0, 65_536])).toContain("131072 of 150000 bytes arrived. Nothing was written");
  expect(await write([0, 131_072, 65_536])).toContain("out of order");
  expect(await write([])).toContain("did not name a state");

  const chunks = await read();
  expect(chunks.map(({ range, totalLength }) => [range.start, range.end, totalLength])).toEqual([
    [0n, 65_535n, 150_000n],
    [65_536n, 131_071n, 150_000n],
    [131_072n, 149_999n, 150_000n],
  ]);
  expect(Buffer.concat(chunks.map(({ bytes }) => bytes)).equals(state)).toBe(true);

  expect((await service.unlockState({ ...at, lockId: "other" })).diagnostics).toHaveLength(1);
  expect((await service.unlockState({ ...at, lockId })).diagnostics).toEqual([]);
  expect((await service.getStates({ typeName })).stateIds).toEqual([at.stateId]);
  await service.deleteState(at);
  expect((await service.getStates({ typeName })).stateIds).toEqual([]);
});
