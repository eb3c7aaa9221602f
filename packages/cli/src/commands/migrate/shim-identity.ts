import { getOwn } from "@planwright/types";
import type { TypeSchema } from "../../schema/model.ts";
import { object, property, quoted, record, todo } from "./code.ts";
import { functionCode, numberCode } from "./go/functions.ts";
import type { GoResource } from "./go/model.ts";
import { typeOptions } from "./shim-schema.ts";

/** The shim's `identity` option. Only the Go source tells whole numbers and upgraders. */
export function shimIdentity(
  { members, version }: TypeSchema,
  go?: GoResource["Identity"],
): string {
  const fields = Object.entries(members).flatMap(([name, member]) => {
    if (member.kind !== "attribute") return [];
    const integer = getOwn(go?.Schema?.Entries ?? {}, name)?.Type === "TypeInt";
    const code = record([
      ...typeOptions(member.type, false, integer),
      `${member.required ? "required" : "optional"}ForImport: true`,
      member.description && `description: ${quoted(member.description)}`,
    ]);
    return `${property(name, code)},`;
  });
  const upgraders = (go?.IdentityUpgraders ?? []).map(({ Version, Upgrade }) =>
    record([`version: ${Version ? numberCode(Version) : 0}`, `upgrade: ${functionCode(Upgrade)}`]),
  );
  const options = object([
    `schema: ${object(fields)},`,
    version > 0 && !go && todo("Port the upgraders from older versions."),
    version > 0 && `version: ${version},`,
    upgraders.length > 0 && `identityUpgraders: [${upgraders.join(", ")}],`,
  ]);
  return `identity: ${options},`;
}
