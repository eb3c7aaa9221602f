import { isConfigurable, type Members } from "../../probe/values.ts";
import type { TypeSchema } from "../../schema/model.ts";
import { comment, joined, type Lines, object, quoted, stub, todo } from "./code.ts";
import {
  documentation,
  idObstacle,
  PROVIDER_IMPORT,
  type Style,
  type Subject,
  splitTimeouts,
  withoutImplicitId,
} from "./definition.ts";
import { NOTHING, type Recovered } from "./facts.ts";
import { nativeFields } from "./native-schema.ts";
import type { Site } from "./remarks.ts";
import { NO_SHARING } from "./sharing.ts";
import { shimIdentity } from "./shim-identity.ts";
import { shimFields, shimObstacle } from "./shim-schema.ts";
import { sourceFile } from "./source-file.ts";

const OPERATIONS = ["create", "read", "update", "delete"];

export interface Resource extends Subject {
  readonly identity: TypeSchema | undefined;
  /** Whether it has a list resource, which only a native resource can have. */
  readonly isListed: boolean;
  readonly recovered: Recovered;
}

/** Falls back on a native schema where the shim cannot give the same one. */
export function resourceFile(resource: Resource, wanted: Style): string {
  const { typeName, shortName, constant, schema, identity, recovered, share } = resource;
  const site: Site = { recovered, use: "resource", name: "", share };
  const forShim = splitTimeouts(schema.members, [...OPERATIONS, "default"], recovered);
  const obstacle = resource.isListed
    ? "it has a list resource"
    : (idObstacle(schema.members, "resource") ?? shimObstacle(forShim.members, site));
  const style = obstacle ? "native" : wanted;
  const shim = style === "shim";
  const { members, option } = shim ? forShim : splitTimeouts(schema.members, OPERATIONS, recovered);
  const handlers = OPERATIONS.filter((name) => name !== "update" || updates(members, recovered));
  const options = object([
    ...documentation(schema, style),
    "schema,",
    ...versionOption(schema.version, shim ? "schemaVersion" : "version"),
    ...option,
    // Only the legacy SDK sets that flag, and only the framework encodes each private value.
    recovered.legacy === false && 'privateDataFormat: "framework",',
    recovered.legacy === undefined &&
      todo('If this is a terraform-plugin-framework resource, add privateDataFormat: "framework".'),
    ...(!identity
      ? []
      : shim
        ? [
            shimIdentity(identity),
            `importer: ${object([stub("stateContext", `the importer of ${typeName}`)])},`,
          ]
        : [
            `identity: ${identityOption(identity, typeName)},`,
            // An identity is there to be imported by, and a list resource insists on that.
            `import: ${object(["sets: [],", stub("from", `the import of ${typeName}`)])},`,
          ]),
    ...handlers.map((name) => stub(name, typeName)),
  ]);
  const body = shim
    ? `const schema = legacySchema(${shimFields(withoutImplicitId(members), site)});

export const ${constant} = legacyResource(provider, ${quoted(shortName)}, ${options});`
    : `const schema = ${nativeFields(members, site)};

export const ${constant} = provider.resource(${quoted(shortName)}, ${options});`;

  const header = [
    style !== wanted && comment(`The shim cannot describe ${typeName}: ${obstacle}.`),
    ...(recovered.functions?.map((each) => todo(`Port its ${each}.`)) ?? [
      recovered.failure === undefined
        ? todo(
            "Check the defaults and replacement, which are as the old provider planned them for samples. A plan cannot prove that a default is a constant.",
          )
        : todo(`Copy every default and ForceNew. Planning failed: ${recovered.failure}`),
      todo("Port the handlers, the importer, the validators and any other plan logic."),
    ]),
  ];
  return sourceFile(header, [PROVIDER_IMPORT], body);
}

/** Whether some change may be made in place. */
function updates(members: Members, { facts }: Recovered): boolean {
  const settable = Object.entries(members).filter(
    ([name, it]) => name !== "id" && isConfigurable(it),
  );
  const nested = [...facts].filter(([name]) => name.split(".")[0] !== "timeouts");
  return (
    settable.some(([name]) => !facts.get(name)?.forceNew) ||
    nested.some(([, { forceNew }]) => forceNew === false)
  );
}

function versionOption(version: number, name: string): Lines {
  if (version === 0) return [];
  return [todo("Port the upgraders from older versions."), `${name}: ${version},`];
}

function identityOption({ members, version }: TypeSchema, typeName: string): string {
  const schema = nativeFields(members, {
    recovered: NOTHING,
    use: "other",
    name: "",
    share: NO_SHARING,
  });
  return object([
    `schema: ${schema},`,
    ...versionOption(version, "version"),
    joined([
      comment("Remove this if the resource has attributes of the same names."),
      stub("from", `the identity of ${typeName}`),
    ]),
  ]);
}
