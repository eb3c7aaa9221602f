// An attribute's value in its three forms: on the wire, as JSON under the attribute's own names, and in the state.
import { decimal, type Json, stringifyJson } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import {
  at,
  isAbsent,
  isEqual,
  isNumber,
  isObject,
  type JsonObject,
  mapMembers,
  put,
  tryParse,
} from "../json.ts";

/** Changes each element of a list or map. Any other value is returned as it is. */
function mapElements(
  field: Field,
  value: Json,
  change: (element: Field, value: Json) => Json | undefined,
): Json {
  const { element, type } = field;
  if (!element) return value;
  if (type === "map")
    return isObject(value) ? mapMembers(value, (each) => change(element, each)) : value;
  if (!Array.isArray(value)) return value;
  return value.map((each) => change(element, each)).filter((each) => each !== undefined);
}

function mapChildren(
  { children }: Pick<Field, "children">,
  change: (child: Field) => Json | undefined,
): JsonObject {
  const entries = children.map((child) => [child.name, change(child)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as JsonObject;
}

/** What a user can have written of a value in a plan or state: no computed or unset members. */
export function written(field: Field, value: unknown): Json {
  if (typeof value === "bigint") return tryParse(String(value)) ?? decimal(value);
  if (field.type !== "object" || !isObject(value))
    return mapElements(field, (value ?? null) as Json, written);
  return mapChildren(field, (child) =>
    child.mode === "computed" ? undefined : (written(child, value[child.name]) ?? undefined),
  );
}

export function toWire(field: Field, value: Json): Json {
  if (field.encode && value !== null) return field.encode(value);
  if (field.type !== "object" || !isObject(value)) return mapElements(field, value, toWire);
  let wire: Json = { ...field.variant };
  for (const child of field.children) {
    const member = at(value, [child.name]);
    if (member !== undefined) wire = put(wire, child.wire, toWire(child, member));
  }
  return wire;
}

/** What the wire form of an object shows of these attributes. A value of another type stays as it is. */
export function fromWire(children: readonly Field[], object: Json | undefined): JsonObject {
  return mapChildren({ children }, (child) => memberFromWire(child, object));
}

function memberFromWire(field: Field, parent: Json | undefined): Json | undefined {
  const tags = Object.entries(field.variant ?? {});
  if (!tags.every(([key, tag]) => isEqual(at(parent, [key]), tag))) return undefined;
  const wire = at(parent, field.readAs);
  if (isAbsent(wire)) return wire;
  if (field.decode) return field.decode(wire);
  if (field.type === "object" && isObject(wire)) return fromWire(field.children, wire);
  return mapElements(field, wire, (element, each) => memberFromWire(element, each) ?? null);
}

/** A value as the state can hold it. Scalars are converted where nothing is lost, and what does not fit is null. */
export function fit(field: Field, value: Json | undefined): Json {
  if (isAbsent(value)) return null;
  const parsed =
    typeof value === "string" && field.type !== "string" ? (tryParse(value) ?? null) : value;
  switch (field.type) {
    case "dynamic":
      return value;
    case "string":
      return typeof value === "string" ? value : stringifyJson(value);
    case "bool":
      return typeof parsed === "boolean"
        ? parsed
        : parsed === 0 || parsed === 1
          ? parsed === 1
          : null;
    case "number":
    case "int":
    case "bigint":
      // A number that is too large, or not whole, is left for the SDK to report at its path.
      return isNumber(parsed) ? parsed : null;
    case "list":
    case "map":
      if (!(field.type === "list" ? Array.isArray(value) : isObject(value))) return null;
      return mapElements(field, value, (element, each) => fit(element, each) ?? undefined);
    case "object":
      return isObject(value)
        ? mapChildren(field, (child) => fit(child, at(value, [child.name])))
        : null;
  }
}

/** The empty value of an attribute's type, or null if it has none that an API would take. */
export function zeroOf({ type, choices, children }: Field): Json {
  const zeros = {
    string: choices && !choices.includes("") ? null : "",
    object: children.some((child) => child.mode === "required" || child.variant) ? null : {},
    ...{ bool: false, int: 0, bigint: 0, number: 0, list: [], map: {}, dynamic: {} },
  };
  return zeros[type];
}
