import {
  alignSiblings,
  attributeOf,
  childrenOf,
  elementOf,
  fieldsOf,
  fingerprint,
  Holds,
  isComputedOnly,
  isMapping,
  keyOf,
  mapChildren,
  originOf,
  type SchemaNode,
  type StockModifier,
  stockModifiers,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import { hashValue, isUnknown, type Path, type PathStep, type Value } from "@planwright/types";
import type { PartnerOf } from "../../compare/pair-elements.ts";
import { unknownsIn } from "../../compare/sets/index-keys.ts";
import { pairWithPrior } from "../1-pair.ts";
import { configBehind } from "../config-behind.ts";

/** A planned value, and a prior one that it is held against. */
export interface Case {
  readonly node: SchemaNode;
  readonly path: Path;
  readonly config: Value | undefined;
  readonly planned: Value;
  readonly prior: Value;
  /** Whether the object around this value is in the prior state. */
  readonly inExisting?: boolean;
  /** The path to report instead: the outermost set, keyed list or unknown around this value. */
  readonly enclosure: Path | undefined;
}

type ReplacementRule = Extract<StockModifier<never, never>, { kind: "replace" }>;

export function replacementRules(node: SchemaNode): ReplacementRule[] {
  return stockModifiers(node, "replace");
}

/** A child's step, its planned value and the prior one to hold it against. */
type Match = readonly [node: SchemaNode, step: PathStep, planned: Value, prior: Value];

/** Each comparison, one level down, that could force a replacement. */
export function* casesBelow(parent: Case, isReported: (path: Path) => boolean): Generator<Case> {
  const { node, path, prior } = parent;
  const planned = alignSiblings(node, unwrapNullOrUnknown(parent.planned), prior);
  const origin = originOf(planned);
  if (origin && origin !== "configuration") return;
  const element = elementOf(node);
  if (element && !(element.holds & Holds.replacement)) return;

  const encloses = origin || node.structure.kind === "set" || keyOf(node);
  const enclosure = parent.enclosure ?? (encloses ? path : undefined);
  const configOf = configBehind(node, planned, parent.config);
  const matches = element
    ? elementMatches(node, element, planned, prior, configOf, () => isReported(enclosure ?? path))
    : attributeMatches(node, planned, prior);
  for (const [child, step, value, partner] of matches) {
    const config = origin ? planned : configOf(step);
    yield {
      node: child,
      path: [...path, step],
      config,
      planned: value,
      prior: partner,
      inExisting: prior !== null,
      enclosure,
    };
  }
}

function attributeMatches(object: SchemaNode, planned: Value, prior: Value): Match[] {
  if (planned === null && prior === null) return [];
  const hidden = isUnknown(planned);
  return fieldsOf(object)
    .filter(({ node }) => node.holds & Holds.replacement)
    .filter(({ node }) => !hidden || !staysComputed(object, node, planned))
    .map(({ name, node, step }) => [
      node,
      step,
      hidden ? planned : attributeOf(planned, name),
      attributeOf(prior, name),
    ]);
}

/** Under an unknown object that cannot be null, a computed child will be provisional or kept. */
function staysComputed(object: SchemaNode, child: SchemaNode, unknown: Value): boolean {
  const notNull = !object.optional || (isUnknown(unknown) && unknown.refinements?.notNull === true);
  return notNull && isComputedOnly(child) && !(object.holds & Holds.invention);
}

function* elementMatches(
  collection: SchemaNode,
  element: SchemaNode,
  planned: Value,
  prior: Value,
  configOf: PartnerOf,
  isDecided: () => boolean,
): Generator<Match> {
  if (isUnknown(planned)) {
    for (const { step, value } of childrenOf(collection, prior))
      yield [element, step, planned, value];
    return;
  }
  const pairing = pairWithPrior(collection, planned, prior);
  const undecided = [];
  for (const child of childrenOf(collection, planned)) {
    const partner = pairing.partnerOf(child.step);
    if (partner !== undefined) yield [element, child.step, child.value, partner];
    else if (pairing.isUndecided(child.step)) undecided.push(child);
  }
  if (undecided.length === 0) return;

  // An unknown key could be any that is unclaimed. One of each kind of element keeps this linear.
  const parts = (value: Value): Value =>
    replacingParts(element, withKeyOf(collection, value, null));
  const partners = oneOfEach(pairing.unclaimed, (value) => fingerprint(element, parts(value)));
  const unpaired = oneOfEach(undecided, ({ step, value }) => {
    const own = parts(value);
    const written = hashValue(parts(configOf(step) ?? null));
    return `${written} ${fingerprint(element, own)} ${unknownsIn(element, own)}`;
  });
  for (const { step, value } of unpaired) {
    for (const partner of partners) {
      if (isDecided()) return;
      yield [element, step, withKeyOf(collection, value, partner), partner];
    }
  }
}

function oneOfEach<Item>(items: readonly Item[], kindOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [kindOf(item), item])).values()];
}

function withKeyOf(collection: SchemaNode, element: Value, partner: Value): Value {
  if (!isMapping(element)) return element;
  const key = (keyOf(collection) ?? []).map((name) => [name, attributeOf(partner, name)]);
  return { kind: "object", entries: { ...element.entries, ...Object.fromEntries(key) } };
}

/** `value` with null for whatever cannot force a replacement. */
function replacingParts(node: SchemaNode, value: Value): Value {
  if (!(node.holds & Holds.replacement)) return null;
  // A collection stays whole, since its keys decide what is compared.
  const whole = replacementRules(node).length > 0 || elementOf(node);
  return whole ? value : mapChildren(node, value, replacingParts);
}
