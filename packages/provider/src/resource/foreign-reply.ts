import { mustHaveValue } from "@planwright/plan/internal";
import {
  attributeOf,
  type Field,
  fieldsOf,
  isComputedOnly,
  isNeverNull,
  isRecord,
  type SchemaNode,
} from "@planwright/schema/internal";
import { equals, type Value } from "@planwright/types";
import type { PlainObject } from "../handler/context.ts";
import { fieldsIn } from "../handler/result.ts";

/** Whether what `read` found is an error's body or an envelope, and not the object. `state` is what it would save. */
export function isForeignReply(
  root: SchemaNode,
  found: unknown,
  state: Value,
  prior: Value,
): boolean {
  return (
    isRecord(found) &&
    hasNoneOfIt(root, found, state, prior) &&
    lacksObject(root, found, state, prior)
  );
}

/** An error's body may share a name such as `status` with the schema, but neither the id nor an argument. */
function hasNoneOfIt(root: SchemaNode, found: PlainObject, state: Value, prior: Value): boolean {
  const named = fieldsIn(root, found);
  if (named.length === 0) return true;
  const complains = ["error", "errors", "message"].some((key) => Object.hasOwn(found, key));
  const isLost = ({ name, node }: Field): boolean =>
    !node.computed && attributeOf(state, name) === null && attributeOf(prior, name) !== null;
  return (
    complains &&
    named.every(({ name, node }) => isComputedOnly(node) && name !== "id") &&
    fieldsOf(root).some(isLost)
  );
}

/** `{}` is a whole answer only where the schema asks for nothing, or all that it asks for is kept. */
function lacksObject(root: SchemaNode, found: PlainObject, state: Value, prior: Value): boolean {
  const asked = fieldsOf(root).filter(
    ({ node }) => mustHaveValue(node) && !node.unreadable && !isNeverNull(node),
  );
  if (asked.some(({ name }) => attributeOf(state, name) === null)) return true;
  return (asked.length > 0 || Object.keys(found).length > 0) && !equals(state, prior);
}
