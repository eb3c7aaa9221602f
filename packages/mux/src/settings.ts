import type { RpcContext, RpcRequest } from "@planwright/protocol";
import type { ProviderImplementation, WireValue } from "@planwright/provider/internal";
import { wireType } from "@planwright/schema/internal";
import {
  decodeJson,
  decodeMsgpack,
  encodeMsgpack,
  getOwn,
  type Type,
  type Value,
} from "@planwright/types";
import type { Child } from "./child.ts";
import { isError, Refusal } from "./diagnostics.ts";

type Request = RpcRequest<"configureProvider">;

/**
 * The request with the child's defaults for the arguments that the user left out. They can come from
 * variables that only the child knows of, and two sides with different settings could act on two
 * different servers. Protocol 5 returns them from a validation, and protocol 6 not at all.
 */
export async function withChildDefaults(
  request: Request,
  { root }: ProviderImplementation,
  child: Child,
  { signal }: RpcContext,
): Promise<Request> {
  const { config } = request;
  const type = wireType(root);
  const written = Object.entries(argumentsIn(config, type));
  if (written.every(([, value]) => value !== null)) return request;

  const { service } = await child.startForRun(signal);
  const { preparedConfig, diagnostics } = await service.validateProviderConfig(
    { config },
    { signal },
  );
  if (diagnostics.some(isError)) throw new Refusal(diagnostics.filter(isError));
  if (!preparedConfig) return request;
  const prepared = argumentsIn(preparedConfig, type);
  const entries = Object.fromEntries(
    written.map(([name, value]) => [name, value ?? getOwn(prepared, name) ?? null]),
  );
  const msgpack = encodeMsgpack({ kind: "object", entries }, type);
  return { ...request, config: { msgpack, json: new Uint8Array() } as Request["config"] };
}

function argumentsIn(wire: WireValue | undefined, type: Type): Readonly<Record<string, Value>> {
  const value = wire?.msgpack?.length
    ? decodeMsgpack(wire.msgpack, type)
    : wire?.json?.length && decodeJson(wire.json, type);
  return typeof value === "object" && value?.kind === "object" ? value.entries : {};
}
