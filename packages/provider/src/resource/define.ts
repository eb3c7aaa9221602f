import { type EngineRequest, type Plan, runEngine } from "@planwright/plan/internal";
import {
  type OptionNames,
  requireOptions,
  type Schema,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import {
  define,
  type NativeResource,
  type ProviderImplementation,
  typeName,
} from "../definition/definition.ts";
import { isLazy, rootFrom, SCHEMA_OPTIONS, withSchema } from "../definition/schema-options.ts";
import { contextFor, plainObject } from "../handler/context.ts";
import { checkedFormat } from "../handler/private-data.ts";
import { applyTimeout, withTimeouts } from "../handler/timeouts.ts";
import { identityFor, identitySchemaFor } from "../identity/define.ts";
import type { Call } from "../service/call.ts";
import { applyChange } from "./apply.ts";
import { moverFor, upgraderFor } from "./convert.ts";
import { configGeneratorFor } from "./generate-config.ts";
import type { PlanRequest, ReadRequest, ResourceImplementation } from "./implementation.ts";
import { importedNames, importerFor } from "./import.ts";
import type { ResourceDefinition, UntypedResourceOptions } from "./options.ts";
import { afterRead, type SavedResource, savedResource } from "./saved-state.ts";
import { markRecorded, unrecordedIn } from "./unrecorded.ts";

const OPTIONS: OptionNames<UntypedResourceOptions> = {
  ...SCHEMA_OPTIONS,
  create: true,
  read: true,
  update: true,
  delete: true,
  modifyPlan: true,
  import: true,
  timeouts: true,
  version: true,
  upgraders: true,
  moves: true,
  privateDataFormat: true,
  identity: true,
  generateConfig: true,
};

export function defineResource(
  provider: ProviderImplementation,
  shortName: string,
  options: UntypedResourceOptions,
): ResourceDefinition<Schema> & NativeResource {
  const name = typeName(provider, shortName);
  const { identity } = options;
  const definition = {
    ...define("resource", name, () => implement(name, options), isLazy(options)),
    identity: identity?.schema ?? null,
    loadIdentity: identity && (() => identitySchemaFor(identity, name)),
    importable: options.import !== undefined,
  };
  return withSchema(definition, options);
}

function implement(name: string, options: UntypedResourceOptions): ResourceImplementation {
  const owner = `the resource ${name}`;
  requireOptions(`The resource ${name}`, options, OPTIONS, ["create", "read", "delete"]);
  const root = withTimeouts(rootFrom(options, "resource", owner), options.timeouts, owner);
  const { modifyPlan, version = 0 } = options;
  const resource = savedResource(root, options.update !== undefined);
  return {
    root,
    version,
    privateDataFormat: checkedFormat(options.privateDataFormat, owner),
    behavior: () => ({
      updatable: options.update !== undefined,
      import: typeof options.import === "string" ? options.import : options.import && true,
      upgraders: Object.keys(options.upgraders ?? {}).map(Number),
      planCode: modifyPlan ? ["modifyPlan"] : [],
    }),
    plan: (request, call) => planChange(root, options, request, call),
    apply: (request, call) => applyChange(resource, options, request, call),
    read: (request, call) => readState(resource, options, request, call),
    import: options.import === undefined ? undefined : importerFor(root, options.import, name),
    upgrade: upgraderFor(root, version, options.upgraders ?? {}, name),
    move: options.moves && moverFor(root, options.moves, name),
    identity:
      options.identity && identityFor(root, options.identity, importedNames(options.import), name),
    generateConfig:
      options.generateConfig && configGeneratorFor(root, options.generateConfig.bind(options)),
  };
}

function planChange(
  root: SchemaNode,
  options: UntypedResourceOptions,
  request: PlanRequest,
  call: Call,
): Promise<Plan> {
  const { config, prior, privateData, explain } = request;
  // The second plan of a replacement still carries the old object's private data.
  if (prior === null) markRecorded(root, null, privateData);
  const modifyPlan: EngineRequest["modifyPlan"] =
    options.modifyPlan &&
    ((context) =>
      options.modifyPlan?.(contextFor(call, root, Object.assign(context, { privateData }))));
  const updatable = options.update !== undefined;
  const unrecorded = unrecordedIn(privateData);
  return call.wait(() =>
    runEngine({ root, config, prior, provider: call, modifyPlan, updatable, unrecorded, explain }),
  );
}

async function readState(
  resource: SavedResource,
  options: UntypedResourceOptions,
  { state, privateData }: ReadRequest,
  call: Call,
): Promise<Value> {
  const { root } = resource;
  applyTimeout(call, "read", options.timeouts, state);
  const context = contextFor(call, root, { state: plainObject(root, state, "state"), privateData });
  return afterRead(resource, call, await call.wait(() => options.read(context)), state);
}
