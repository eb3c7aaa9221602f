import {
  dynamicFromJson,
  isDecimal,
  isUnknown,
  isValueError,
  normalizeText,
  type Path,
  type PathStep,
  setOf,
  setOwn,
  unknown,
  type Value,
  ValueError,
} from "@planwright/types";
import { describeThrown } from "../model/describe-thrown.ts";
import { Holds, isComputedOnly, type SchemaNode } from "../model/node.ts";
import { absentValue, labelOf } from "../model/walk.ts";
import { isStaleEcho } from "./echoes.ts";
import { numberFromPlain } from "./numbers.ts";
import { requireStorable } from "./storable.ts";

export interface FromPlainOptions {
  /** Lets unknowns through, and keeps a set's elements in place even where they are equal. */
  readonly open?: boolean;
  /** Hears of a value that does not fit, which then becomes a gap. Without it, that throws. */
  readonly onMismatch?: (error: ValueError) => void;
  /** What a computed attribute that is null or undefined becomes. By default, null. */
  readonly ifAbsent?: (node: SchemaNode, plain: null | undefined) => Value | undefined;
  /** Hears of each key that the schema lacks. */
  readonly onExtra?: (path: Path) => void;
}

/** The value that an author's plain data stands for. A gap is an unknown, for the caller to fill. */
export function fromPlain(node: SchemaNode, plain: unknown, options: FromPlainOptions = {}): Value {
  return convertMember(node, { plain }, "plain", [], options) ?? absentValue(node);
}

/** Undefined for a member that is. A getter that throws costs only the part that it was to give. */
function convertMember(
  node: SchemaNode,
  holder: object,
  name: string | number,
  path: PathStep[],
  options: FromPlainOptions,
): Value | undefined {
  try {
    const plain = attributeIn(holder as Record<string, unknown>, name as string);
    if (plain !== null && plain !== undefined) return convert(node, plain, path, options);
    const standIn = node.computed ? options.ifAbsent?.(node, plain) : undefined;
    return standIn ?? (plain === null ? absentValue(node) : undefined);
  } catch (thrown) {
    if (!options.onMismatch || (thrown as Error | undefined)?.name === "ProviderError")
      throw thrown;
    return mismatch(path, `reading it threw: ${describeThrown(thrown)}`, options);
  }
}

function mismatch(path: Path, reason: string, options: FromPlainOptions): Value {
  const error = new ValueError([...path], reason);
  if (!options.onMismatch) throw error;
  options.onMismatch(error);
  return unknown();
}

function convert(
  node: SchemaNode,
  plain: unknown,
  path: PathStep[],
  options: FromPlainOptions,
): Value {
  if (isUnknown(plain))
    return options.open ? plain : mismatch(path, "the value must be known", options);

  const wrong = (expected: string): Value =>
    mismatch(path, `expected ${expected}, but got ${describe(plain)}`, options);
  const member = (childNode: SchemaNode, step: PathStep): Value | undefined => {
    path.push(step);
    const value = convertMember(childNode, plain as object, labelOf(step), path, options);
    path.pop();
    return value;
  };
  const child = (childNode: SchemaNode, step: PathStep): Value =>
    member(childNode, step) ?? absentValue(childNode);

  const { structure } = node;
  switch (structure.kind) {
    case "string": {
      if (typeof plain === "string") return normalizeText(plain);
      const gap = wrong("a string");
      // A numeric id is a mistake, but without it the object could never be found again.
      const numeric = typeof plain === "number" || typeof plain === "bigint" || isDecimal(plain);
      return numeric && isComputedOnly(node) ? String(plain) : gap;
    }
    case "bool":
      return typeof plain === "boolean" ? plain : wrong("a boolean");
    case "number": {
      const number = numberFromPlain(structure.numeric, plain);
      return typeof number === "object" && "problem" in number
        ? mismatch(path, `the value ${number.problem}`, options)
        : number;
    }
    case "dynamic":
      try {
        const value = dynamicFromJson(plain);
        if (options.onMismatch) requireStorable(value, path.length);
        return value;
      } catch (error) {
        if (!isValueError(error)) throw error;
        return mismatch([...path, ...error.path], error.reason, options);
      }
    case "list":
    case "set": {
      if (!Array.isArray(plain)) return wrong("an array");
      const kind = structure.kind === "set" ? "element" : "index";
      const elements = Array.from({ length: plain.length }, (_, index) =>
        child(structure.element, { kind, index }),
      );
      // Elements that look equal may differ in what the API leaves out.
      const distinct = options.open || structure.element.holds & Holds.unreadable;
      return structure.kind === "set" && !distinct
        ? setOf(elements)
        : { kind: structure.kind, elements };
    }
    case "tuple": {
      const { elements } = structure;
      if (!Array.isArray(plain) || plain.length !== elements.length) {
        return wrong(`an array of ${elements.length}`);
      }
      return {
        kind: "tuple",
        elements: elements.map((each, index) => child(each, { kind: "index", index })),
      };
    }
    case "map": {
      if (!isRecord(plain)) return wrong("an object");
      const entries: Record<string, Value> = {};
      for (const key of Object.keys(plain)) {
        const value = member(structure.element, { kind: "key", key });
        if (value === undefined) continue;
        const normal = normalizeText(key);
        if (Object.hasOwn(entries, normal))
          return mismatch(
            path,
            "two keys are the same once normalised to Unicode NFC, as Terraform does",
            options,
          );
        setOwn(entries, normal, value);
      }
      return { kind: "map", entries };
    }
    case "object": {
      if (!isRecord(plain)) return wrong("an object");
      const entries: Record<string, Value> = {};
      for (const field of structure.fields) {
        const { name, node, step } = field;
        const ignored = node.sdkOwned || (!options.open && isStaleEcho(field, plain));
        entries[name] = ignored ? absentValue(node) : child(node, step);
      }
      if (options.onExtra) {
        for (const name of Object.keys(plain)) {
          if (!Object.hasOwn(entries, name))
            options.onExtra([...path, { kind: "attribute", name }]);
        }
      }
      return { kind: "object", entries };
    }
    default:
      return structure satisfies never;
  }
}

/** Getters of an API's class count, but not what every object inherits, such as `constructor`. */
export function attributeIn(plain: Record<string, unknown>, name: string): unknown {
  return name in Object.prototype && !Object.hasOwn(plain, name) ? undefined : plain[name];
}

export function isRecord(plain: unknown): plain is Record<string, unknown> {
  return Object.prototype.toString.call(plain) === "[object Object]" && !isDecimal(plain);
}

function describe(plain: unknown): string {
  if (Array.isArray(plain)) return `an array of ${plain.length}`;
  if (isDecimal(plain)) return "a number";
  if (typeof plain !== "object") return `a ${typeof plain}`;
  const tag = Object.prototype.toString.call(plain).slice(8, -1);
  return tag === "Object" ? "an object" : `a ${tag}`;
}
