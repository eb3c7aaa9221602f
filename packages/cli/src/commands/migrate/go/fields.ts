// A Go schema as the shim's, field for field.
import { joined, type Lines, object, property, quoted, record, todo } from "../code.ts";
import type { Share } from "../sharing.ts";
import { describe, functionCode, lowerFirst, numberCode, whollyStockCode } from "./functions.ts";
import {
  blockOf,
  FIELD_FUNCTIONS,
  FLAGS,
  type GoFunction,
  type GoMap,
  type GoPrimitive,
  type GoSchema,
  isFunction,
  RELATIONS,
} from "./model.ts";

export interface Writer {
  readonly share: Share;
  /** The provider block is in use from the start, so it can hold no stub that throws. */
  readonly isProvider?: boolean;
}

const COLLECTIONS = ["TypeList", "TypeSet", "TypeMap"];
const CONFIG_MODES = [undefined, "attr", "block"];
/** Version 1 of the Go SDK accepts `block.name` for `block.0.name`, and then never finds it set. */
const LACKS_INDEX = /(^|\.)[a-z_]\w*\.[a-z_]/;

export function goFields(fields: GoMap<GoSchema> | undefined, writer: Writer): string {
  return object(
    Object.entries(fields?.Entries ?? {}).map(([name, schema]) => {
      const { code, left } = field(name, schema, writer, false);
      const shared = schema.Maker
        ? writer.share({ kind: "field", name: schema.Maker, code, isNamed: true })
        : code;
      return joined([...left.map((it) => todo(`Port ${it}.`)), `${property(name, shared)},`]);
    }),
  );
}

/** `left` lists what could not be written. */
function field(
  key: string,
  schema: GoSchema,
  writer: Writer,
  isElement: boolean,
): { code: string; left: string[] } {
  const { Type: type, Default: given, MinItems, MaxItems, ConfigMode } = schema;
  const isCollection = COLLECTIONS.includes(type);
  const isSequence = isCollection && type !== "TypeMap";
  const isSettable = isElement || schema.Optional || schema.Required;
  const functions: Partial<Record<string, GoFunction>> = {
    ...schema,
    ...(isFunction(given) && { DefaultFunc: given }),
  } as never;
  const applies = {
    DefaultFunc: !isCollection,
    StateFunc: !isCollection,
    ValidateFunc: !isSequence,
    ValidateDiagFunc: !isSequence,
    DiffSuppressFunc: true,
    Set: type === "TypeSet" && !isDefaultHash(schema),
  };
  const left: string[] = [];
  const functionOptions = FIELD_FUNCTIONS.map((name) => {
    const go = functions[name];
    // Go calls none of these for a field that users cannot set, and ignores a needless set function.
    if (!go || (name === "Set" ? !applies.Set : !isSettable)) return undefined;
    const code = applies[name] && (writer.isProvider ? whollyStockCode(go) : functionCode(go));
    if (!code) left.push(`its ${name}, ${describe(go)}`);
    return code && `${lowerFirst(name)}: ${code}`;
  });
  const lostDefault = writer.isProvider && functions.DefaultFunc && !functionOptions[0];
  const flags = lostDefault ? { ...schema, Required: undefined, Optional: true } : schema;
  const mode = isCollection && CONFIG_MODES[Number(ConfigMode?.Number ?? 0)];
  const constant =
    given !== undefined &&
    !isFunction(given) &&
    !isCollection &&
    isSettable &&
    defaultCode(type, given);
  const element = elementOf(key, schema, writer);
  const code = record([
    `type: ${type}`,
    ...FLAGS.map((name) => flags[name] && !isElement && `${lowerFirst(name)}: true`),
    constant && `default: ${constant}`,
    isSequence && isSettable && MinItems && `minItems: ${numberCode(MinItems)}`,
    isSequence && isSettable && MaxItems && `maxItems: ${numberCode(MaxItems)}`,
    mode && `configMode: ${quoted(mode)}`,
    ...RELATIONS.map((name) => {
      const keys = isElement ? [] : (schema[name] ?? []).filter((it) => !LACKS_INDEX.test(it));
      return keys.length > 0 && `${lowerFirst(name)}: [${keys.map(quoted).join(", ")}]`;
    }),
    ...functionOptions,
    schema.DiffSuppressOnRefresh && !writer.isProvider && "diffSuppressOnRefresh: true",
    ...texts(schema),
    element && `elem: ${element.code}`,
  ]);
  return { code, left: [...left, ...(element?.left ?? [])] };
}

function texts(schema: GoSchema): Lines {
  return (["Description", "Deprecated", "Removed"] as const).map(
    (name) => schema[name] && `${lowerFirst(name)}: ${quoted(schema[name])}`,
  );
}

function elementOf(
  key: string,
  schema: GoSchema,
  writer: Writer,
): ReturnType<typeof field> | undefined {
  const { Type: type, Elem: elem } = schema;
  if (!COLLECTIONS.includes(type)) return undefined;
  const block = blockOf(schema);
  if (block) {
    const name = block.Schema?.Maker ?? block.Maker;
    const code = goFields(block.Schema, writer);
    const fields = writer.share({
      kind: "shim",
      name: name ?? key,
      code,
      isNamed: name !== undefined,
    });
    return { code: record([`schema: ${fields}`]), left: [] };
  }
  const given = typeof elem === "object" && "Type" in elem ? elem : undefined;
  return field(
    key,
    given ?? { Type: typeof elem === "string" ? elem : "TypeString" },
    writer,
    true,
  );
}

function isDefaultHash({ Set: hash, Elem: elem }: GoSchema): boolean {
  return (
    /^schema\.Hash/.test(hash?.Function ?? "") &&
    JSON.stringify(hash?.Arguments) === JSON.stringify([elem])
  );
}

/** Go converts a default through text, so it need not have its field's type. */
export function defaultValue(type: string, given: GoPrimitive): string | number | boolean {
  const text = typeof given === "object" ? given.Number : String(given);
  if (type === "TypeString") return typeof given === "boolean" ? String(Number(given)) : text;
  return type === "TypeBool" ? /^(1|t|true)$/i.test(text) : Number(text);
}

function defaultCode(type: string, given: GoPrimitive): string {
  const value = defaultValue(type, given);
  return typeof value === "string" ? quoted(value) : String(value);
}
