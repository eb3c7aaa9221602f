import { SchemaError } from "@planwright/schema/internal";
import { getOwn } from "@planwright/types";
import { isBlockSchema, isComputedOnly, type Options } from "./field.ts";
import type { SchemaMap } from "./schema.ts";

/** Why each legacy feature that the shim lacks is missing, or what to do instead. */
export type Lacking = Readonly<Record<string, string>>;

const RELATIONS = ["conflictsWith", "exactlyOneOf", "atLeastOneOf", "requiredWith"] as const;
const VALIDATORS = ["validateFunc", "validateDiagFunc"] as const;
const COMMON = [
  ...["type", "required", "optional", "computed", "forceNew", "sensitive", "description"],
  ...["deprecated", "removed", "diffSuppressFunc", "diffSuppressOnRefresh", ...RELATIONS],
];
const PRIMITIVE = [...COMMON, ...VALIDATORS, "default", "defaultFunc", "stateFunc", "writeOnly"];
const LIST = [...COMMON, "elem", "configMode", "minItems", "maxItems"];
const OPTIONS: Readonly<Record<string, readonly string[]>> = {
  string: PRIMITIVE,
  bool: PRIMITIVE,
  float: PRIMITIVE,
  int: [...PRIMITIVE, "bigint"],
  list: LIST,
  set: [...LIST, "set"],
  map: [...COMMON, ...VALIDATORS, "elem", "configMode", "writeOnly"],
};

const LACKING: Lacking = {
  computedWhen: "it does nothing in Go either, so remove it",
  inputDefault: "Terraform no longer prompts with it, so remove it",
  promoteSingle: "Terraform has not honoured it since 0.12, so remove it",
  requiredForImport: "it belongs on a field of the identity",
  optionalForImport: "it belongs on a field of the identity",
};

const ONLY_IF_CONFIGURABLE = [
  ...([...VALIDATORS, "conflictsWith", "exactlyOneOf", "atLeastOneOf", "defaultFunc"] as const),
  ...(["diffSuppressFunc", "stateFunc", "minItems", "maxItems"] as const),
];

const EXCLUSIVE: readonly (readonly [keyof Options, keyof Options])[] = [
  ["required", "optional"],
  ["required", "computed"],
  ["required", "default"],
  ["required", "conflictsWith"],
  ["required", "exactlyOneOf"],
  ["required", "atLeastOneOf"],
  ["computed", "default"],
  ["validateFunc", "validateDiagFunc"],
  ["writeOnly", "computed"],
  ["writeOnly", "forceNew"],
  ["writeOnly", "default"],
  ["writeOnly", "defaultFunc"],
];

export function refuse(place: string, reason: string): never {
  throw new SchemaError(`${place}: ${reason}.`);
}

/** Refuses any option that is not `known`, by name, so that a port never drops one silently. */
export function checkOptions(
  place: string,
  options: object,
  known: readonly string[],
  lacking: Lacking = {},
): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name)) continue;
    const reason = getOwn(lacking, name);
    if (reason !== undefined) refuse(place, `the shim does not support ${name}; ${reason}`);
    const meant = known.find((it) => it.toLowerCase() === name.toLowerCase());
    const remedy = meant ? `write ${meant}` : `use only ${known.join(", ")}`;
    refuse(place, `${name} is not an option here; ${remedy}`);
  }
}

/** Throws at the first mistake in a legacy schema, as Go's `InternalValidate` would report it. */
export function checkSchema(owner: string, top: SchemaMap): void {
  const checkFields = (prefix: string, schema: SchemaMap, inAttribute: boolean): void => {
    for (const [name, options] of Object.entries<Options>(schema)) {
      const place = prefix + name;
      checkShape(place, options, inAttribute);
      checkFlags(place, options);
      for (const relation of RELATIONS) {
        for (const key of options[relation] ?? []) checkReference(place, relation, key, options);
      }
    }
  };

  const checkShape = (place: string, options: Options, inAttribute: boolean): void => {
    const known = getOwn(OPTIONS, String(options.type));
    if (known === undefined) refuse(place, "set type to TypeString, TypeList or another Type…");
    checkOptions(place, options, known, LACKING);
    const { type, elem, configMode = "auto" } = options;
    if (configMode === "block" && (!isBlockSchema(elem) || isComputedOnly(options))) {
      refuse(place, 'configMode "block" needs a configurable elem with a schema');
    }
    if (isBlockSchema(elem)) {
      checkOptions(`${place}.elem`, elem, ["schema", "description"]);
      if (inAttribute && configMode !== "attr") {
        refuse(place, 'its parent has configMode "attr", so it needs that too');
      }
      if (
        holdsWriteOnly(elem.schema) &&
        (type === "set" || options.computed || configMode === "attr")
      ) {
        refuse(place, "writeOnly cannot be inside a set, a computed field or an attribute");
      }
      checkFields(`${place}.`, elem.schema, inAttribute || configMode === "attr");
    } else if (elem !== undefined) {
      if (elem.required || elem.optional || elem.computed) {
        refuse(place, "an elem cannot be required, optional or computed");
      }
      checkShape(`${place}.elem`, elem, false);
    } else if (type === "list" || type === "set") {
      refuse(place, `a ${type} needs an elem`);
    }
  };

  const checkReference = (place: string, relation: string, key: string, self: Options): void => {
    const target = findReference(top, key);
    if (target === undefined) {
      refuse(
        place,
        `${relation} names ${key}, which is no field at the top or in a maxItems 1 list`,
      );
    }
    if (target.required) refuse(place, `${relation} cannot name ${key}, which is required`);
    if (target === self && relation === "conflictsWith") refuse(place, "it conflicts with itself");
  };

  checkFields(`${owner}.`, top, false);
}

function checkFlags(place: string, options: Options): void {
  const has = (name: keyof Options) =>
    name === "default" ? options.default !== undefined : Boolean(options[name]);
  if (!has("required") && !has("optional") && !has("computed")) {
    refuse(place, "set one of required, optional and computed");
  }
  for (const [one, other] of EXCLUSIVE) {
    if (has(one) && has(other)) refuse(place, `${one} and ${other} cannot both be set`);
  }
  const needless = isComputedOnly(options) ? ONLY_IF_CONFIGURABLE.find(has) : undefined;
  if (needless) refuse(place, `${needless} has no meaning on a computed-only field`);
  if (has("diffSuppressOnRefresh") && !has("diffSuppressFunc")) {
    refuse(place, "diffSuppressOnRefresh needs a diffSuppressFunc");
  }
}

function holdsWriteOnly(schema: SchemaMap): boolean {
  return Object.values<Options>(schema).some(
    ({ writeOnly, elem }) => writeOnly || (isBlockSchema(elem) && holdsWriteOnly(elem.schema)),
  );
}

function findReference(schema: SchemaMap, key: string): Options | undefined {
  const [name = "", index, ...rest] = key.split(".");
  const found: Options | undefined = getOwn(schema, name);
  if (index === undefined) return found;
  const single = found?.type === "list" && found.maxItems === 1 && index === "0";
  return single && isBlockSchema(found.elem)
    ? findReference(found.elem.schema, rest.join("."))
    : undefined;
}
