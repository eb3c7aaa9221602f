import {
  alignSiblings,
  attributeOf,
  declares,
  elementOf,
  fieldsOf,
  Holds,
  inAnyOrder,
  isMapping,
  isNested,
  isPartial,
  isSequence,
  mapChildren,
  originOf,
  type SchemaNode,
  settingAt,
  sizeOf,
  unwrapNullOrUnknown,
  withAttribute,
} from "@planwright/schema/internal";
import { equals, isUnknown, type Mapping, type Path, unknown, type Value } from "@planwright/types";
import { entriesOf, entryOf } from "@planwright/types/internal";
import { managedJson } from "./json-part.ts";
import { pairResults, resultPartners } from "./pair.ts";

export interface ManagedOptions {
  /** The provider block, for the maps that are merged with one of its own. */
  readonly settings: Value;
  /** Whether the value at a path was imported whole, so that nothing tells the user's part yet. */
  readonly isWhole?: (path: Path) => boolean;
  /** Drops additions, and leaves everything else as it is. */
  readonly additionsOnly?: boolean;
  /** The plan, which stands in wherever `known` is a state that lacks the element. */
  readonly planned?: Value | undefined;
}

const work = Holds.partial | Holds.siblings | Holds.providerSetting;

/**
 * The part of a result that is held against `known`, a plan or a state: without what the API added
 * or masked, without the provider's share of a merged map, and spelt as `known` is where siblings decide.
 */
export function managedPart(
  node: SchemaNode,
  given: Value,
  known: Value | undefined,
  options: ManagedOptions,
  path: Path = [],
): Value {
  if (!(node.holds & work) || given === null || isUnknown(given)) return given;
  let result = options.additionsOnly
    ? given
    : splitMerged(node, alignSiblings(node, given, known), known, options.settings);
  if (isPartial(node)) {
    const additions =
      declares(node, "additions") &&
      known !== undefined &&
      !originOf(known) &&
      !options.isWhole?.(path);
    if (additions && unwrapNullOrUnknown(known) === null) return known;
    if (!elementOf(node))
      return managedJson(node, result, known === undefined ? unknown() : known, {
        additions,
        members: !options.additionsOnly,
      });
    if (additions) result = withoutAddedElements(node, result, known);
  }
  const partnerOf = resultPartners(node, result, known);
  const plannedAt = resultPartners(node, result, options.planned);
  return mapChildren(node, result, (child, each, step) => {
    if (!(child.holds & work)) return each;
    const [partner, planned] = [partnerOf(step), plannedAt(step)];
    const isNew =
      partner === undefined || (partner === null && isNested(child) && !isPartial(child));
    const below = planned === options.planned ? options : { ...options, planned };
    return managedPart(child, each, isNew ? (planned ?? partner) : partner, below, [...path, step]);
  });
}

function withoutAddedElements(node: SchemaNode, result: Value, known: Value): Value {
  if (isMapping(result)) return withKeys(result, (key) => Object.hasOwn(entriesOf(known), key));
  if (!isSequence(result) || !isSequence(known)) return result;
  // An added element shifts those after it, so a list is paired by content too.
  const partners = pairResults(inAnyOrder(node), result, known);
  return {
    kind: result.kind,
    elements: result.elements.filter((_, index) => partners[index] !== -1),
  };
}

function withKeys(map: Value, keeps: (key: string, value: Value) => boolean): Mapping {
  return {
    kind: "map",
    entries: Object.fromEntries(
      Object.entries(entriesOf(map)).filter(([key, value]) => keeps(key, value)),
    ),
  };
}

/** The API knows one map. It becomes the merged attribute, and the user's share of it the sibling. */
function splitMerged(
  node: SchemaNode,
  object: Value,
  known: Value | undefined,
  settings: Value,
): Value {
  return fieldsOf(node).reduce((result: Value, { name, node: { merge } }) => {
    if (!merge || !isMapping(result)) return result;
    const given = [name, merge.sibling].map((each) => attributeOf(result, each));
    const all = withKeys(given.find(isMapping) ?? null, () => true);
    const [wasMerged, wasOwn] = [attributeOf(known, name), attributeOf(known, merge.sibling)];
    const defaults = settingAt(settings, merge.provider);
    const own = withKeys(all, (key, value) => {
      const isDefault =
        Object.hasOwn(entriesOf(wasMerged), key) || equals(entryOf(defaults, key), value);
      return Object.hasOwn(entriesOf(wasOwn), key) || !isDefault;
    });
    const sibling = sizeOf(own) === 0 && wasOwn === null ? null : own;
    return withAttribute(withAttribute(result, name, all), merge.sibling, sibling);
  }, object);
}
