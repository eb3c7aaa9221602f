import { keepPrecision } from "@planwright/plan/internal";
import type { ProviderService, RpcResponse } from "@planwright/protocol";
import {
  absentValue,
  fromPlain,
  isComputedOnly,
  isComputedWithoutDefault,
  isNested,
  mapChildren,
  type SchemaNode,
  withDefaults,
} from "@planwright/schema/internal";
import { equals, type Value } from "@planwright/types";
import { contextFor, plainObject } from "../handler/context.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { withoutConflicts } from "./exclusive-arguments.ts";
import type { ResourceImplementation } from "./implementation.ts";
import type { UntypedResourceOptions } from "./options.ts";

export function generateConfigRpc(
  session: Session,
): Pick<ProviderService, "generateResourceConfig"> {
  return {
    generateResourceConfig: (request, context) =>
      respond(
        session,
        context,
        `Generating the configuration of ${request.typeName} failed`,
        {} as RpcResponse<"generateResourceConfig">,
        async (call, reply) => {
          const { root, generateConfig } = session.registry.get("resource", request.typeName);
          const state = call.decode(root, request.state);
          const config = configFor(root, state);
          const wanted = generateConfig && state !== null;
          reply.config = call.encode(
            root,
            wanted ? await generateConfig({ state, config }, call) : config,
          );
        },
      ),
  };
}

export function configGeneratorFor(
  root: SchemaNode,
  hook: NonNullable<UntypedResourceOptions["generateConfig"]>,
): ResourceImplementation["generateConfig"] {
  return async ({ state, config }, call) => {
    const context = {
      state: plainObject(root, state, "state"),
      config: plainObject(root, config, "config"),
    };
    const plain = await call.wait(() => hook(contextFor(call, root, context)));
    if (plain === undefined || plain === null)
      throw new Error("generateConfig() returned nothing. This is a provider bug.");
    return keepPrecision(root, fromPlain(root, plain), [state]);
  };
}

/** The least that a user must write for `state` to plan no change, and to be made again. */
export function configFor(root: SchemaNode, state: Value): Value {
  const config = mapChildren(root, state, (node, value, step) =>
    // The legacy SDK declares every `id` optional, although nobody may set it.
    step.kind === "attribute" && step.name === "id" && isComputedWithoutDefault(node)
      ? null
      : written(node, value),
  );
  return withoutConflicts(root, config);
}

function written(node: SchemaNode, value: Value): Value {
  const chosenForUser = isComputedWithoutDefault(node);
  if (isComputedOnly(node) || node.writeOnly || (chosenForUser && node.deprecation !== undefined))
    return absentValue(node);
  const inner = (each: Value): Value =>
    isNested(node) ? withoutConflicts(node, mapChildren(node, each, written)) : each;
  const config = inner(value);
  const isDefault = node.default !== undefined && equals(config, inner(withDefaults(node, null)));
  return isDefault ? null : config;
}
