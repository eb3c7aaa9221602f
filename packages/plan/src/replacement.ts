import {
  attributeOf,
  awaitsConfiguration,
  bare,
  childrenOf,
  elementOf,
  fieldsOf,
  fingerprint,
  Holds,
  isComputedOnly,
  isConfigured,
  isMapping,
  keyOf,
  mapChildren,
  meaningOf,
  originOf,
  type SchemaNode,
  toPlain,
} from "@planwright/schema/internal";
import { isUnknown, type Path, type PathStep, type Value } from "@planwright/types";
import { unchangedByUser } from "./comparison.ts";
import { configBehind } from "./config-behind.ts";
import { fits } from "./fits.ts";
import { pairWithPrior } from "./pair-with-prior.ts";
import { attempt, type Run, withSurroundings } from "./run.ts";

interface Case {
  readonly node: SchemaNode;
  readonly path: Path;
  readonly config: Value | undefined;
  readonly planned: Value;
  readonly prior: Value;
  /** The path to report instead: the outermost set, keyed list or unknown around this value. */
  readonly enclosure: Path | undefined;
}

/** Law 7: the paths that Terraform is told force a replacement. */
export async function judgeReplacement(
  config: Value,
  planned: Value,
  prior: Value,
  run: Run,
): Promise<Path[]> {
  const reported = new Set<Path>();
  const judge = async (each: Case): Promise<void> => {
    if (each.enclosure && reported.has(each.enclosure) && !run.notebook) return;
    const reason = each.node.modifiers.length > 0 ? await reasonToReplace(each, run) : undefined;
    if (reason) {
      run.notebook?.note(each.path, "replace", reason);
      reported.add(each.enclosure ?? each.path);
    } else {
      for (const child of casesBelow(each, (enclosure) => reported.has(enclosure)))
        await judge(child);
    }
  };
  if (run.root.holds & Holds.replacement) {
    await judge({ node: run.root, path: [], config, planned, prior, enclosure: undefined });
  }
  return [...reported];
}

async function reasonToReplace(
  { node, path, config, planned, prior }: Case,
  run: Run,
): Promise<string | undefined> {
  for (const modifier of node.modifiers) {
    if (typeof modifier === "function" || modifier.kind !== "replace") continue;
    const { when } = modifier;
    if (fits(node, planned, prior, unchangedByUser)) return undefined;
    if (when === "configured" && config !== undefined && !isConfigured(node, config)) continue;
    if (awaitsConfiguration(node, planned))
      return "it requires replacement, and may change once it is known";
    if (typeof when !== "function") return "it requires replacement, and it changes";
    const holds = await attempt(run, path, () => {
      const context = {
        path,
        prior: toPlain(node, prior, "state"),
        planned: toPlain(node, asConfigured(node, planned), "open"),
      };
      return when(withSurroundings(context, run) as never);
    });
    if (holds) return "it changes, and its condition for replacement holds";
  }
  return undefined;
}

function asConfigured(node: SchemaNode, value: Value): Value {
  return mapChildren(node, meaningOf(value), asConfigured);
}

function* casesBelow(parent: Case, isReported: (enclosure: Path) => boolean): Generator<Case> {
  const { node, path, prior } = parent;
  const planned = bare(parent.planned);
  const origin = originOf(planned);
  if (origin && origin !== "configuration") return;
  const element = elementOf(node);
  if (element && !(element.holds & Holds.replacement)) return;

  const encloses =
    origin !== undefined || node.structure.kind === "set" || keyOf(node) !== undefined;
  const enclosure = parent.enclosure ?? (encloses ? path : undefined);
  const configOf = configBehind(node, planned, parent.config);
  const below = (child: SchemaNode, step: PathStep, value: Value, partner: Value): Case => ({
    node: child,
    path: [...path, step],
    config: origin ? planned : configOf(step),
    planned: value,
    prior: partner,
    enclosure,
  });

  if (!element) {
    if (planned === null && prior === null) return;
    for (const { name, node: child, step } of fieldsOf(node)) {
      if (!(child.holds & Holds.replacement) || (origin && staysComputed(node, child, planned)))
        continue;
      yield below(
        child,
        step,
        origin ? planned : attributeOf(planned, name),
        attributeOf(prior, name),
      );
    }
  } else if (origin) {
    for (const { step, value } of childrenOf(node, prior))
      yield below(element, step, planned, value);
  } else {
    const pairing = pairWithPrior(node, planned, prior);
    let possible: Value[] | undefined;
    for (const { step, value } of childrenOf(node, planned)) {
      const partner = pairing.partnerOf(step);
      if (partner !== undefined) yield below(element, step, value, partner);
      if (!pairing.isUndecided(step)) continue;
      possible ??= distinctPartners(node, element, pairing.unclaimed);
      for (const candidate of possible) {
        if (isReported(enclosure ?? path)) break;
        yield below(element, step, withKeyOf(node, value, candidate), candidate);
      }
    }
  }
}

/** Under an unknown object that cannot be null, a computed child will be provisional or kept. */
function staysComputed(object: SchemaNode, child: SchemaNode, unknown: Value): boolean {
  const notNull = !object.optional || (isUnknown(unknown) && unknown.refinements?.notNull === true);
  return notNull && isComputedOnly(child) && !(object.holds & Holds.invention);
}

function withKeyOf(collection: SchemaNode, element: Value, partner: Value): Value {
  if (!isMapping(element)) return element;
  const key = (keyOf(collection) ?? []).map((name) => [name, attributeOf(partner, name)]);
  return { kind: "object", entries: { ...element.entries, ...Object.fromEntries(key) } };
}

/** One of each kind of prior element, judged by its replacing parts alone. That keeps this linear. */
function distinctPartners(
  collection: SchemaNode,
  element: SchemaNode,
  priors: readonly Value[],
): Value[] {
  const replacingParts = (node: SchemaNode, value: Value): Value => {
    if (!(node.holds & Holds.replacement)) return null;
    const own = node.modifiers.some(
      (modifier) => typeof modifier !== "function" && modifier.kind === "replace",
    );
    // A collection stays whole, since its keys decide what is compared.
    return own || elementOf(node) ? value : mapChildren(node, value, replacingParts);
  };
  const kinds = new Map<string, Value>();
  for (const prior of priors) {
    kinds.set(
      fingerprint(element, replacingParts(element, withKeyOf(collection, prior, null))),
      prior,
    );
  }
  return [...kinds.values()];
}
