import {
  decodeSchemaResponse,
  type ProviderService,
  type RpcContext,
  type RpcResponse,
} from "@planwright/protocol";
import type { Child } from "./child.ts";
import { type Diagnostics, diagnosticsOf, isError } from "./diagnostics.ts";
import { disagreement } from "./disagreement.ts";
import { CONCEPTS, concepts, type DescribingRpc, namesBy, namesIn } from "./routes.ts";

type Schemas = RpcResponse<"getProviderSchema">;
type Capabilities = NonNullable<Schemas["serverCapabilities"]>;

/** The calls that list what both sides offer. Where both have a name, `own` wins. */
export function describingRpcs(
  own: ProviderService,
  child: Child,
): Pick<ProviderService, DescribingRpc> {
  async function schemas(context: RpcContext): Promise<Schemas> {
    const reply = await own.getProviderSchema({} as never, context);
    const mine = reply instanceof Uint8Array ? decodeSchemaResponse(reply) : reply;
    return merged(mine, async () => {
      const theirs = await (await child.start(context.signal)).schema();
      if (theirs.diagnostics.some(isError)) return { diagnostics: theirs.diagnostics };
      const maps = Object.values(CONCEPTS).map((key) => [key, { ...theirs[key], ...mine[key] }]);
      const sharesMeta = hasMembers(mine.providerMeta) && hasMembers(theirs.providerMeta);
      return {
        ...Object.fromEntries(maps),
        providerMeta: hasMembers(mine.providerMeta) ? mine.providerMeta : theirs.providerMeta,
        serverCapabilities: capabilitiesOf(mine, theirs),
        diagnostics: [
          ...theirs.diagnostics,
          ...disagreement("provider", mine.provider, theirs.provider, child.executable),
          ...(sharesMeta
            ? disagreement(
                "provider_meta",
                mine.providerMeta,
                theirs.providerMeta,
                child.executable,
              )
            : []),
        ],
      };
    });
  }

  return {
    getProviderSchema: (_request, context) => schemas(context),

    // An old child has no metadata, but every child has a schema.
    async getMetadata(_request, context) {
      const all = await schemas(context);
      const names = namesBy((concept) => Object.keys(all[CONCEPTS[concept]] ?? {}));
      const lists = concepts.map((concept) => [
        concept,
        [...names[concept]].map((name) => ({
          [concept === "functions" ? "name" : "typeName"]: name,
        })),
      ]);
      const { serverCapabilities, diagnostics } = all;
      return { ...Object.fromEntries(lists), serverCapabilities, diagnostics };
    },

    async getResourceIdentitySchemas(request, context) {
      const mine = await own.getResourceIdentitySchemas(request, context);
      return merged(mine, async () => {
        const { service, ifImplemented } = await child.start(context.signal);
        const theirs = await ifImplemented(service.getResourceIdentitySchemas({}, context));
        // A port without an identity must not inherit one that it would never fill in.
        const { resources } = namesIn(await own.getMetadata({} as never, context));
        const passed = Object.entries(theirs?.identitySchemas ?? {}).filter(
          ([name]) => !resources.has(name),
        );
        const identitySchemas = { ...Object.fromEntries(passed), ...mine.identitySchemas };
        return { identitySchemas, diagnostics: theirs?.diagnostics };
      });
    },

    // OpenTofu lets a provider's functions depend on its configuration.
    async getFunctions(request, context) {
      const mine = await own.getFunctions(request, context);
      return merged(mine, async () => {
        const { service, ifImplemented } = await child.ready(context.signal);
        const theirs = await ifImplemented(service.getFunctions({}, context));
        const functions = { ...theirs?.functions, ...mine.functions };
        return { functions, diagnostics: theirs?.diagnostics };
      });
    },
  };
}

/** `mine` with the fields that `merge` gives, and the diagnostics of both. */
async function merged<Reply extends { diagnostics?: Diagnostics }>(
  mine: Reply,
  merge: () => Promise<{ diagnostics?: Diagnostics }>,
): Promise<Reply> {
  if (mine.diagnostics?.some(isError)) return mine;
  const more = await merge().catch((thrown) => ({ diagnostics: diagnosticsOf(thrown) }));
  const diagnostics = [...(mine.diagnostics ?? []), ...(more.diagnostics ?? [])];
  return { ...mine, ...more, diagnostics };
}

/**
 * The mux stands in for a child that lacks destroy plans, moves or the optional schema call. Only
 * the CLI can stand in for generating configuration, and it does so for all types or for none.
 */
function capabilitiesOf(mine: Schemas, theirs: Schemas): Capabilities {
  const ported = mine.resourceSchemas ?? {};
  const passed = Object.keys(theirs.resourceSchemas ?? {}).filter((name) => !(name in ported));
  const generates = (side: Schemas, types: readonly string[]) =>
    types.length === 0 || side.serverCapabilities?.generateResourceConfig === true;
  return {
    ...mine.serverCapabilities,
    generateResourceConfig: generates(mine, Object.keys(ported)) && generates(theirs, passed),
  };
}

function hasMembers(schema: Schemas["providerMeta"]): boolean {
  return Boolean(schema?.block?.attributes?.length || schema?.block?.blockTypes?.length);
}
