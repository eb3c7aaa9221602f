import {
  childAt,
  isProvisional,
  isRecord,
  isUnordered,
  keyOf,
  objectOf,
  originOf,
  type ParsedPath,
  provisional,
  type SchemaNode,
  type Selector,
  selects,
} from "@planwright/schema/internal";
import {
  dynamicToJson,
  isUnknown,
  isValueError,
  type Path,
  type PathStep,
  type Value,
  ValueError,
} from "@planwright/types";
import { within } from "@planwright/types/internal";
import { fromAuthor } from "../compare/keep-precision.ts";
import type { PartnerOf } from "../compare/pair-elements.ts";
import type { Draft, PlanContext } from "../laws/context.ts";
import { type Copies, editChildren } from "../laws/edit.ts";
import { noteChoice } from "../laws/modifiers.ts";

/** What the calls of `set` in one plan share. */
export interface Edits {
  readonly copies: Copies;
  readonly partners: (node: SchemaNode, planned: Value, prior: Value) => PartnerOf;
}

/** `modifyPlan`'s `set`: the plan with `plain` at each place that a path leads to. */
export function setPath(
  draft: Draft,
  { selectors, members }: ParsedPath,
  plain: unknown,
  edits: Edits,
  planning: PlanContext,
): Value {
  const place = (node: SchemaNode, planned: Value, prior: Value, path: Path): Value => {
    if (members.length > 0 && originOf(planned)) return planned;
    try {
      const whole = members.length > 0 ? withMember(dynamicToJson(planned), members, plain) : plain;
      const value = fromAuthor(node, whole, [planned, prior]);
      noteChoice({ path, prior }, value, "planned by modifyPlan", planning);
      return value;
    } catch (error) {
      throw isValueError(error) ? within(error, ...path) : error;
    }
  };

  const descend = (node: SchemaNode, planned: Value, prior: Value, path: Path): Value => {
    const selector = selectors[path.length];
    if (!selector) return place(node, planned, prior, path);
    // Law 4: a known child makes its computed object known.
    const opens = isProvisional(planned) && selector.kind === "attribute";
    const parent = opens ? objectOf(node, () => provisional) : planned;
    // What is unknown now is set when Terraform plans again.
    if (originOf(parent)) return parent;
    if (selector.kind !== "all" && childAt(parent, selector) === undefined) throw noSuchPlace(path);
    const partnerOf = edits.partners(node, parent, prior);
    // A fresh copy is paired afresh.
    const copies = changesPairing(node, selectors[path.length + 1]) ? undefined : edits.copies;
    return editChildren(node, parent, selector, copies, (child, value, step) =>
      descend(child, value, partnerOf(step) ?? null, [...path, step]),
    );
  };
  return descend(planning.root, draft.planned, draft.prior, []);
}

function changesPairing(collection: SchemaNode, inElement: Selector | undefined): boolean {
  const key = keyOf(collection);
  if (!inElement) return key !== undefined || isUnordered(collection);
  return inElement.kind === "attribute" && key?.includes(inElement.name) === true;
}

function withMember(
  json: unknown,
  [selector, ...rest]: readonly Selector[],
  plain: unknown,
): unknown {
  if (!selector) return plain;
  if (isUnknown(json)) return json;
  const edit = (member: unknown, step: PathStep): unknown =>
    selects(selector, step) ? withMember(member, rest, plain) : member;
  if (Array.isArray(json)) return json.map((each, index) => edit(each, { kind: "index", index }));
  if (!isRecord(json)) throw noSuchPlace([]);
  const members = selector.kind === "key" ? { [selector.key]: null, ...json } : json;
  return Object.fromEntries(
    Object.entries(members).map(([key, each]) => [key, edit(each, { kind: "key", key })]),
  );
}

function noSuchPlace(path: Path): ValueError {
  return new ValueError(
    path,
    "set() names a place inside this value, which is null or has no such element",
  );
}
