// Keys that someone else has put in a map. They are no drift, so no plan shows them, and no update may lose them.
import type { Field } from "../description/fields.ts";
import { at, isObject, type JsonObject, mapMembers } from "../json.ts";
import { isMask } from "../values/spelling.ts";
import { toWire, written } from "../values/wire.ts";
import type { ObjectCall } from "./context.ts";
import type { Found } from "./requests.ts";

function membersShown(field: Field, { shown }: Found): JsonObject | undefined {
  const isOpen = (field.type === "map" || field.type === "dynamic") && field.wire.length > 0;
  const value = at(shown, [field.name]);
  return isOpen && !field.encode && field.sendBack !== false && isObject(value) ? value : undefined;
}

function has(object: unknown, key: string): boolean {
  return isObject(object) && Object.hasOwn(object, key.normalize());
}

/** In wire form, the members that neither the user wrote nor the API added in answer to a write. */
export function othersMembers(
  { memory, prior }: ObjectCall,
  field: Field,
  before: Found,
): JsonObject {
  const { added } = memory.of(field);
  const members = added && membersShown(field, before);
  const isOthers = (key: string) =>
    !has(prior[field.name], key) && !added?.includes(memory.key(key));
  return mapMembers(members ?? {}, (value, key) => {
    if (!isOthers(key) || isMask(value)) return undefined;
    return field.element ? toWire(field.element, written(field.element, value)) : value;
  });
}

/** Remembers which keys the API added to a value that was just written. It adds them again, so they are never sent. */
export function noteAdded(call: ObjectCall, field: Field, after: Found, before?: Found): void {
  const { memory, planned } = call;
  const members = membersShown(field, after);
  const others = before && othersMembers(call, field, before);
  const added = Object.keys(members ?? {}).filter(
    (key) => !has(planned[field.name], key) && !has(others, key),
  );
  memory.note(field, { added: members && added.map((key) => memory.key(key)) });
}
