import { runEngine } from "@planwright/plan/internal";
import { type Schema, toPlain } from "@planwright/schema/internal";
import { contextFor } from "../context.ts";
import {
  define,
  type NativeResource,
  type ProviderImplementation,
  typeName,
} from "../definition.ts";
import { identityFor, identitySchemaFor } from "../identity/define.ts";
import { type OptionNames, requireOptions } from "../known-options.ts";
import { checkedFormat } from "../private-data.ts";
import { acceptResult } from "../result.ts";
import { isLazy, rootFrom, SCHEMA_OPTIONS, withSchema } from "../schema-options.ts";
import { applyTimeout, withTimeouts } from "../timeouts.ts";
import { applyChange } from "./apply.ts";
import { moverFor, upgraderFor } from "./convert.ts";
import { configGeneratorFor } from "./generate-config.ts";
import type { ResourceImplementation } from "./implementation.ts";
import { importedNames, importerFor } from "./import.ts";
import type { ResourceDefinition, UntypedResourceOptions } from "./options.ts";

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
    plan: ({ config, prior, privateData, explain }, call) =>
      call.wait(() =>
        runEngine({
          root,
          config,
          prior,
          explain,
          provider: call,
          updatable: options.update !== undefined,
          modifyPlan:
            modifyPlan &&
            ((context) =>
              modifyPlan(contextFor(call, root, Object.assign(context, { privateData })))),
        }),
      ),
    apply: (request, call) => applyChange(root, options, request, call),
    read: async ({ state, privateData }, call) => {
      applyTimeout(call, "read", options.timeouts, state);
      const context = { state: toPlain(root, state, "state"), privateData };
      const found = await call.wait(() => options.read(contextFor(call, root, context)));
      return found === null
        ? null
        : acceptResult(call, root, found, { source: "read()", known: state, complete: false });
    },
    import: options.import === undefined ? undefined : importerFor(root, options.import, name),
    upgrade: upgraderFor(root, version, options.upgraders ?? {}, name),
    move: options.moves && moverFor(root, options.moves, name),
    identity:
      options.identity && identityFor(root, options.identity, importedNames(options.import), name),
    generateConfig: options.generateConfig && configGeneratorFor(root, options.generateConfig),
  };
}
