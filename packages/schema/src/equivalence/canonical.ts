import { isWhollyKnown, type Value } from "@planwright/types";
import { fromPlain } from "../convert/from-plain.ts";
import { toPlain } from "../convert/to-plain.ts";
import { ProviderError } from "../model/errors.ts";
import { declares, type SchemaNode } from "../model/node.ts";
import { isMapping, sizeOf, unwrapNullOrUnknown } from "../model/walk.ts";

/** The one spelling that `node`'s own normalisers and `emptyIsNull` give to `value`. */
export function canonical(node: SchemaNode, value: Value): Value {
  if (node.equivalences.length === 0) return value;
  const result = normalized(node, value);
  return declares(node, "empty") && isEmpty(result) ? null : result;
}

/** `value` after `node`'s own normalisers. */
export function normalized(node: SchemaNode, value: Value): Value {
  let result = value;
  for (const rule of node.equivalences) {
    if (rule.kind !== "normalize" || result === null || !isWhollyKnown(result)) continue;
    const given = result;
    result = normalFormFrom(node, given, "normalizeWith", () =>
      rule.normalize(toPlain(node, given, "state") as never),
    );
  }
  return result;
}

/** What an author's normaliser answers. A value that has no normal form stands for itself. */
export function normalFormFrom(
  node: SchemaNode,
  value: Value,
  rule: string,
  ask: () => unknown,
): Value {
  const normal = answerOf(rule, ask);
  if (normal === undefined || (normal === null && node.structure.kind !== "dynamic")) return value;
  try {
    return fromPlain(node, normal);
  } catch {
    return value;
  }
}

/** Whether one of `node`'s own predicates accepts two known values. */
export function sameByPredicate(node: SchemaNode, a: Value, b: Value): boolean {
  return node.equivalences.some((rule) => {
    if (rule.kind !== "predicate" || a === null || b === null) return false;
    if (!isWhollyKnown(a) || !isWhollyKnown(b)) return false;
    return Boolean(
      answerOf("sameWhen", () =>
        rule.same(toPlain(node, a, "state") as never, toPlain(node, b, "state") as never),
      ),
    );
  });
}

/** An API may return what an author's function cannot read. That is a difference, not a failure. */
function answerOf(rule: string, ask: () => unknown): unknown {
  let answer: unknown;
  try {
    answer = ask();
  } catch {
    return undefined;
  }
  if (!isThenable(answer)) return answer;
  answer.then(undefined, () => {});
  throw new ProviderError("An equivalence returned a promise", {
    detail: `Values are compared at once, so the function given to ${rule}() cannot be async. This is a provider bug. Ask the API in a modifier instead.`,
  });
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === "function";
}

export function isEmpty(wrapped: Value): boolean {
  const value = unwrapNullOrUnknown(wrapped);
  if (typeof value !== "object" || value === null) return !value;
  if (value.kind === "dynamic") return isEmpty(value.value);
  if (isMapping(value) && value.kind === "object")
    return Object.values(value.entries).every(isEmpty);
  return sizeOf(value) === 0;
}
