import type { tfplugin6 } from "@planwright/protocol";
import {
  decodeJson,
  decodeMsgpack,
  encodeMsgpack,
  equals,
  type PathStep,
  parseJson,
  type Type,
  type Value,
  valueAt,
} from "@planwright/types";
import { isRecord } from "../project/settings.ts";
import { rootNode } from "../schema/to-node.ts";
import { propose } from "./propose.ts";
import {
  dottedName,
  type Failure,
  type HarmlessCalls,
  isFailure,
  type Unconfigured,
} from "./unconfigured.ts";
import { type Members, wireType } from "./values.ts";

export interface Planned {
  /** What the CLI would make of the reply. */
  readonly action: "create" | "no change" | "update" | "replace";
  readonly planned: Value;
  /** The dotted names of what it says would need a replacement. */
  readonly replacing: readonly string[];
  /** In seconds, as the legacy SDK keeps them in private data. */
  readonly timeouts: Record<string, number>;
  /** Whether the provider uses the legacy type system. */
  readonly legacy: boolean;
}

/** Asks one provider about one resource type, as the CLI would. */
export interface Planner {
  /** Why the configuration is refused, if it is. */
  validate(config: Value): Promise<Failure | undefined>;
  plan(prior: Value, config: Value): Promise<Planned | Failure>;
}

const CAPABILITIES = { writeOnlyAttributesAllowed: true };

export type ValidatingCall = Extract<keyof HarmlessCalls, `validate${string}`>;

export function validatorFor(
  provider: Unconfigured,
  rpc: ValidatingCall,
  typeName: string,
  members: Members,
): Planner["validate"] {
  const type = wireType(members);
  return async (value) => {
    const config = { msgpack: encodeMsgpack(value, type) };
    const request = { typeName, config, clientCapabilities: CAPABILITIES };
    const reply = await provider.ask<object>((it, context) => it[rpc](request, context));
    return isFailure(reply) ? reply : undefined;
  };
}

export function plannerFor(provider: Unconfigured, typeName: string, members: Members): Planner {
  const type = wireType(members);
  const root = rootNode(members);
  const wire = (value: Value) => ({ msgpack: encodeMsgpack(value, type) });
  const common = { typeName, clientCapabilities: CAPABILITIES };
  return {
    validate: validatorFor(provider, "validateResourceConfig", typeName, members),
    async plan(prior, config) {
      const request = {
        ...common,
        config: wire(config),
        priorState: wire(prior),
        proposedNewState: wire(propose(root, prior, config)),
      };
      const reply = await provider.ask((it, context) => it.planResourceChange(request, context));
      if (isFailure(reply)) return reply;
      const planned = decodeReply(reply.plannedState, type);
      return {
        action: actionOf(prior, planned, reply.requiresReplace),
        planned,
        replacing: reply.requiresReplace.map(dottedName),
        timeouts: timeoutsIn(reply.plannedPrivate),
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

const TIMEOUTS_KEY = "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0";

function timeoutsIn(privateData: Uint8Array): Record<string, number> {
  try {
    const json = parseJson(privateData);
    const stored = isRecord(json) ? (json as Record<string, unknown>)[TIMEOUTS_KEY] : undefined;
    const entries = Object.entries(stored ?? {}).map(([key, ns]) => [
      key,
      Number(String(ns)) / 1e9,
    ]);
    return Object.fromEntries(entries);
  } catch {
    // Private data is the provider's own, and need not be JSON.
    return {};
  }
}

function stepOf({ selector }: tfplugin6.AttributePath_Step): PathStep {
  if (selector.case === "elementKeyInt") return { kind: "index", index: Number(selector.value) };
  if (selector.case === "elementKeyString") return { kind: "key", key: selector.value };
  return { kind: "attribute", name: selector.value ?? "" };
}
