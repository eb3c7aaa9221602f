import { attributeOf, fieldNamed } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { ResourceImplementation } from "./implementation.ts";
import { importedNames } from "./import.ts";

/** After a failed create, adds to its error what to do about an object that the state cannot lead to. */
export function reportOrphan(
  { diagnostics, cancellation }: Call,
  resource: ResourceImplementation,
  typeName: string,
  saved: Value,
): void {
  const last = diagnostics.findLastIndex(({ severity }) => severity === "error");
  const error = diagnostics[last];
  // An interrupted request may have reached the API, though its reply never came.
  if (!error || (saved === null && cancellation.reason === undefined)) return;
  const form = resource.behavior().import;
  const lacking = (typeof form === "string" ? importedNames(form) : ["id"]).find(
    (name) => fieldNamed(resource.root, name) && attributeOf(saved, name) === null,
  );
  if (saved !== null && lacking === undefined) return;

  const state =
    saved === null
      ? "it is not in the state"
      : `its state has no ${lacking}, so the provider may not find it again`;
  const forget = saved === null ? "" : `run terraform state rm ${typeName}.NAME and `;
  const remedy = form
    ? `import it: terraform import ${typeName}.NAME ${form === true ? "ID" : `"${form}"`}`
    : `delete it before you apply again, since ${typeName} cannot be imported.`;
  const detail = `${error.detail}\n\nThe object may exist, although ${state}. Look for it, and if it is there, ${forget}${remedy}`;
  diagnostics[last] = { ...error, detail };
}
