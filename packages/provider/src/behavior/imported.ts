import { reconcile } from "@planwright/plan/internal";
import { attributeOf, fieldsOf, fromPlain } from "@planwright/schema/internal";
import { dynamicToJson, equals, type Json, parseJson, stringifyJson } from "@planwright/types";
import type { Registry } from "../service/registry.ts";

/** One object as `show -json` prints it, after an apply and after an import. */
export interface ImportedObject {
  readonly type: string;
  readonly applied: Readonly<Record<string, Json>>;
  readonly imported: Readonly<Record<string, Json>>;
}

/**
 * The imported values as a refresh of the applied ones would save them: whatever the schema declares
 * equivalent or unreadable has its applied value. Gives nothing for a type that is not defined here.
 */
export function asRefreshed(
  registry: Registry,
  json: Uint8Array | undefined,
): Uint8Array | undefined {
  const given = parseJson(new TextDecoder().decode(json)) as unknown as ImportedObject;
  if (!registry.names("resource").includes(given.type)) return undefined;
  const { root } = registry.get("resource", given.type);
  const lenient = { onMismatch() {} };
  const applied = fromPlain(root, given.applied, lenient);
  const saved = reconcile(root, fromPlain(root, given.imported, lenient), applied);
  const entries = fieldsOf(root).map(({ name, node }) => {
    const value = attributeOf(saved, name);
    // The CLI's own JSON has a set's elements in the CLI's order.
    const same = node.sdkOwned || equals(value, attributeOf(applied, name));
    return [name, same ? given.applied[name] : dynamicToJson(value)];
  });
  return new TextEncoder().encode(stringifyJson(Object.fromEntries(entries)));
}
