import type { tfplugin6 } from "@planwright/protocol";
import {
  decodeJson,
  decodeMsgpack,
  encodeMsgpack,
  equals,
  type PathStep,
  type Type,
  type Value,
  valueAt,
} from "@planwright/types";
import { type Failure, isFailure, type Unconfigured } from "./unconfigured.ts";
import { type Members, propose, wireType } from "./values.ts";

export interface Planned {
  /** What the CLI would make of the reply. */
  readonly action: "create" | "no change" | "update" | "replace";
  readonly planned: Value;
  readonly privateData: Uint8Array;
  /** Whether the provider uses the legacy type system. */
  readonly legacy: boolean;
}

/** Asks one provider about one resource type, as the CLI would. */
export interface Planner {
  /** Why the configuration is refused, if it is. */
  validate(config: Value): Promise<Failure | undefined>;
  plan(prior: Value, config: Value): Promise<Planned | Failure>;
}

export function plannerFor(provider: Unconfigured, typeName: string, members: Members): Planner {
  const type = wireType(members);
  const wire = (value: Value) => ({ msgpack: encodeMsgpack(value, type) });
  const common = { typeName, clientCapabilities: { writeOnlyAttributesAllowed: true } };
  return {
    async validate(config) {
      const request = { ...common, config: wire(config) };
      const reply = await provider.ask((it, context) =>
        it.validateResourceConfig(request, context),
      );
      return isFailure(reply) ? reply : undefined;
    },
    async plan(prior, config) {
      const request = {
        ...common,
        config: wire(config),
        priorState: wire(prior),
        proposedNewState: wire(propose(members, prior, config)),
      };
      const reply = await provider.ask((it, context) => it.planResourceChange(request, context));
      if (isFailure(reply)) return reply;
      const planned = decodeReply(reply.plannedState, type);
      return {
        action: actionOf(prior, planned, reply.requiresReplace),
        planned,
        privateData: reply.plannedPrivate,
        legacy: reply.legacyTypeSystem,
      };
    },
  };
}

export function decodeReply(value: tfplugin6.DynamicValue | undefined, type: Type): Value {
  if (value?.msgpack.length) return decodeMsgpack(value.msgpack, type);
  return value?.json.length ? decodeJson(value.json, type) : null;
}

function actionOf(
  prior: Value,
  planned: Value,
  paths: readonly tfplugin6.AttributePath[],
): Planned["action"] {
  if (prior === null) return "create";
  if (equals(prior, planned)) return "no change";
  const replaces = paths.some(({ steps }) => {
    const path = steps.map(stepOf);
    return !equals(valueAt(prior, path) ?? null, valueAt(planned, path) ?? null);
  });
  return replaces ? "replace" : "update";
}

function stepOf({ selector }: tfplugin6.AttributePath_Step): PathStep {
  if (selector.case === "elementKeyInt") return { kind: "index", index: Number(selector.value) };
  if (selector.case === "elementKeyString") return { kind: "key", key: selector.value };
  return { kind: "attribute", name: selector.value ?? "" };
}
