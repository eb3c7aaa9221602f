import {
  type ChildVisitor,
  childAt,
  childNode,
  isMapping,
  isSequence,
  labelOf,
  mapChildren,
  type SchemaNode,
  type Selector,
} from "@planwright/schema/internal";
import { setOwn, type Value } from "@planwright/types";

/** The copies that a run of edits has made, which nothing else refers to. */
export type Copies = WeakSet<object>;

/**
 * Copy-on-write edit of the children that `selector` names. A parent in `copies` is changed in
 * place, so that editing each element in turn copies a collection once.
 */
export function editChildren(
  node: SchemaNode,
  parent: Value,
  selector: Selector,
  copies: Copies | undefined,
  edit: ChildVisitor<Value>,
): Value {
  if (selector.kind === "all") return mapChildren(node, parent, edit);
  const [child, before] = [childNode(node, selector), childAt(parent, selector)];
  if (!child || before === undefined) return parent;
  const after = edit(child, before, selector);
  if (after === before) return parent;
  if (isSequence(parent) && "index" in selector) {
    const own = copies?.has(parent)
      ? parent
      : { kind: parent.kind, elements: [...parent.elements] };
    (own.elements as Value[])[selector.index] = after;
    copies?.add(own);
    return own;
  }
  if (!isMapping(parent)) return parent;
  const own = copies?.has(parent) ? parent : { kind: parent.kind, entries: { ...parent.entries } };
  setOwn(own.entries as Record<string, Value>, String(labelOf(selector)), after);
  copies?.add(own);
  return own;
}
