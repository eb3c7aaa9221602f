// Functions, ephemeral resources, list resources and actions, called as Terraform calls them.
import type { State } from "@planwright/provider";
import { decodeValue } from "@planwright/provider/internal";
import { toPlain } from "@planwright/schema/internal";
import { elementsOf, entryOf } from "@planwright/types/internal";
import { type Connection, failure } from "./connection.ts";
import { configValue, encode, identityFromWire, stateOf } from "./values.ts";

/** What a function that is declared to return `Attribute` gives. */
export type Returned<Attribute> = unknown extends Attribute
  ? unknown
  : State<{ result: Attribute }> extends { result: infer Result }
    ? Result
    : never;

/** An open ephemeral resource. */
export interface TestLease<S> {
  readonly result: State<S>;
  /** When Terraform would next renew it. */
  readonly renewAt: Date | undefined;
  /** Renews it now, whatever the time. */
  renew(): Promise<void>;
  close(): Promise<void>;
}

/** The settings of a `list` block. */
export interface TestListOptions {
  /** Defaults to 100, as in Terraform. */
  readonly limit?: number;
  readonly includeResource?: boolean;
}

/** One object that a list resource found. */
export interface Listed<S, Identity> {
  readonly displayName: string;
  readonly identity: State<Identity>;
  /** Null without `includeResource`. */
  readonly state: State<S> | null;
}

export async function callFunction(
  connection: Connection,
  name: string,
  args: unknown,
): Promise<never> {
  const { root, parameters, variadic, returns } = connection.registry.get("function", name);
  const given = configValue(root, args);
  const positional = [
    ...parameters.map((field) => ({ ...field, value: entryOf(given, field.name) })),
    ...(variadic
      ? elementsOf(entryOf(given, variadic.name)).map((value) => ({ ...variadic, value }))
      : []),
  ];
  const refused = positional.find(({ node, value }) => value === null && !node.nullable);
  // Terraform refuses this itself, so the function never sees it.
  if (refused) throw failure("Invalid function argument", "It must not be null.", refused.name);
  const { result, error } = await connection.call("callFunction", {
    name,
    arguments: positional.map(({ node, value }) => encode(node, value)),
  });
  if (error) {
    const blamed = positional[Number(error.functionArgument ?? -1)];
    throw failure(`Calling ${name} failed`, error.text ?? "", blamed?.name);
  }
  return toPlain(returns, decodeValue(returns, result), "state") as never;
}

export async function openEphemeral<S>(
  connection: Connection,
  typeName: string,
  given: unknown,
): Promise<TestLease<S>> {
  const { root } = connection.registry.get("ephemeral resource", typeName);
  const request = { typeName, config: encode(root, configValue(root, given)) };
  await connection.call("validateEphemeralResourceConfig", request);
  const opened = await connection.call("openEphemeralResource", request);
  const held = { typeName, private: opened.private };
  let { renewAt } = opened;
  return {
    result: stateOf(root, decodeValue(root, opened.result)),
    get renewAt() {
      return renewAt && new Date(Number(renewAt.seconds) * 1000 + (renewAt.nanos ?? 0) / 1e6);
    },
    async renew() {
      ({ renewAt } = await connection.call("renewEphemeralResource", held));
    },
    async close() {
      await connection.call("closeEphemeralResource", held);
    },
  };
}

export async function listObjects<S, Identity>(
  connection: Connection,
  typeName: string,
  given: unknown,
  { limit = 100, includeResource = false }: TestListOptions = {},
): Promise<Listed<S, Identity>[]> {
  const { root } = connection.registry.get("list resource", typeName);
  const resource = connection.registry.get("resource", typeName);
  const block = { typeName, config: encode(root, configValue(root, given)) };
  await connection.call("validateListResourceConfig", block);
  const request = { ...block, limit: BigInt(limit), includeResourceObject: includeResource };
  const context = { signal: new AbortController().signal };
  const found: Listed<S, Identity>[] = [];
  for await (const event of connection.running.service.listResource(request as never, context)) {
    connection.accept(event.diagnostic);
    if (!event.identity) continue;
    found.push({
      displayName: event.displayName ?? "",
      identity: identityFromWire(resource, typeName, event.identity),
      state: includeResource
        ? stateOf(resource.root, decodeValue(resource.root, event.resourceObject))
        : null,
    });
  }
  return found;
}

export async function invokeAction(
  connection: Connection,
  actionType: string,
  given: unknown,
  signal: AbortSignal = new AbortController().signal,
): Promise<string[]> {
  const { root } = connection.registry.get("action", actionType);
  const request = { actionType, config: encode(root, configValue(root, given)) };
  await connection.call("validateActionConfig", request);
  await connection.call("planAction", request);
  const progress: string[] = [];
  for await (const { type } of connection.running.service.invokeAction(request as never, {
    signal,
  })) {
    if (type?.case === "progress") progress.push(type.value.message ?? "");
    if (type?.case === "completed") connection.accept(type.value.diagnostics);
  }
  return progress;
}
