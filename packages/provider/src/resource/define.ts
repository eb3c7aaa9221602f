import {
  checkProviderSettings,
  type OptionNames,
  requireOptions,
  type Schema,
} from "@planwright/schema/internal";
import {
  define,
  type NativeResource,
  type ProviderImplementation,
  typeName,
} from "../definition/definition.ts";
import { isLazy, rootFrom, SCHEMA_OPTIONS, withSchema } from "../definition/schema-options.ts";
import { checkedFormat } from "../handler/private-data.ts";
import { acceptResult } from "../handler/result.ts";
import { withTimeouts } from "../handler/timeouts.ts";
import { identityFor, identitySchemaFor } from "../identity/define.ts";
import { checkResets } from "./api-choices.ts";
import { applyChange } from "./apply.ts";
import { moverFor, upgraderFor } from "./convert.ts";
import { configGeneratorFor } from "./generate-config.ts";
import type { ResourceImplementation } from "./implementation.ts";
import { importedNames, importerFor } from "./import.ts";
import { mapReply } from "./map-result.ts";
import type { ResourceDefinition, UntypedResourceOptions } from "./options.ts";
import { planResource } from "./plan.ts";
import { readState } from "./read.ts";
import { acceptingFormerNames, withFormerNames } from "./renamed.ts";
import { savedResource } from "./saved-state.ts";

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
  mapResult: true,
};

export function defineResource(
  provider: ProviderImplementation,
  shortName: string,
  options: UntypedResourceOptions,
): ResourceDefinition<Schema> & NativeResource {
  const name = typeName(provider, shortName);
  const { identity } = options;
  const definition = {
    ...define(
      "resource",
      name,
      () => acceptingFormerNames(implement(provider, name, options)),
      isLazy(options),
    ),
    identity: identity?.schema ?? null,
    loadIdentity: identity && (() => identitySchemaFor(identity, name)),
    importable: options.import !== undefined,
  };
  return withSchema(definition, options);
}

function implement(
  provider: ProviderImplementation,
  name: string,
  options: UntypedResourceOptions,
): ResourceImplementation {
  const owner = `the resource ${name}`;
  requireOptions(`The resource ${name}`, options, OPTIONS, ["create", "read", "delete"]);
  const root = withTimeouts(rootFrom(options, "resource", owner), options.timeouts, owner);
  const { modifyPlan, version = 0 } = options;
  checkProviderSettings(root, provider.root, owner);
  checkResets(root, options.update === undefined, owner);
  const stored = withFormerNames(root);
  const resource = savedResource(root, options.update !== undefined);
  return {
    root,
    version,
    privateDataFormat: checkedFormat(options.privateDataFormat, owner),
    behavior: () => ({
      declared: root,
      updatable: options.update !== undefined,
      import: typeof options.import === "string" ? options.import : options.import && true,
      upgraders: Object.keys(options.upgraders ?? {}).map(Number),
      planCode: modifyPlan ? ["modifyPlan"] : [],
    }),
    plan: (request, call) => planResource(root, options, request, call),
    apply: (request, call) => applyChange(resource, options, request, call),
    read: (request, call) => readState(resource, options, request, call),
    import: options.import === undefined ? undefined : importerFor(root, options.import, name),
    listed: async (plain, call) =>
      acceptResult(call, root, await mapReply(root, options, plain, null, call), "list()"),
    upgrade: upgraderFor(stored, version, options.upgraders ?? {}, name),
    move: options.moves && moverFor(stored, options.moves, name),
    identity:
      options.identity && identityFor(root, options.identity, importedNames(options.import), name),
    generateConfig:
      options.generateConfig && configGeneratorFor(root, options.generateConfig.bind(options)),
  };
}
