import { defineProvider, type Provider } from "@planwright/provider";
import { implementationOf, providerFrom } from "@planwright/provider/internal";
import { mapEntries } from "@planwright/types/internal";
import { changeToConfigure } from "./diff/apply.ts";
import type { Awaitable, Context } from "./resource/definition.ts";
import { openData } from "./resource/handlers.ts";
import { modelOf } from "./resource/model.ts";
import { contextOf } from "./resource/outcome.ts";
import { checkOptions, checkSchema, type Lacking, refuse } from "./schema/check.ts";
import { compileBlock } from "./schema/compile.ts";
import type { ValidateRawConfigFunc } from "./schema/raw-config.ts";
import type { ResourceData } from "./schema/resource-data.ts";
import type { SchemaMap } from "./schema/schema.ts";
import { toNode } from "./schema/to-node.ts";

/** What `configureContextFunc` gets first. */
export interface ConfigureContext extends Context {
  /** The version of Terraform or OpenTofu. */
  readonly terraformVersion: string;
  /** Shows a warning, and goes on. */
  readonly warn: (summary: string, options?: { readonly detail?: string }) => void;
}

/** What `legacyProvider` takes: Go's `schema.Provider`, without its maps of types. */
export interface LegacyProviderOptions<S extends SchemaMap = SchemaMap, Meta = unknown> {
  /** The last part of the source address. */
  readonly name: string;
  /** What each type's name starts with. By default `name`, with underscores for hyphens. */
  readonly typePrefix?: string;
  readonly schema?: S;
  /** The schema of a module's `provider_meta` block, which `d.getProviderMeta()` gives. */
  readonly providerMetaSchema?: SchemaMap;
  readonly validateRawProviderConfigFuncs?: readonly ValidateRawConfigFunc<NoInfer<S>>[];
  /** Its result is every handler's `meta`. As in Go, an argument that is still unknown reads as zero. */
  readonly configureFunc?: (d: ResourceData<NoInfer<S>>) => Awaitable<Meta>;
  /** The same, with a context. */
  readonly configureContextFunc?: (
    ctx: ConfigureContext,
    d: ResourceData<NoInfer<S>>,
  ) => Awaitable<Meta>;
}

const OPTIONS = [
  "name",
  "typePrefix",
  "schema",
  "providerMetaSchema",
  "validateRawProviderConfigFuncs",
  "configureFunc",
  "configureContextFunc",
];

const LACKING: Lacking = {
  resourcesMap: "define each with legacyResource(), and pass them to serve()",
  dataSourcesMap: "define each with legacyDataSource(), and pass them to serve()",

  configureProvider: "use configureContextFunc, or defineProvider() to handle unknown arguments",
  metaReset: "Terraform no longer calls it, so remove it",
};

/** Defines a provider in the manner of `helper/schema`. Native resources get its `meta` as `client`. */
export function legacyProvider<const S extends SchemaMap = Record<never, never>, Meta = undefined>(
  options: LegacyProviderOptions<S, Meta>,
): Provider<Meta> {
  const { name, typePrefix } = implementationOf(
    defineProvider({ name: options.name, typePrefix: options.typePrefix }),
  );
  const owner = `provider ${name}`;
  checkOptions(owner, options, OPTIONS, LACKING);
  const {
    schema = {},
    providerMetaSchema,
    validateRawProviderConfigFuncs,
    configureFunc,
    configureContextFunc,
  } = options as unknown as LegacyProviderOptions;
  if (configureFunc && configureContextFunc)
    refuse(owner, "configureFunc and configureContextFunc cannot both be set");
  const model = modelOf(owner, { schema }, "provider", validateRawProviderConfigFuncs);
  if (providerMetaSchema) checkSchema(`${owner}.providerMetaSchema`, providerMetaSchema);
  return providerFrom({
    name,
    typePrefix,
    root: model.root,
    meta: providerMetaSchema && toNode(compileBlock(providerMetaSchema), {}),
    defaults: () =>
      mapEntries(
        "object",
        model.fields.fields,
        ({ options }) => options.default ?? options.defaultFunc?.(),
      ),
    validate: async (config, call) => model.validate?.(config, call, {}),
    async configure(config, call, terraformVersion) {
      call.messageIsSummary = true;
      const change = changeToConfigure(model.fields, config);
      // A secret may have come from the environment, through a default.
      call.remember(model.root, change.diff.wanted);
      const { d } = openData(model, call, { prior: null, change, raw: { config } });
      const warn: ConfigureContext["warn"] = (summary, { detail = "" } = {}) => {
        call.diagnostics.push({ severity: "warning", summary, detail });
      };
      const context = { ...contextOf(call), terraformVersion, warn };
      return {
        client: await call.wait(() =>
          configureFunc ? configureFunc(d) : configureContextFunc?.(context, d),
        ),
      };
    },
  });
}
