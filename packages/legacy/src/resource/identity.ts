import { ProviderError } from "@planwright/provider";
import {
  type Call,
  decodeStored,
  type IdentityImplementation,
  type IdentitySchema,
  type ResourceImplementation,
} from "@planwright/provider/internal";
import { type Json, parseJson, stringifyJson } from "@planwright/types";
import { contentsOf, entryOf, isJsonObject, mapEntries } from "@planwright/types/internal";
import { valueToWrite, writeOrReport } from "../data/writes.ts";
import { checkOptions, refuse } from "../schema/check.ts";
import { compileBlock } from "../schema/compile.ts";
import type { BlockField } from "../schema/field.ts";
import type { IdentityData } from "../schema/resource-data.ts";
import type { Schema } from "../schema/schema.ts";
import { toNode } from "../schema/to-node.ts";
import { buildBlock } from "../values/access.ts";
import { parseKey, valueAtKey } from "../values/members.ts";
import { toPlain } from "../values/plain.ts";
import { isZero } from "../values/zero.ts";
import type { IdentityField, LegacyResourceOptions, ResourceIdentity } from "./definition.ts";
import { contextOf, reportingAsGo } from "./outcome.ts";

/** A checked identity, in the shim's form and the engine's. */
export interface IdentityModel extends IdentitySchema {
  readonly fields: BlockField;
}

const PRIMITIVES = ["string", "int", "float", "bool"];

export function identityModelOf(owner: string, identity: ResourceIdentity): IdentityModel {
  const place = `${owner}.identity`;
  checkOptions(place, identity, ["version", "schema", "identityUpgraders"], {
    schemaFunc: "give the function as schema",
  });
  const { version = 0, identityUpgraders = [] } = identity;
  const schema = typeof identity.schema === "function" ? identity.schema() : identity.schema;
  if (Object.keys(schema ?? {}).length === 0) refuse(place, "it needs a schema with a field");
  for (const [index, step] of identityUpgraders.entries()) {
    const at = `${place}.identityUpgraders[${index}]`;
    checkOptions(at, step, ["version", "upgrade"], { type: "an identity is JSON, so remove it" });
    if (step.version !== version - identityUpgraders.length + index)
      refuse(at, `the versions must rise without a gap to ${version - 1}`);
  }
  const fields = compileBlock(
    mapEntries("object", schema, (field, name) => asSchema(`${place}.${name}`, field)),
  );
  return { fields, version, root: toNode(fields, {}) };
}

function asSchema(place: string, field: IdentityField): Schema {
  checkOptions(place, field, [
    "type",
    "elem",
    "description",
    "requiredForImport",
    "optionalForImport",
  ]);
  const {
    requiredForImport: required = false,
    optionalForImport: optional = false,
    ...rest
  } = field;
  if (required === optional) refuse(place, "set one of requiredForImport and optionalForImport");
  if (!PRIMITIVES.includes((field.type === "list" ? field.elem?.type : field.type) ?? ""))
    refuse(place, "it must be a string, number or bool, or a list of one of these");
  return { ...rest, required, optional } as Schema;
}

/** `d.identity()`. It reads and writes `call.identity`, which starts as the stored one. */
export function identityData({ fields }: IdentityModel, call: Call): IdentityData {
  const getOk = (key: string): [unknown, boolean] => {
    const steps = parseKey(fields, key);
    const field = steps?.at(-1)?.field;
    if (!steps || !field) return [undefined, false];
    const value = valueAtKey(fields, call.identity, steps);
    return [toPlain(field, value), !isZero(value)];
  };
  const write = (key: string, plain: unknown) => {
    const value = valueToWrite(fields, key, plain);
    call.identity = buildBlock(fields, (_, name) =>
      name === key ? value : entryOf(call.identity, name),
    );
  };
  const report = (error: Error) =>
    call.log.error(`identity.set() changed nothing: ${error.message}`);
  return {
    getOk,
    get: (key) => getOk(key)[0],
    set: (key, plain) => writeOrReport(() => write(key, plain), report),
  } as IdentityData;
}

/** Unlike a native identity, this one does not follow from the state: the handlers set it. */
export function identityFor(
  owner: string,
  { root, version }: IdentityModel,
  { identity, resourceBehavior }: LegacyResourceOptions,
  importer: ResourceImplementation["import"],
): IdentityImplementation {
  return {
    root,
    version,
    mutable: resourceBehavior?.mutableIdentity ?? false,
    of(_state, call) {
      if (contentsOf(call.identity).some((part) => part !== null)) return call.identity;
      throw new ProviderError("Missing resource identity", {
        detail: `The handler of ${owner} left no identity. This is a provider bug. Call d.identity().set().`,
      });
    },
    import: ({ privateData }, call) =>
      importer?.({ id: "", privateData }, call) ?? refuse(owner, "it has no importer"),
    upgrade: reportingAsGo(async ({ stored, version: from }, call) => {
      const steps = identity?.identityUpgraders?.filter((step) => step.version >= from) ?? [];
      if (stored.format !== "json" || steps.length === 0) return decodeStored(root, stored);
      let raw: unknown = parseJson(stored.json);
      for (const step of steps) {
        const old = raw as Record<string, Json>;
        raw = await call.wait(() => step.upgrade(contextOf(call), old, call.client));
        if (!isJsonObject(raw))
          refuse(owner, `the identity's upgrader from version ${step.version} must return it`);
      }
      return decodeStored(root, {
        format: "json",
        json: new TextEncoder().encode(stringifyJson(raw)),
      });
    }),
  };
}
