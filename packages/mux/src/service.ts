import type { ProviderService, RpcContext, RpcRequest } from "@planwright/protocol";
import type { ProviderImplementation } from "@planwright/provider/internal";
import type { Child, SetupRpc } from "./child.ts";
import { describingRpcs } from "./describe.ts";
import { diagnosticsOf, isError, withoutRepeats } from "./diagnostics.ts";
import { forward, forwardStream, isStream } from "./forward.ts";
import { type Names, namesIn, ROUTES, type RoutedRpc } from "./routes.ts";
import { withChildDefaults } from "./settings.ts";

/** One service out of two. `own` answers for the names that it defines, and `child` for the rest. */
export function muxService(
  own: ProviderService,
  provider: ProviderImplementation,
  child: Child,
): ProviderService {
  let names: Promise<Names> | undefined;
  const ownNames = (context: RpcContext) => {
    // Unlike the schema, the metadata loads no definition.
    names ??= own.getMetadata({} as never, context).then(namesIn);
    return names;
  };

  const route = (rpc: RoutedRpc) => {
    const [concept, field] = ROUTES[rpc];
    const isOwn = async (request: never, context: RpcContext) =>
      (await ownNames(context))[concept].has(request[field]);
    if (isStream(rpc)) {
      return async function* (request: never, context: RpcContext) {
        if (await isOwn(request, context)) yield* own[rpc](request, context);
        else yield* forwardStream(child, rpc, request, context);
      };
    }
    return async (request: never, context: RpcContext) =>
      (await isOwn(request, context))
        ? own[rpc](request, context)
        : forward(child, rpc, request, context);
  };

  const askOwn = (rpc: SetupRpc, request: RpcRequest<SetupRpc>, context: RpcContext) =>
    rpc === "validateProviderConfig"
      ? own[rpc](request as never, context)
      : withChildDefaults(request as never, provider, child, context).then(
          (settled) => own[rpc](settled, context),
          (thrown) => ({ diagnostics: diagnosticsOf(thrown) }),
        );

  const setUp = (rpc: SetupRpc) => async (request: RpcRequest<SetupRpc>, context: RpcContext) => {
    const { diagnostics = [] } = await askOwn(rpc, request, context);
    if (diagnostics.some(isError)) return { diagnostics };
    // While nothing is ported, any use of the provider is a use of the child.
    const needed = Object.values(await ownNames(context)).every(({ size }) => size === 0);
    const fromChild = await child.setUp(rpc, request, { needed, ...context }).catch(diagnosticsOf);
    return { diagnostics: withoutRepeats(diagnostics, fromChild) };
  };

  const routed = (Object.keys(ROUTES) as RoutedRpc[]).map((rpc) => [rpc, route(rpc)]);
  return {
    ...(Object.fromEntries(routed) as Pick<ProviderService, RoutedRpc>),
    ...describingRpcs(own, child),
    validateProviderConfig: setUp("validateProviderConfig"),
    configureProvider: setUp("configureProvider"),

    async stopProvider(request, context) {
      const [mine, theirs] = await Promise.all([own.stopProvider(request, context), child.stop()]);
      return { Error: [mine.Error, theirs].filter(Boolean).join("\n") };
    },

    // Only the first chunk names the store.
    async writeStateBytes(chunks, context) {
      const rest = chunks[Symbol.asyncIterator]();
      const first = await rest.next();
      async function* all() {
        for (let next = first; !next.done; next = await rest.next()) yield next.value;
      }
      return (await ownNames(context)).stateStores.has(first.value?.meta?.typeName)
        ? own.writeStateBytes(all(), context)
        : forward(child, "writeStateBytes", all(), context);
    },
  };
}
