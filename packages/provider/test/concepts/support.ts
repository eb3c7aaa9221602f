import { spawn } from "node:child_process";
import { launchPlugin } from "@planwright/protocol/client";
import { rootOf, toPlain } from "@planwright/schema/internal";
import { createWorkspace } from "@planwright/testing";
import { configValue, encode } from "@planwright/testing/internal";
import { onTestFinished } from "vitest";
import type { Definition, Provider, Schema } from "../../src/index.ts";
import { createService, decodeValue } from "../../src/internal.ts";

const fromSource = "--conditions=planwright-source";

export const wire = (schema: Schema, plain: unknown) =>
  encode(rootOf(schema), configValue(rootOf(schema), plain));

export const plain = (schema: Schema, value) =>
  toPlain(rootOf(schema), decodeValue(rootOf(schema), value), "open");

export const messages = (diagnostics = []) =>
  diagnostics.map(({ summary, detail }) => [summary, detail].filter(Boolean).join(": "));

export async function collected<Part>(stream: AsyncIterable<Part>) {
  const parts: Part[] = [];
  for await (const part of stream) parts.push(part);
  return parts;
}

/** A provider's service with no transport, whose methods need no context. */
export async function serviceOf(
  provider: Pick<Provider, "load">,
  definitions: Definition[],
  config = wire({}, {}),
) {
  const { service, close } = createService(provider, definitions);
  const methods = Object.entries(service).map(([name, method]) => [
    name,
    (request = {}, signal = new AbortController().signal) => method(request, { signal }),
  ]);
  const client = Object.fromEntries(methods);
  await client.configureProvider({ config });
  return Object.assign(client, { close });
}

/** A provider process, reached through gRPC. */
export async function launched(entry: string) {
  const plugin = await launchPlugin({ executable: process.execPath, args: [fromSource, entry] });
  onTestFinished(() => plugin.close());
  return plugin.service;
}

/**
 * A workspace whose providers, given as entry files by name, run in debug mode. Each then starts
 * once, and not several times in every command.
 */
export async function attached(cli: string, entries: Record<string, string>, variables = {}) {
  const sources = Object.entries(entries).map(([name, entry]) => [`example.com/t/${name}`, entry]);
  const workspace = await createWorkspace({ cli, providers: Object.fromEntries(sources) });
  onTestFinished(() => workspace.dispose());
  const announced = await Promise.all(
    sources.map(([address, entry]) => debugged(entry, address, workspace.directory)),
  );
  const env = {
    ...variables,
    TF_REATTACH_PROVIDERS: JSON.stringify(Object.assign({}, ...announced)),
  };
  return {
    ...workspace,
    start: (...args: string[]) => workspace.start([...args, "-no-color"], { env }),
    run: (command: string, ...args: string[]) =>
      workspace.run([command, "-no-color", ...args], { env }),
    apply: () => workspace.apply({ env }),
    plan: () => workspace.plan({ env }),
    stored: async () => JSON.parse(await workspace.read("terraform.tfstate")),
  };
}

function debugged(entry: string, address: string, cwd: string) {
  const args = [fromSource, entry, "--debug", "--address", address];
  const child = spawn(process.execPath, args, { cwd });
  onTestFinished(() => void child.kill());
  return new Promise((resolve, reject) => {
    let output = "";
    const hear = (chunk) => {
      output += chunk;
      const json = /TF_REATTACH_PROVIDERS='(.*)'/.exec(output)?.[1];
      if (json) resolve(JSON.parse(json));
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    child.on("close", () => reject(new Error(`${entry} ended:\n${output}`)));
  });
}
