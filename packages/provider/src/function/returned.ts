import { reconcile } from "@planwright/plan/internal";
import {
  attributeOf,
  defineField,
  defineNode,
  forEachChild,
  fromPlain,
  Holds,
  isMapping,
  isSequence,
  mapChildren,
  ProviderError,
  type SchemaNode,
  validateValue,
  withDefaults,
} from "@planwright/schema/internal";
import {
  type Decimal,
  type DynamicValue,
  dynamicToJson,
  isDecimal,
  isValueError,
  stringifyJson,
  type Value,
} from "@planwright/types";
import type { Call } from "../service/call.ts";

interface Described {
  readonly node: SchemaNode;
  readonly value: Value;
}

/** A function's result, with the digits and dynamic types of the arguments that it repeats. */
export async function acceptReturned(
  call: Call,
  returns: SchemaNode,
  plain: unknown,
  args: Described,
): Promise<Value> {
  if (plain === undefined) throw invalid("It returned nothing.");
  const field = defineNode(returns.structure, { ...returns, optional: returns.nullable });
  const root = defineNode({
    kind: "object",
    syntax: "attribute",
    fields: [defineField("result", field)],
  });
  let whole: Value;
  try {
    whole = withDefaults(root, fromPlain(root, { result: plain }));
  } catch (thrown) {
    throw isValueError(thrown) ? invalid(`${thrown.message}.`) : thrown;
  }
  call.remember(root, whole);
  const problem = (await validateValue(root, whole)).find(({ severity }) => severity === "error");
  if (problem) throw invalid(problem.detail);
  return restored(returns, attributeOf(whole, "result"), args);
}

function invalid(reason: string): ProviderError {
  return new ProviderError("Invalid result", { detail: `${reason} This is a provider bug.` });
}

function restored(returns: SchemaNode, result: Value, args: Described): Value {
  const fractions = new Map<number, Decimal>();
  const dynamics: DynamicValue[] = [];
  const gather = (node: SchemaNode, value: Value): void => {
    if (!(node.holds & Holds.approximate)) return;
    if (isDynamic(value)) dynamics.push(value);
    // A whole number is more likely the result of rounding than the argument handed back.
    else if (isDecimal(value) && !Number.isInteger(Number(value.text)))
      fractions.set(Number(value.text), value);
    else forEachChild(node, value, gather);
  };
  gather(args.node, args.value);
  const exact = fractions.size > 0 ? withDigits(result, fractions) : result;
  if (!(returns.holds & Holds.dynamic) || dynamics.length === 0) return exact;

  // Reversed, so that the earliest argument has the last word.
  const sources = dynamics.toReversed();
  const byText = new Map(sources.map((each) => [textOf(each), each]));
  const typed = (node: SchemaNode, value: Value): Value => {
    if (!isDynamic(value)) return mapChildren(node, value, typed);
    const same = byText.get(textOf(value));
    if (same || node !== returns) return same ?? value;
    return sources.reduce<Value>((merged, source) => reconcile(node, merged, source), value);
  };
  return typed(returns, exact);
}

function isDynamic(value: Value): value is DynamicValue {
  return typeof value === "object" && value?.kind === "dynamic";
}

/** Infinity has no JSON text, so a value that holds one matches only itself. */
function textOf(value: DynamicValue): string | DynamicValue {
  try {
    return stringifyJson(dynamicToJson(value));
  } catch (thrown) {
    if (isValueError(thrown)) return value;
    throw thrown;
  }
}

function withDigits(value: Value, fractions: ReadonlyMap<number, Decimal>): Value {
  const inner = (each: Value): Value => withDigits(each, fractions);
  if (typeof value === "number") return fractions.get(value) ?? value;
  if (isDynamic(value)) return { ...value, value: inner(value.value) };
  if (isSequence(value)) return { ...value, elements: value.elements.map(inner) };
  if (!isMapping(value)) return value;
  const entries = Object.entries(value.entries).map(([key, each]) => [key, inner(each)]);
  return { ...value, entries: Object.fromEntries(entries) };
}
