import type { Json } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import { at, isBlank, isEqual } from "../json.ts";
import { compare, drifted, withComputed } from "../values/compare.ts";
import { isMask } from "../values/spelling.ts";
import { fit, written } from "../values/wire.ts";
import type { ObjectCall } from "./context.ts";
import { find, type Values } from "./requests.ts";

/** The object as it is now. A configured value keeps the user's spelling while the API's answer to it stays the same. */
export async function read(call: ObjectCall): Promise<Values | null> {
  const found = await find(call, call.state);
  if (!found) return null;
  const entries = call.model.fields.map((field) => [
    field.name,
    refreshed(call, field, at(found.shown, [field.name])),
  ]);
  call.memory.save();
  return Object.fromEntries(entries);
}

export function isReal(value: Json | undefined): boolean {
  return !isBlank(value) && !isMask(value);
}

function refreshed(
  { memory, state, model }: ObjectCall,
  field: Field,
  shown: Json | undefined,
): unknown {
  const prior = state[field.name] ?? null;
  if (field.unreadable) return prior;
  if (field.identifies && !memory.manages(field)) {
    // The object was found by this value, so it stays, unless it was imported by an alias.
    const isAlias = field.inCreate && compare(field, written(field, prior), shown) === "different";
    return (field.mode === "computed" || isAlias ? fit(field, shown) : null) ?? prior;
  }
  if (prior === null || !memory.manages(field)) {
    const isHidden =
      memory.of(field).issued || isMask(shown) || model.create.inUrl.includes(field.name);
    return isHidden && !isReal(shown) && prior !== null ? prior : fit(field, shown);
  }
  const sent = written(field, prior);
  if (memory.answer(field, sent, shown) === memory.of(field).answer)
    return withComputed(field, sent, shown);

  // Where the drift looks like a respelling, only the API's own spelling can show it.
  const lenient = drifted(field, sent, shown, true);
  const value = written(
    field,
    fit(field, isEqual(lenient, sent) ? drifted(field, sent, shown, false) : lenient),
  );
  // A dynamic value may have become another variant, whose members must not be mixed into the user's.
  if (field.type === "dynamic") memory.note(field, { added: undefined });
  // If the drift is undone, the API's spelling of the old value must not replace the object.
  memory.note(field, { answer: field.replace ? undefined : memory.answer(field, value, shown) });
  return withComputed(field, value, shown);
}
