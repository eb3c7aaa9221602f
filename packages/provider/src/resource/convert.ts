import { keepPrecision, withSdkOwned } from "@planwright/plan/internal";
import {
  errorAt,
  fromPlain,
  Holds,
  ProviderError,
  rootOf,
  SchemaError,
  type SchemaNode,
  toPlain,
  toWire,
  wireType,
} from "@planwright/schema/internal";
import {
  encodeJson,
  isValueError,
  type Json,
  parseJson,
  stringifyJson,
  type Value,
  ValueError,
} from "@planwright/types";
import { contextFor } from "../handler/context.ts";
import type { Call } from "../service/call.ts";
import type { ConvertContext, Move, StateConverter, TypedConverter } from "./converters.ts";
import type { ResourceImplementation } from "./implementation.ts";
import { misspeltKeyCheck } from "./misspelt-keys.ts";
import { decodeStored, type StoredState, storedAttributes } from "./stored.ts";
import { StoredForm } from "./stored-form.ts";
export function upgraderFor(
  root: SchemaNode,
  current: number,
  upgraders: Readonly<Record<number, StateConverter>>,
  name: string,
): ResourceImplementation["upgrade"] {
  if (!Number.isSafeInteger(current) || current < 0)
    throw new SchemaError(`The version of the resource ${name} must be a whole number, from 0.`);
  const versions = Object.keys(upgraders).map(Number);
  const oldest = Math.min(current, ...versions);
  if (
    !Number.isInteger(oldest) ||
    oldest < 0 ||
    versions.length !== current - oldest ||
    versions.some((version) => version >= current)
  ) {
    throw new SchemaError(
      `The resource ${name} is at version ${current}, with upgraders from [${versions.join(", ")}]. Each upgrader goes up one version, so they must run without a gap to version ${current - 1}.`,
    );
  }
  return ({ stored, version }, call) => {
    if (version < oldest) {
      throw new ProviderError("State is too old", {
        detail: `This ${name} was saved at schema version ${version}, and this provider upgrades from ${oldest}. Apply once with an older version of the provider first.`,
      });
    }
    return convertStored(
      root,
      stored,
      versions.filter((each) => each >= version).flatMap((each) => upgraders[each] ?? []),
      call,
    );
  };
}

export function moverFor(
  root: SchemaNode,
  moves: readonly Move[],
  name: string,
): ResourceImplementation["move"] {
  return ({ provider, type, version, stored }, call) => {
    const move = moves.find(
      (each) =>
        each.type === type &&
        (each.version ?? 0) === version &&
        (!each.provider || `/${provider}`.endsWith(`/${each.provider}`)),
    );
    if (move) return convertStored(root, stored, [move.convert], call);
    const offered = moves.map(
      (each) =>
        `${each.type}${each.provider ? ` of ${each.provider}` : ""} at version ${each.version ?? 0}`,
    );
    throw new ProviderError("Move is not supported", {
      detail: `${type} of ${provider} at schema version ${version} cannot be moved to ${name}, which takes: ${offered.join("; ")}. Apply once with the source's current provider, or use a removed block and an import block.`,
    });
  };
}

/** Runs `steps` in turn. Between them the state is in its stored form, which loses nothing. */
export async function convertStored(
  root: SchemaNode,
  original: StoredState,
  steps: readonly StateConverter[],
  call: Call,
): Promise<Value> {
  if (steps.length > 0)
    call.remember(
      root,
      storedAttributes(root, original, (node) => (node.holds & Holds.secret) !== 0),
    );
  let stored = original;
  let form: StoredForm | undefined;
  for (const [index, step] of steps.entries()) {
    const later = steps.slice(index + 1);
    const typed = later.find((each) => typeof each !== "function");
    const target = typed ? rootOf(typed.schema) : root;
    const conversion = { root, target, reachesTarget: typeof later[0] !== "function", call };
    let json: string;
    if (typeof step === "function") json = await runFunction(step, stored, form, conversion);
    else ({ json, form } = await runTyped(step, stored, conversion));
    stored = { format: "json", json: new TextEncoder().encode(json) };
  }
  const state = steps.length === 0 ? decodeCurrent(root, stored) : decodeStored(root, stored);
  return steps.length === 0
    ? state
    : withSdkOwned(
        root,
        state,
        storedAttributes(root, original, (node) => node.sdkOwned),
      );
}

function decodeCurrent(root: SchemaNode, stored: StoredState): Value {
  try {
    return decodeStored(root, stored);
  } catch (thrown) {
    if (!isValueError(thrown)) throw thrown;
    throw new ValueError(
      thrown.path,
      `${thrown.reason}. The state was saved in another shape under the same schema version, and is unchanged. If a release changed this attribute, that is a provider bug: raise the resource's version, and add an entry to its upgraders.`,
    );
  }
}

interface Conversion {
  readonly root: SchemaNode;
  /** The next schema that is known: a later typed converter's, or else the current one. */
  readonly target: SchemaNode;
  /** False where a plain function comes first, so that the result has no schema. */
  readonly reachesTarget: boolean;
  readonly call: Call;
}

async function runConverter<Old>(
  convert: (context: ConvertContext<Old>) => unknown,
  state: Old,
  { root, target, reachesTarget, call }: Conversion,
): Promise<object> {
  const check = reachesTarget ? misspeltKeyCheck(target, state as object) : undefined;
  // `target` is for stock converters, which shape their result by the next schema.
  const context = { state, target: reachesTarget ? target : undefined };
  const converted = await call.wait(() => convert(contextFor(call, root, context)));
  if (typeof converted !== "object" || converted === null || Array.isArray(converted)) {
    throw new Error(
      "An upgrader or move returned no object. This is a provider bug. Return the new state.",
    );
  }
  check?.(converted);
  return converted;
}

async function runFunction(
  convert: Exclude<StateConverter, TypedConverter>,
  stored: StoredState,
  form: StoredForm | undefined,
  conversion: Conversion,
): Promise<string> {
  if (stored.format === "flatmap") {
    throw new Error(
      "The state is from before Terraform 0.12, and cannot be read without its schema. This is a provider bug. Build this upgrader or move with fromSchema().",
    );
  }
  const converted = await runConverter(
    convert,
    parseJson(stored.json) as Record<string, Json>,
    conversion,
  );
  return stringifyJson(form && conversion.reachesTarget ? form.fit(converted) : converted);
}

async function runTyped(
  step: TypedConverter,
  stored: StoredState,
  conversion: Conversion,
): Promise<{ json: string; form?: StoredForm }> {
  const { target, reachesTarget, call } = conversion;
  const source = rootOf(step.schema);
  const old = decodeStored(source, stored);
  call.remember(source, old);
  const state = toPlain(source, old, "state");
  const form = reachesTarget ? undefined : new StoredForm(source, old, state, target);
  const converted = await runConverter(
    step.convert as (context: unknown) => unknown,
    state,
    conversion,
  );
  if (form) return { json: stringifyJson(form.encode(converted)), form };
  const wire = toWire(
    target,
    keepPrecision(target, fromPlain(target, converted), [old]),
    (path) => {
      call.diagnostics.push(
        errorAt(
          { root: target, path },
          call.failure,
          (place) => `${place} differs in type from the other elements.`,
        ),
      );
    },
  );
  return { json: encodeJson(wire, wireType(target)) };
}
