import {
  getOwn,
  type Mapping,
  type Path,
  type PathStep,
  type Sequence,
  setOwn,
  type Value,
} from "@planwright/types";
import { elementOf, fieldNamed, isNeverNull, type SchemaNode } from "./node.ts";

export function isSequence(value: Value | undefined): value is Sequence {
  return typeof value === "object" && value !== null && "elements" in value;
}

export function isMapping(value: Value | undefined): value is Mapping {
  return typeof value === "object" && value !== null && "entries" in value;
}

/** A null or unknown without the type that a dynamic attribute may have wrapped it in. */
export function unwrapNullOrUnknown(value: Value): Value {
  if (typeof value !== "object" || value?.kind !== "dynamic") return value;
  const inner = value.value;
  return inner === null || (typeof inner === "object" && inner.kind === "unknown") ? inner : value;
}

/** The child at `step`, or undefined where `value` has none. */
export function childAt(value: Value | undefined, step: PathStep): Value | undefined {
  if (step.kind === "attribute") return isMapping(value) ? value.entries[step.name] : undefined;
  if (step.kind === "key") return isMapping(value) ? getOwn(value.entries, step.key) : undefined;
  return isSequence(value) ? value.elements[step.index] : undefined;
}

/** The name, key or index that `step` leads to. */
export function labelOf(step: PathStep): string | number {
  if ("index" in step) return step.index;
  return step.kind === "key" ? step.key : step.name;
}

export function attributeOf(value: Value | undefined, name: string): Value {
  return isMapping(value) ? (value.entries[name] ?? null) : null;
}

export function withAttribute(object: Mapping, name: string, value: Value): Mapping {
  return { kind: object.kind, entries: { ...object.entries, [name]: value } };
}

export function childNode(node: SchemaNode, step: PathStep): SchemaNode | undefined {
  if (step.kind === "attribute") return fieldNamed(node, step.name)?.node;
  if (node.structure.kind === "tuple") {
    return step.kind === "index" ? node.structure.elements[step.index] : undefined;
  }
  return elementOf(node);
}

export type ChildVisitor<Result> = (node: SchemaNode, value: Value, step: PathStep) => Result;

/**
 * The one walker: visits each child that the schema describes, in declared order, until `visit`
 * returns false. Nulls, unknowns, primitives and dynamic values have none.
 */
export function everyChild(node: SchemaNode, value: Value, visit: ChildVisitor<boolean>): boolean {
  const { structure } = node;
  if (isMapping(value)) {
    if (structure.kind === "object") {
      for (const { name, node, step } of structure.fields) {
        if (!visit(node, value.entries[name] ?? null, step)) return false;
      }
    } else if (structure.kind === "map") {
      for (const key of Object.keys(value.entries)) {
        if (!visit(structure.element, value.entries[key] ?? null, { kind: "key", key })) {
          return false;
        }
      }
    }
  } else if (isSequence(value)) {
    const kind = structure.kind === "set" ? "element" : "index";
    for (let index = 0; index < value.elements.length; index++) {
      const step: PathStep = { kind, index };
      const child = childNode(node, step);
      if (child && !visit(child, value.elements[index] ?? null, step)) return false;
    }
  }
  return true;
}

export function forEachChild(node: SchemaNode, value: Value, visit: ChildVisitor<void>): void {
  everyChild(node, value, (child, childValue, step) => {
    visit(child, childValue, step);
    return true;
  });
}

export interface Child {
  readonly node: SchemaNode;
  readonly value: Value;
  readonly step: PathStep;
}

/** The children as a list, for a walk that has to wait between them. */
export function childrenOf(node: SchemaNode, value: Value): Child[] {
  const children: Child[] = [];
  forEachChild(node, value, (node, value, step) => children.push({ node, value, step }));
  return children;
}

/** Rebuilds `value` from its children's replacements. What does not change is shared. */
export function mapChildren(node: SchemaNode, value: Value, replace: ChildVisitor<Value>): Value {
  let entries: Record<string, Value> | undefined;
  let elements: Value[] | undefined;
  forEachChild(node, value, (child, before, step) => {
    const after = replace(child, before, step);
    if (after === before) return;
    if ("index" in step) {
      elements ??= [...(value as Sequence).elements];
      elements[step.index] = after;
    } else {
      entries ??= { ...(value as Mapping).entries };
      setOwn(entries, step.kind === "key" ? step.key : step.name, after);
    }
  });
  if (elements) return { kind: (value as Sequence).kind, elements };
  return entries ? { kind: (value as Mapping).kind, entries } : value;
}

/** An object of `node`'s type with each attribute supplied by `valueFor`. */
export function objectOf(node: SchemaNode, valueFor: (field: SchemaNode) => Value): Mapping {
  const entries: Record<string, Value> = {};
  if (node.structure.kind === "object") {
    for (const field of node.structure.fields) entries[field.name] = valueFor(field.node);
  }
  return { kind: "object", entries };
}

/** What stands for `node` when nobody has given it a value. */
export function absentValue(node: SchemaNode): Value {
  if (!isNeverNull(node)) return null;
  const { kind } = node.structure;
  if (kind === "list" || kind === "set") return { kind, elements: [] };
  return kind === "map" ? { kind, entries: {} } : objectOf(node, absentValue);
}

export function sizeOf(value: Value): number | undefined {
  if (isSequence(value)) return value.elements.length;
  return isMapping(value) ? Object.keys(value.entries).length : undefined;
}

/** `path` cut short at the first secret attribute, because a key inside one is secret too. */
export function publicPath(root: SchemaNode, path: Path): Path {
  let node: SchemaNode | undefined = root;
  let secret = false;
  for (const [depth, step] of path.entries()) {
    secret ||= node !== undefined && (node.sensitive || node.writeOnly);
    const declared: SchemaNode | undefined = node && childNode(node, step);
    if (secret && (step.kind === "key" || !declared)) return path.slice(0, depth);
    node = declared;
  }
  return path;
}
