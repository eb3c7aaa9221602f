import { stringifyJson } from "@planwright/types";
import type { TypeSchema } from "../../../schema/model.ts";
import { comment, duration, type Lines, object, quoted, record } from "../code.ts";
import { documentation, PROVIDER_IMPORT, type Subject } from "../definition.ts";
import { shimIdentity } from "../shim-identity.ts";
import { sourceFile } from "../source-file.ts";
import { goFields } from "./fields.ts";
import { functionCode, lowerFirst, numberCode } from "./functions.ts";
import { type GoResource, HANDLERS } from "./model.ts";

const HEADER = comment(
  "Written from the Go source. Each function that throws names the one to port.",
);

/** A resource or a data source on the shim, with every option that its Go source sets. */
export function goTypeFile(
  { shortName, constant, schema, share }: Subject,
  go: GoResource,
  define: "legacyResource" | "legacyDataSource",
  identity?: TypeSchema,
): string {
  const isResource = define === "legacyResource";
  const { SchemaVersion, DeprecationMessage, Timeouts } = go;
  const timeouts = Object.entries(Timeouts ?? {}).map(
    ([name, nanoseconds]) =>
      `${lowerFirst(name)}: ${quoted(duration(Number(nanoseconds.Number) / 1e9))}`,
  );
  const handlers = isResource
    ? ([...HANDLERS, "Exists", "CustomizeDiff", "MigrateState"] as const)
    : HANDLERS.filter((it) => it.startsWith("Read"));
  const options = object([
    ...documentation(
      { ...schema, ...(DeprecationMessage && { deprecation: DeprecationMessage }) },
      "shim",
    ),
    "schema,",
    SchemaVersion && `schemaVersion: ${numberCode(SchemaVersion)},`,
    Timeouts && `timeouts: ${record(timeouts)},`,
    identity && shimIdentity(identity, go.Identity),
    go.ResourceBehavior?.MutableIdentity && "resourceBehavior: { mutableIdentity: true },",
    ...(isResource ? lifecycle(go) : []),
    ...handlers.map((name) => go[name] && `${lowerFirst(name)}: ${functionCode(go[name])},`),
  ]);
  const name = go.Schema?.Maker ?? go.Maker;
  const fields = share({
    kind: "shim",
    name: name ?? shortName,
    code: goFields(go.Schema, { share }),
    isNamed: name !== undefined,
  });
  const body = `const schema = legacySchema(${fields});

export const ${constant} = ${define}(provider, ${quoted(shortName)}, ${options});`;
  return sourceFile([HEADER], [PROVIDER_IMPORT], body);
}

function lifecycle({
  Importer,
  StateUpgraders,
  ValidateRawResourceConfigFuncs,
}: GoResource): Lines {
  const importers = Object.entries(Importer ?? {}).map(
    ([name, each]) => `${lowerFirst(name)}: ${functionCode(each)}`,
  );
  const upgraders = (StateUpgraders ?? []).map(({ Version, Type, Upgrade }) =>
    object([
      `version: ${Version ? numberCode(Version) : 0},`,
      `type: parseType(${quoted(stringifyJson(Type ?? ["object", {}]))}),`,
      `upgrade: ${functionCode(Upgrade)},`,
    ]),
  );
  return [
    Importer && `importer: ${record(importers)},`,
    upgraders.length > 0 && `stateUpgraders: [${upgraders.join(", ")}],`,
    ValidateRawResourceConfigFuncs?.length
      ? `validateRawResourceConfigFuncs: [${ValidateRawResourceConfigFuncs.map(functionCode).join(", ")}],`
      : undefined,
  ];
}
