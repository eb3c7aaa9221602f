import type { Definition, Provider } from "@planwright/provider";
import {
  type Call,
  checkedFormat,
  define,
  implementationOf,
  moverFor,
  type NativeResource,
  type ResourceImplementation,
  typeName,
  withOptions,
} from "@planwright/provider/internal";
import type { Value } from "@planwright/types";
import { changeToConfigure } from "../diff/apply.ts";
import { checkOptions, type Lacking } from "../schema/check.ts";
import type { SchemaMap } from "../schema/schema.ts";
import { forTerraform } from "../values/reconcile.ts";
import { behaviorOf } from "./behavior.ts";
import type {
  LegacyDataSourceOptions,
  LegacyResourceDefinition,
  LegacyResourceOptions,
} from "./definition.ts";
import { handlerNames, openData, requireRunner } from "./handlers.ts";
import { identityFor, identityModelOf } from "./identity.ts";
import { type Model, modelOf, withTimeoutsOf } from "./model.ts";
import { applierFor, importerFor, readerFor } from "./operations.ts";
import { reportingAsGo } from "./outcome.ts";
import { plannerFor } from "./plan.ts";
import { configuredTimeouts } from "./timeouts.ts";
import { upgraderFor } from "./upgrade.ts";

const DATA_SOURCE_OPTIONS = [
  "schema",
  "description",
  "deprecationMessage",
  "timeouts",
  "schemaVersion",
  ...handlerNames("read"),
];
const RESOURCE_OPTIONS = [
  ...DATA_SOURCE_OPTIONS,
  ...(["create", "update", "delete"] as const).flatMap(handlerNames),
  ...[
    "exists",
    "customizeDiff",
    "importer",
    "identity",
    "resourceBehavior",
    "validateRawResourceConfigFuncs",
    "migrateState",
    "stateUpgraders",
    "moves",
    "privateDataFormat",
  ],
];

const LACKING: Lacking = {
  schemaFunc: "give the function as schema",
  useJSONNumber: "no number is ever rounded, so remove it",
  enableLegacyTypeSystemPlanErrors: "take the resource native for strict plans",
  enableLegacyTypeSystemApplyErrors: "take the resource native for strict results",
};

/** Defines the managed resource `PREFIX_name` in the manner of `helper/schema`. `meta` is the provider's client. */
export function legacyResource<const S extends SchemaMap, Meta>(
  provider: Provider<Meta>,
  name: string,
  options: LegacyResourceOptions<S, Meta>,
): LegacyResourceDefinition {
  const type = typeName(implementationOf(provider), name);
  const build = () => implement(type, options as unknown as LegacyResourceOptions);
  const { identity } = options as unknown as LegacyResourceOptions;
  const definition: NativeResource = {
    ...withOptions(define("resource", type, build, typeof options.schema === "function"), options),
    loadIdentity: identity && (() => identityModelOf(type, identity)),
  };
  return { ...definition, schema: options.schema };
}

function implement(type: string, options: LegacyResourceOptions): ResourceImplementation {
  checkOptions(type, options, RESOURCE_OPTIONS, LACKING);
  checkOptions(`${type}.importer`, options.importer ?? {}, ["state", "stateContext"]);
  checkOptions(`${type}.resourceBehavior`, options.resourceBehavior ?? {}, ["mutableIdentity"], {
    providerDeferred: "take the resource native for deferral",
  });
  const model: Model = {
    ...modelOf(type, options, "resource", options.validateRawResourceConfigFuncs),
    identity: options.identity && identityModelOf(type, options.identity),
  };
  const byId = importerFor(type, model, options);
  const importer = byId && reportingAsGo(byId);
  return {
    root: model.root,
    validate: model.validate,
    version: options.schemaVersion ?? 0,
    legacy: true,
    privateDataFormat: checkedFormat(options.privateDataFormat, type),
    behavior: () => behaviorOf(model, options),
    plan: reportingAsGo(plannerFor(model, options.customizeDiff)),
    apply: reportingAsGo(applierFor(type, model, options)),
    read: reportingAsGo(readerFor(type, model, options)),
    import: importer,
    identity: model.identity && identityFor(type, model.identity, options, importer),
    upgrade: reportingAsGo(upgraderFor(type, model, options)),
    move: options.moves && moverFor(model.root, options.moves, type),
  };
}

/** Defines the data source `PREFIX_name` in the manner of `helper/schema`. `meta` is the provider's client. */
export function legacyDataSource<const S extends SchemaMap, Meta>(
  provider: Provider<Meta>,
  name: string,
  options: LegacyDataSourceOptions<S, Meta>,
): Definition {
  const type = typeName(implementationOf(provider), name);
  const build = () => {
    checkOptions(type, options, DATA_SOURCE_OPTIONS, LACKING);
    const model = modelOf(type, options, "result");
    const run = requireRunner(type, options as unknown as LegacyResourceOptions, "read");
    const read = async (config: Value, call: Call): Promise<Value> => {
      const change = changeToConfigure(model.fields, config);
      const timeouts = configuredTimeouts(model.timeouts, config);
      const { d, state } = openData(model, call, {
        prior: null,
        change,
        raw: { config },
        timeouts,
      });
      await run(d, call);
      return withTimeoutsOf(model, forTerraform(model.fields, state()), config);
    };
    return {
      root: model.root,
      validate: model.validate,
      read: reportingAsGo(read),
      version: options.schemaVersion ?? 0,
    };
  };
  return withOptions(
    define("data source", type, build, typeof options.schema === "function"),
    options,
  );
}
