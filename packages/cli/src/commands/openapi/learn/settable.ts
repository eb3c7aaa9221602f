// Attributes that the example sets, though the document has them only in replies.
import type { Facts } from "@planwright/rest";
import type { Field, JsonObject } from "@planwright/rest/internal";
import { echoes } from "./places.ts";
import type { Subject } from "./sandbox.ts";

/** Supposes that requests take each computed attribute that `isSet`, and returns those. */
export function supposeSettable(subject: Subject, isSet: (name: string) => boolean): Field[] {
  const { fields, create, update } = subject.model;
  const claimed = fields.filter(
    ({ name, mode, identifies, unreadable }) =>
      mode === "computed" && !identifies && !unreadable && isSet(name),
  );
  if (claimed.length === 0) return [];
  const names = claimed.map(({ name }) => name);
  const facts: Facts = {
    attributes: Object.fromEntries(names.map((name) => [name, { mode: "optional" }])),
    ...(create.fields && { create: { fields: [...create.fields, ...names] } }),
    ...(update?.fields && { update: { fields: [...update.fields, ...names] } }),
  };
  subject.learn(facts);
  return claimed;
}

/** Throws unless the object shows the example's value for each of them. */
export function requireTaken(
  subject: Subject,
  claimed: readonly Field[],
  config: JsonObject,
  shown: JsonObject,
): void {
  const ignored = claimed.filter((field) => !echoes(field, config[field.name], shown[field.name]));
  if (ignored.length === 0) return;
  subject.learn({
    attributes: Object.fromEntries(ignored.map(({ name }) => [name, { mode: "computed" }])),
  });
  const names = ignored.map(({ name }) => name).join(", ");
  throw new Error(`Only the API sets ${names}. Remove that from the example.`);
}
