import { mkdtemp, realpath, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createService } from "@planwright/provider/internal";
import { onTestFinished, vi } from "vitest";
import { mustRun } from "../../../scripts/test/exec.ts";
import { writeFiles } from "../src/files.ts";
import { main } from "../src/main.ts";
import { readSchemaAndBehavior } from "../src/schema/load.ts";

export const packageDirectory = fileURLToPath(new URL("..", import.meta.url));

/** Node's arguments to run the command from its source. */
export const fromSource = ["--conditions=planwright-source", join(packageDirectory, "src/bin.ts")];

/** Runs the command in this process. `output` holds both streams. */
export async function planwright(directory, args, env = {}) {
  const lines = [];
  const spies = ["log", "error"].map((method) =>
    vi.spyOn(console, method).mockImplementation((line) => lines.push(line)),
  );
  const [cwd, execArgv] = [process.cwd(), process.execArgv];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  process.chdir(directory);
  process.execArgv = [fromSource[0]];
  try {
    return { code: await main(args), output: lines.join("\n") };
  } finally {
    vi.unstubAllEnvs();
    process.chdir(cwd);
    process.execArgv = execArgv;
    for (const spy of spies) spy.mockRestore();
  }
}

export async function temporaryDirectory() {
  const directory = await realpath(await mkdtemp(join(tmpdir(), "pw-")));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  return directory;
}

/** A project that imports this package's own dependencies. */
export async function project(files, settings = { name: "acme" }, version = "1.0.0") {
  const directory = await temporaryDirectory();
  const manifest = JSON.stringify({ type: "module", version, planwright: settings });
  await writeFiles(directory, Object.entries({ "package.json": manifest, ...files }));
  await symlink(join(packageDirectory, "node_modules"), join(directory, "node_modules"));
  return directory;
}

/** An entry file with no SDK above the protocol. `schema` is an expression for its response. */
export function bareProvider(schema = "{ provider: { block: {} } }") {
  return `import { servePlugin } from "@planwright/protocol";
await servePlugin({ name: "acme", service: { getProviderSchema: async () => (${schema}) } });
`;
}

/** An entry file with the resource `acme_thing`. The arguments are source text. */
export function thingProvider(attributes, options = "") {
  return `import { defineProvider, requiresReplace, s, serve } from "@planwright/provider";
const acme = defineProvider({ name: "acme" });
const thing = acme.resource("thing", {
  schema: { ${attributes} },
  create: ({ planned }) => planned,
  read: ({ state }) => state,
  delete() {},
  ${options}
});
await serve(acme, [thing]);
`;
}

/** What a release of these definitions would record, read with no process. */
export async function snapshotOf(provider, definitions) {
  const { service } = createService(provider, definitions);
  const context = { signal: new AbortController().signal };
  const ask = async (name, request) => ({
    diagnostics: [],
    ...(await service[name](request, context)),
  });
  const { schema, behavior } = await readSchemaAndBehavior({
    getProviderSchema: (request) => ask("getProviderSchema", request),
    getResourceIdentitySchemas: (request) => ask("getResourceIdentitySchemas", request),
    callFunction: (request) => ask("callFunction", request),
  });
  return JSON.parse(JSON.stringify({ schema, behavior }));
}

/** A key ring of its own, with one key that needs the passphrase "secret". */
export async function keyRing(algorithm) {
  const env = { GNUPGHOME: await temporaryDirectory() };
  const options = { env: { ...process.env, ...env } };
  onTestFinished(() => mustRun(["gpgconf", "--kill", "gpg-agent"], options));
  await writeFiles(env.GNUPGHOME, [["gpg-agent.conf", "s2k-count 65536\ndefault-cache-ttl 0\n"]]);
  const flags = ["--batch", "--pinentry-mode=loopback", "--passphrase=secret"];
  const key = "release@example.com";
  await mustRun(["gpg", ...flags, "--quick-generate-key", key, algorithm, "sign"], options);
  return { ...env, GPG_FINGERPRINT: key, GPG_PASSPHRASE: "secret" };
}
