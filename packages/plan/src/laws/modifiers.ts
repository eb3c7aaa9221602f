import {
  attributeOf,
  everyChild,
  fieldNamed,
  fill,
  isConfigured,
  isMapping,
  isProvisional,
  originOf,
  reporterAt,
  type SchemaNode,
  type StockModifier,
  toPlain,
  type UntypedModifier,
  unwrapNullOrUnknown,
  withAttribute,
} from "@planwright/schema/internal";
import {
  equals,
  hashValue,
  isWhollyKnown,
  type Path,
  unknown,
  type Value,
} from "@planwright/types";
import { changeTest } from "../compare/changed.ts";
import { fromAuthor } from "../compare/keep-precision.ts";
import { matches } from "../compare/matches.ts";
import { equivalent } from "../compare/modes.ts";
import { respell } from "./2-fill.ts";
import { attempt, type PlanContext, withProviderAccess } from "./context.ts";
import { type Cursor, cursorBelow } from "./cursor.ts";
import { keepPrior } from "./keep-prior.ts";
import { attributeNames } from "./replacement/unrecorded.ts";

type Stock<Kind> = Extract<StockModifier<never, never>, { kind: Kind }>;

export function applyModifier(
  modifier: UntypedModifier,
  cursor: Cursor,
  planned: Value,
  planning: PlanContext,
): Value | Promise<Value> {
  if (typeof modifier === "function") return callAuthor(modifier, cursor, planned, planning);
  switch (modifier.kind) {
    case "keep":
      return keep(modifier, cursor, planned, planning);
    case "keepUnless":
      return keepUnless(modifier, cursor, planned, planning);
    case "reset":
      return reset(modifier, cursor, planned, planning);
    case "derive":
      return derive(modifier, cursor, planned, planning);
    case "replace":
      // Law 7: judged last, on final values.
      return planned;
    default:
      return modifier satisfies never;
  }
}

function keep(
  { deep, keepNull }: Stock<"keep">,
  cursor: Cursor,
  planned: Value,
  planning: PlanContext,
): Value {
  const { node, prior, path } = cursor;
  const keepsNull = keepNull && cursor.existed;
  if (unwrapNullOrUnknown(prior) === null && !keepsNull) {
    if (isProvisional(planned))
      planning.trace?.note(path, "unknown", "it is computed, and there is no prior value to keep");
    return planned;
  }
  if (!deep && !isProvisional(planned)) return planned;
  const kept = keepPrior(node, planned, prior, keepsNull || !isConfigured(node, cursor.config));
  if (kept !== planned)
    planning.trace?.note(path, "kept", "useStateForUnknown keeps the prior value");
  return kept;
}

/** How a value that the API chose is remembered: by its attribute, and a hash. */
export function choiceOf(path: Path, value: Value): string {
  return `${attributeNames(path)}=${hashValue(value)}`;
}

function reset(
  { value }: Stock<"reset">,
  cursor: Cursor,
  planned: Value,
  planning: PlanContext,
): Value {
  const { node, prior, path } = cursor;
  if (!cursor.existed || isConfigured(node, cursor.given)) return planned;
  const target = fill({ ...node, computed: false }, fromAuthor(node, value, [prior]));
  if (matches(node, target, prior, equivalent)) return keepPrior(node, planned, prior, true);
  if (planning.chosenByApi.has(choiceOf(path, prior))) return planned;
  planning.trace?.note(path, "set", "it is no longer configured, so resetTo gives its value");
  return target;
}

function keepUnless(
  { target, inputs }: Stock<"keepUnless">,
  cursor: Cursor,
  planned: Value,
  planning: PlanContext,
): Value {
  const child = targetOf(cursor, target, planned);
  if (!child || !isMapping(planned) || unwrapNullOrUnknown(child.prior) === null) return planned;
  const changed = inputs.find((input) => changeTest(cursor.node)(planned, cursor.prior, input));
  if (changed !== undefined) {
    planning.trace?.note(child.path, "unknown", `it is computed, and ${changed} changes`);
    return planned;
  }
  planning.trace?.note(child.path, "kept", `${inputs.join(" and ")} did not change`);
  return withAttribute(
    planned,
    target,
    keepPrior(child.node, attributeOf(planned, target), child.prior, true),
  );
}

async function derive(
  { target, inputs, compute }: Stock<"derive">,
  cursor: Cursor,
  planned: Value,
  planning: PlanContext,
): Promise<Value> {
  const child = targetOf(cursor, target, planned);
  if (!child || !isMapping(planned)) return planned;
  const given = inputs.map((name) => ({
    name,
    node: fieldNamed(cursor.node, name)?.node ?? cursor.node,
    value: attributeOf(planned, name),
  }));

  const waiting = given.filter(({ value }) => !isWhollyKnown(value));
  if (waiting.length > 0) {
    const real = waiting.find(({ node, value }) => !onlyProvisional(node, value));
    planning.trace?.note(
      child.path,
      "unknown",
      `it is derived from ${(real ?? waiting[0])?.name}, which is unknown`,
    );
    return real ? withAttribute(planned, target, unknown()) : planned;
  }
  // The modifier sits on the object, so that is where an error's own path starts.
  const plain = await attempt(planning, cursor.path, () => {
    const values = Object.fromEntries(
      given.map(({ name, node, value }) => [name, toPlain(node, value, "state")]),
    );
    return compute(values as never, withProviderAccess({}, planning) as never);
  });
  const derived = await attempt(planning, child.path, () =>
    fromAuthor(child.node, plain, [child.prior]),
  );
  noteChoice(child, derived, `derived from ${inputs.join(" and ")}`, planning);
  return withAttribute(planned, target, respell(child, derived, planning));
}

function onlyProvisional(node: SchemaNode, value: Value): boolean {
  if (isProvisional(value) || isWhollyKnown(value)) return true;
  return (
    !originOf(value) &&
    node.structure.kind !== "dynamic" &&
    everyChild(node, value, onlyProvisional)
  );
}

/** The place of a computed attribute of this object, unless the user or a default around it has set it. */
function targetOf(cursor: Cursor, name: string, planned: Value): Cursor | undefined {
  const field = fieldNamed(cursor.node, name);
  if (!field || !isMapping(planned)) return undefined;
  const child = cursorBelow(cursor, field.node, field.step);
  return isConfigured(field.node, child.given) ? undefined : child;
}

async function callAuthor(
  modifier: (context: never) => unknown,
  cursor: Cursor,
  planned: Value,
  planning: PlanContext,
): Promise<Value> {
  const { node, path, prior } = cursor;
  const result = await attempt(planning, path, async () => {
    const context = {
      config: toPlain(node, cursor.config, "open"),
      prior: toPlain(node, prior, "state"),
      planned: toPlain(node, planned, "open"),
      path,
      ...reporterAt({ root: planning.root, path }, planning.diagnostics),
    };
    const plain = await modifier(withProviderAccess(context, planning) as never);
    return plain === undefined ? planned : fromAuthor(node, plain, [planned, prior]);
  });
  if (equals(result, planned) && originOf(result) === originOf(planned)) return result;
  noteChoice(cursor, result, "planned by a modifier", planning);
  return isConfigured(node, cursor.config) ? result : respell(cursor, result, planning);
}

export function noteChoice(
  { path, prior }: Pick<Cursor, "path" | "prior">,
  value: Value,
  mode: string,
  planning: PlanContext,
): void {
  if (!planning.trace) return;
  const outcome = originOf(value) ? "unknown" : equals(value, prior) ? "kept" : "set";
  planning.trace.note(path, outcome, `it is ${mode}`);
}
