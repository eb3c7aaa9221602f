import {
  attributeOf,
  bare,
  everyChild,
  fieldNamed,
  isConfigured,
  isMapping,
  isProvisional,
  originOf,
  reporterAt,
  type SchemaNode,
  type StockModifier,
  toPlain,
  type UntypedModifier,
  withAttribute,
} from "@planwright/schema/internal";
import { equals, isWhollyKnown, unknown, type Value } from "@planwright/types";
import { changedAt } from "./changed.ts";
import { type Place, placeBelow, respell } from "./place.ts";
import { fromAuthor } from "./restore.ts";
import { attempt, type Run, withSurroundings } from "./run.ts";
import { settle } from "./settle.ts";

type Stock<Kind> = Extract<StockModifier<never, never>, { kind: Kind }>;

export function applyModifier(
  modifier: UntypedModifier,
  place: Place,
  planned: Value,
  run: Run,
): Value | Promise<Value> {
  if (typeof modifier === "function") return callAuthor(modifier, place, planned, run);
  switch (modifier.kind) {
    case "keep":
      return keep(modifier, place, planned, run);
    case "keepUnless":
      return keepUnless(modifier, place, planned, run);
    case "derive":
      return derive(modifier, place, planned, run);
    case "replace":
      // Law 7: judged last, on final values.
      return planned;
    default:
      return modifier satisfies never;
  }
}

function keep({ deep }: Stock<"keep">, place: Place, planned: Value, run: Run): Value {
  const { node, prior, path } = place;
  if (bare(prior) === null) {
    if (isProvisional(planned))
      run.notebook?.note(path, "unknown", "it is computed, and there is no prior value to keep");
    return planned;
  }
  if (!deep && !isProvisional(planned)) return planned;
  const kept = settle(node, planned, prior, !isConfigured(node, place.config));
  if (kept !== planned)
    run.notebook?.note(path, "kept", "useStateForUnknown keeps the prior value");
  return kept;
}

function keepUnless(
  { target, inputs }: Stock<"keepUnless">,
  place: Place,
  planned: Value,
  run: Run,
): Value {
  const child = targetOf(place, target, planned);
  if (!child || !isMapping(planned) || bare(child.prior) === null) return planned;
  const changed = inputs.find((input) => changedAt(place.node, planned, place.prior, input));
  if (changed !== undefined) {
    run.notebook?.note(child.path, "unknown", `it is computed, and ${changed} changes`);
    return planned;
  }
  run.notebook?.note(child.path, "kept", `${inputs.join(" and ")} did not change`);
  return withAttribute(
    planned,
    target,
    settle(child.node, attributeOf(planned, target), child.prior, true),
  );
}

async function derive(
  { target, inputs, compute }: Stock<"derive">,
  place: Place,
  planned: Value,
  run: Run,
): Promise<Value> {
  const child = targetOf(place, target, planned);
  if (!child || !isMapping(planned)) return planned;
  const given = inputs.map((name) => ({
    name,
    node: fieldNamed(place.node, name)?.node ?? place.node,
    value: attributeOf(planned, name),
  }));

  const waiting = given.filter(({ value }) => !isWhollyKnown(value));
  if (waiting.length > 0) {
    const real = waiting.find(({ node, value }) => !onlyProvisional(node, value));
    run.notebook?.note(
      child.path,
      "unknown",
      `it is derived from ${(real ?? waiting[0])?.name}, which is unknown`,
    );
    return real ? withAttribute(planned, target, unknown()) : planned;
  }
  // The modifier sits on the object, so that is where an error's own path starts.
  const plain = await attempt(run, place.path, () => {
    const values = Object.fromEntries(
      given.map(({ name, node, value }) => [name, toPlain(node, value, "state")]),
    );
    return compute(values as never, withSurroundings({}, run) as never);
  });
  const derived = await attempt(run, child.path, () =>
    fromAuthor(child.node, plain, [child.prior]),
  );
  noteChoice(child, derived, `derived from ${inputs.join(" and ")}`, run);
  return withAttribute(planned, target, respell(child, derived, run));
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
function targetOf(place: Place, name: string, planned: Value): Place | undefined {
  const field = fieldNamed(place.node, name);
  if (!field || !isMapping(planned)) return undefined;
  const child = placeBelow(place, field.node, field.step);
  return isConfigured(field.node, child.given) ? undefined : child;
}

async function callAuthor(
  modifier: (context: never) => unknown,
  place: Place,
  planned: Value,
  run: Run,
): Promise<Value> {
  const { node, path, prior } = place;
  const result = await attempt(run, path, async () => {
    const context = {
      config: toPlain(node, place.config, "open"),
      prior: toPlain(node, prior, "state"),
      planned: toPlain(node, planned, "open"),
      path,
      ...reporterAt({ root: run.root, path }, run.diagnostics),
    };
    const plain = await modifier(withSurroundings(context, run) as never);
    return plain === undefined ? planned : fromAuthor(node, plain, [planned, prior]);
  });
  if (equals(result, planned) && originOf(result) === originOf(planned)) return result;
  noteChoice(place, result, "planned by a modifier", run);
  return isConfigured(node, place.config) ? result : respell(place, result, run);
}

export function noteChoice(
  { path, prior }: Pick<Place, "path" | "prior">,
  value: Value,
  how: string,
  run: Run,
): void {
  if (!run.notebook) return;
  const outcome = originOf(value) ? "unknown" : equals(value, prior) ? "kept" : "set";
  run.notebook.note(path, outcome, `it is ${how}`);
}
