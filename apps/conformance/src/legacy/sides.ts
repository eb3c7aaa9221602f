import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Flatmap, impliedType } from "@planwright/legacy";
import type { tfplugin6 } from "@planwright/protocol";
import { launchPlugin, type ProviderClient } from "@planwright/protocol/client";
import { decodeMsgpack, encodeMsgpack, type Type, type Value } from "@planwright/types";
import { askOracle } from "../go.ts";
import { withEmptyBlocks } from "./core.ts";
import { type Answer, type Script, scriptedResource } from "./script.ts";
import type { ResourceSpec } from "./spec.ts";
import { entriesOf, objectOf } from "./values.ts";

/** One call of the provider protocol, for both sides. */
export interface Request {
  readonly index: number;
  readonly resource: ResourceSpec;
  readonly call: "validate" | "plan" | "apply" | "read" | "import" | "upgrade" | "data source";
  readonly script: Script;
  readonly prior?: Value;
  readonly config?: Value;
  readonly proposed?: Value;
  readonly planned?: Value;
  readonly private?: Uint8Array;
  /** For an upgrade: `prior` as an older release left it. */
  readonly stored?: {
    readonly version: number;
    readonly json?: string;
    readonly flatmap?: Flatmap;
  };
}

export interface Reply {
  readonly state: Value;
  readonly private: Uint8Array;
  readonly replace: readonly (readonly (string | number)[])[];
  readonly errors: readonly string[];
  readonly answers: readonly Answer[];
  readonly panic?: string;
}

const types = new WeakMap<ResourceSpec, Type>();

export function typeOf({ resource }: Pick<Request, "resource">): Type {
  const type =
    types.get(resource) ??
    impliedType(scriptedResource(resource, { script: { probes: [] }, answers: [] }));
  types.set(resource, type);
  return type;
}

function stateOf(request: Request, msgpack: Uint8Array = new Uint8Array()): Value {
  if (msgpack.length === 0) return null;
  return withEmptyBlocks(request.resource.fields, decodeMsgpack(msgpack, typeOf(request)));
}

export async function askGo(oracle: string, requests: readonly Request[]): Promise<Reply[]> {
  const base64 = (bytes: Uint8Array = new Uint8Array()) => Buffer.from(bytes).toString("base64");
  const lines = requests.map((request) => {
    const values = (["prior", "config", "proposed", "planned"] as const).map((name) => [
      name,
      base64(encodeMsgpack(request[name] ?? null, typeOf(request))),
    ]);
    return { ...request, ...Object.fromEntries(values), private: base64(request.private) };
  });
  const replies = await askOracle<
    Omit<Reply, "state" | "private"> & Record<"state" | "private", string | null>
  >(oracle, lines);
  return replies.map((reply, at) => ({
    ...reply,
    state: stateOf(requests[at] as Request, Buffer.from(reply.state ?? "", "base64")),
    private: Buffer.from(reply.private ?? "", "base64"),
  }));
}

const STAGE = impliedType({
  schema: {
    script: { type: "string", optional: true },
    answers: { type: "string", optional: true },
  },
});

/** Starts provider.ts with these resources, and talks to it as Terraform would. */
export async function startShim(specs: readonly ResourceSpec[]) {
  const folder = mkdtempSync(join(tmpdir(), "planwright-conformance-"));
  const file = join(folder, "specs.json");
  writeFileSync(file, JSON.stringify(specs));
  const { service, close } = await launchPlugin({
    executable: process.execPath,
    args: [
      "--conditions=planwright-source",
      fileURLToPath(new URL("provider.ts", import.meta.url)),
    ],
    env: { CONFORMANCE_SPECS: file },
  }).finally(() => rmSync(folder, { recursive: true }));
  await service.configureProvider({
    config: { msgpack: encodeMsgpack(objectOf({}), { kind: "object", attributes: {} }) },
  });

  const stage = async (script: Script): Promise<Answer[]> => {
    const config = objectOf({ id: null, script: JSON.stringify(script), answers: null });
    const { state } = await service.readDataSource({
      typeName: "oracle_stage",
      config: { msgpack: encodeMsgpack(config, STAGE) },
    });
    return JSON.parse(
      String(entriesOf(decodeMsgpack(state?.msgpack ?? new Uint8Array(), STAGE)).answers),
    );
  };
  const ask = async (request: Request): Promise<Reply> => {
    const scripted = request.call !== "validate";
    if (scripted) await stage(request.script);
    const { diagnostics, state, paths = [], data } = await send(service, request);
    return {
      state: stateOf(request, state?.msgpack),
      private: data ?? new Uint8Array(),
      replace: paths.map(({ steps }) =>
        steps.map(({ selector: { value } }) =>
          typeof value === "bigint" ? Number(value) : (value ?? ""),
        ),
      ),
      errors: diagnostics
        .filter(({ severity }) => severity === 1)
        .map((it) => `${it.summary}: ${it.detail}`),
      answers: scripted ? await stage(request.script) : [],
    };
  };
  return { ask, close };
}

interface Sent {
  readonly diagnostics: readonly tfplugin6.Diagnostic[];
  readonly state?: tfplugin6.DynamicValue | undefined;
  readonly data?: Uint8Array | undefined;
  readonly paths?: readonly tfplugin6.AttributePath[];
}

async function send(service: ProviderClient, request: Request): Promise<Sent> {
  const wire = (value: Value = null) => ({ msgpack: encodeMsgpack(value, typeOf(request)) });
  const common = {
    typeName: `oracle_case${request.index}`,
    config: wire(request.config),
    priorState: wire(request.prior),
  };
  switch (request.call) {
    case "validate":
      return { diagnostics: (await service.validateResourceConfig(common)).diagnostics };
    case "plan": {
      const reply = await service.planResourceChange({
        ...common,
        proposedNewState: wire(request.proposed),
        priorPrivate: request.private,
      });
      return {
        diagnostics: reply.diagnostics,
        state: reply.plannedState,
        data: reply.plannedPrivate,
        paths: reply.requiresReplace,
      };
    }
    case "apply": {
      const reply = await service.applyResourceChange({
        ...common,
        plannedState: wire(request.planned),
        plannedPrivate: request.private,
      });
      return { diagnostics: reply.diagnostics, state: reply.newState, data: reply.private };
    }
    case "read": {
      const reply = await service.readResource({
        ...common,
        currentState: common.priorState,
        private: request.private,
      });
      return { diagnostics: reply.diagnostics, state: reply.newState, data: reply.private };
    }
    case "import": {
      const reply = await service.importResourceState({ ...common, id: "imported" });
      const [found] = reply.importedResources;
      return { diagnostics: reply.diagnostics, state: found?.state, data: found?.private };
    }
    case "upgrade": {
      const { version = 0, json = "", flatmap } = request.stored ?? {};
      const reply = await service.upgradeResourceState({
        ...common,
        version: BigInt(version),
        rawState: { json: Buffer.from(json), flatmap },
      });
      return { diagnostics: reply.diagnostics, state: reply.upgradedState };
    }
    case "data source":
      return service
        .readDataSource(common)
        .then(({ diagnostics, state }) => ({ diagnostics, state }));
    default:
      return request.call satisfies never;
  }
}
