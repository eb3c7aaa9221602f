import { create, type DescMethod, type DescService } from "@bufbuild/protobuf";
import { createClient, type Transport } from "@connectrpc/connect";
import { Provider as Provider5 } from "../gen/tfplugin5_pb.ts";
import { type DynamicValue, DynamicValueSchema, Provider } from "../gen/tfplugin6_pb.ts";
import type { RpcName } from "../service.ts";
import type { ProviderClient } from "./calls.ts";

const PROTOCOL_5_NAMES: Partial<Record<RpcName, string>> = {
  getProviderSchema: "GetSchema",
  validateProviderConfig: "PrepareProviderConfig",
  validateResourceConfig: "ValidateResourceTypeConfig",
  validateDataResourceConfig: "ValidateDataSourceConfig",
  configureProvider: "Configure",
  stopProvider: "Stop",
};

/** The only responses whose fields differ. They are read as protocol 5 and copied by name. */
const PROTOCOL_5_RESPONSES: Partial<Record<RpcName, DescMethod>> = {
  getProviderSchema: Provider5.method.getSchema,
  validateProviderConfig: Provider5.method.prepareProviderConfig,
};

type Options = { signal?: AbortSignal | undefined };
type Call = (request: unknown, options: Options) => unknown;

export function createProviderClient(
  transport: Transport,
  protocolVersion: 5 | 6,
  explain: (error: unknown, rpc: string, signal?: AbortSignal) => Promise<unknown>,
): ProviderClient {
  const service = protocolVersion === 6 ? Provider : protocol5As6();
  const calls = createClient(service, transport) as Record<string, Call>;
  const wrap = (rpc: DescMethod) => {
    const call = calls[rpc.localName] as Call;
    if (rpc.methodKind === "server_streaming") {
      return async function* (request: unknown, { signal }: Options = {}) {
        // Leaving the loop early has to cancel the call.
        const left = new AbortController();
        const either = signal ? AbortSignal.any([signal, left.signal]) : left.signal;
        try {
          yield* call(request, { signal: either }) as AsyncIterable<unknown>;
        } catch (error) {
          throw await explain(error, rpc.name, signal);
        } finally {
          left.abort();
        }
      };
    }
    return async (request: unknown, { signal }: Options = {}) => {
      try {
        return asProtocol6(rpc, (await call(request, { signal })) as Reply);
      } catch (error) {
        throw await explain(error, rpc.name, signal);
      }
    };
  };
  const methods = Provider.methods.map((rpc) => [rpc.localName, wrap(rpc)]);
  return Object.fromEntries(methods) as ProviderClient;
}

/** Protocol 6's calls, addressed by protocol 5's names. */
function protocol5As6(): DescService {
  const methods = Provider.methods.map((rpc) => ({
    ...rpc,
    parent: Provider5,
    name: PROTOCOL_5_NAMES[rpc.localName as RpcName] ?? rpc.name,
    output: (PROTOCOL_5_RESPONSES[rpc.localName as RpcName] ?? rpc).output,
  }));
  return { ...Provider5, methods };
}

type Reply = { $typeName: string; preparedConfig?: DynamicValue };

function asProtocol6(rpc: DescMethod, reply: Reply): Reply {
  const converted = create(rpc.output, reply as never);
  if (!reply.preparedConfig) return converted;
  return { ...converted, preparedConfig: create(DynamicValueSchema, reply.preparedConfig) };
}
