import * as fc from "fast-check";
import {
  compareNumbers,
  containsDynamic,
  type Decimal,
  isUnknown,
  type Json,
  normalizeText,
  numberValue,
  type Refinements,
  setOf,
  type Type,
  typesEqual,
  unknown,
  type Value,
} from "../src/index.ts";
import { concreteType } from "../src/internal.ts";

/** Which values to generate. */
export interface ValueOptions {
  /** Leaves out unknowns and infinity. */
  readonly jsonSafe?: boolean;
  /** The type of every dynamic value, instead of a random one for each. */
  readonly dynamicAs?: Type;
  /** Allows collections whose elements differ in type, which Terraform cannot hold. */
  readonly mixed?: boolean;
}

/** Keys that mean something to JavaScript or to the value model. */
const AWKWARD_KEYS = [
  "__proto__",
  "constructor",
  "toJSON",
  "kind",
  "type",
  "value",
  "",
  "0",
  "a.b",
];

/** Text in NFC, at lengths on both sides of each MessagePack size class. */
export const anyText: fc.Arbitrary<string> = fc
  .oneof(
    { weight: 6, arbitrary: fc.string({ maxLength: 6 }) },
    { weight: 3, arbitrary: fc.string({ unit: "grapheme", maxLength: 6 }) },
    { weight: 1, arbitrary: fc.constantFrom("unknown", "decimal", "\0", "\ufeff", "\ufffd", "\n") },
    { weight: 1, arbitrary: fc.constantFrom(31, 32, 255, 256).map((n) => "x".repeat(n)) },
  )
  .map(normalizeText);

const anyKey = fc.oneof(anyText, fc.constantFrom("a", "b", "c"), fc.constantFrom(...AWKWARD_KEYS));

function recordOf<T>(entry: fc.Arbitrary<T>): fc.Arbitrary<Record<string, T>> {
  return fc.array(fc.tuple(anyKey, entry), { maxLength: 4 }).map(Object.fromEntries);
}

const nearPowerOfTwo = fc
  .tuple(
    fc.constantFrom(5n, 7n, 8n, 15n, 16n, 31n, 32n, 53n, 63n, 64n, 128n),
    fc.constantFrom(1n, -1n),
    fc.bigInt(-2n, 2n),
  )
  .map(([power, sign, offset]) => sign * 2n ** power + offset);

function scaled(digits: bigint, min: number, max: number): fc.Arbitrary<string> {
  return fc
    .tuple(fc.bigInt(-(10n ** digits), 10n ** digits), fc.integer({ min, max }))
    .map(([coefficient, exponent]) => `${coefficient}e${exponent}`);
}

/** Finite numbers in canonical form, many of them beyond a double. */
export const anyNumber: fc.Arbitrary<number | Decimal> = fc
  .oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.integer().map((n) => n / 8),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    nearPowerOfTwo,
    scaled(4n, -6, 6),
    scaled(60n, -60, 20),
    scaled(20n, -1000, 1000),
  )
  .map(numberValue);

/** JSON data whose text is in NFC. */
export const anyJson: fc.Arbitrary<Json> = fc.letrec<{ json: Json }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), anyNumber, anyText),
    fc.array(tie("json"), { maxLength: 4 }),
    recordOf(tie("json")),
  ),
})).json;

function typesUpTo(depth: number, leaves: readonly Type[]): fc.Arbitrary<Type> {
  const leaf = fc.constantFrom(...leaves);
  if (depth === 0) return leaf;
  const part = typesUpTo(depth - 1, leaves);
  return fc.oneof(
    leaf,
    fc
      .tuple(fc.constantFrom("list", "set", "map"), part)
      .map(([kind, element]): Type => ({ kind, element })),
    fc.array(part, { maxLength: 3 }).map((elements): Type => ({ kind: "tuple", elements })),
    recordOf(part).map((attributes): Type => ({ kind: "object", attributes })),
  );
}

const CONCRETE: readonly Type[] = [{ kind: "string" }, { kind: "number" }, { kind: "bool" }];
const anyConcreteType = typesUpTo(2, CONCRETE);

/** Types of every kind, up to three levels deep. */
export const anyType = typesUpTo(3, [...CONCRETE, { kind: "dynamic" }]);

const optional = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc.option(arbitrary, { nil: undefined, freq: 2 });
const anyBound = optional(fc.record({ value: anyNumber, inclusive: fc.boolean() }));
const anyLength = optional(fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1 })));

/** Ranges leave more than one choice, or Terraform would take the value as known. */
function rangeOf({ kind }: Type): fc.Arbitrary<Refinements> {
  if (kind === "string") return optional(anyText).map((text) => ({ prefix: text || undefined }));
  if (kind === "number") {
    return fc
      .record({ min: anyBound, max: anyBound })
      .filter(({ min, max }) => !min || !max || compareNumbers(min.value, max.value) < 0)
      .filter((range) => JSON.stringify(range).length < 900);
  }
  if (kind !== "list" && kind !== "set" && kind !== "map") return fc.constant({});
  return fc.tuple(anyLength, anyLength).map(([minLength, spread]) => ({
    minLength,
    maxLength: spread && (minLength ?? 0) + spread,
  }));
}

function unknownsOf(type: Type): fc.Arbitrary<Value> {
  if (type.kind === "dynamic") return fc.constant(unknown());
  return fc
    .tuple(fc.boolean(), rangeOf(type))
    .map(([notNull, range]) => unknown({ notNull, ...range }));
}

/** Values of `type`, with null and unknown at any depth. */
export function valuesOf(type: Type, options: ValueOptions = {}): fc.Arbitrary<Value> {
  return fc.oneof(
    { weight: 8, arbitrary: knownValuesOf(type, options) },
    { weight: 1, arbitrary: fc.constant(null) },
    { weight: options.jsonSafe ? 0 : 2, arbitrary: unknownsOf(type) },
  );
}

function knownValuesOf(type: Type, options: ValueOptions): fc.Arbitrary<Value> {
  switch (type.kind) {
    case "string":
      return anyText;
    case "bool":
      return fc.boolean();
    case "number":
      return fc.oneof(
        { weight: 20, arbitrary: anyNumber },
        { weight: options.jsonSafe ? 0 : 1, arbitrary: fc.constantFrom(Infinity, -Infinity) },
      );
    case "dynamic":
      return dynamicTypes(options).chain((type) =>
        valuesOf(type, options).map((value): Value => ({ kind: "dynamic", type, value })),
      );
    case "list":
    case "set":
    case "map":
      return collectionsOf(type.kind, type.element, options);
    case "tuple":
      return fc
        .tuple(...type.elements.map((element) => valuesOf(element, options)))
        .map((elements) => ({ kind: "tuple", elements }));
    case "object": {
      const members = Object.entries(type.attributes).map(([name, attribute]) =>
        fc.tuple(fc.constant(name), valuesOf(attribute, options)),
      );
      return fc
        .tuple(...members)
        .map((pairs) => ({ kind: "object", entries: Object.fromEntries(pairs) }));
    }
    default:
      return type satisfies never;
  }
}

function dynamicTypes({ dynamicAs }: ValueOptions): fc.Arbitrary<Type> {
  return dynamicAs ? fc.constant(dynamicAs) : anyConcreteType;
}

function membersOf(type: Type, options: ValueOptions): fc.Arbitrary<Value[]> {
  const some = (options: ValueOptions) => fc.array(valuesOf(type, options), { maxLength: 4 });
  if (!containsDynamic(type)) return some(options);
  if (options.mixed) {
    // Terraform would give an element without a type that of its neighbours.
    const hasType = (member: Value) =>
      type.kind !== "dynamic" || (member !== null && !isUnknown(member));
    return some(options).map((members) => members.filter(hasType));
  }
  const likeTheFirst = (member: Value, _: number, [first = null]: Value[]) =>
    typesEqual(concreteType(member, type), concreteType(first, type));
  return dynamicTypes(options)
    .chain((dynamicAs) => some({ ...options, dynamicAs }))
    .map((members) => members.filter(likeTheFirst));
}

function collectionsOf(
  kind: "list" | "set" | "map",
  element: Type,
  options: ValueOptions,
): fc.Arbitrary<Value> {
  const members = membersOf(element, options);
  if (kind === "set") return members.map(setOf);
  if (kind === "list") return members.map((elements) => ({ kind, elements }));
  return fc.tuple(members, fc.array(anyKey, { minLength: 4, maxLength: 4 })).map(([all, keys]) => ({
    kind,
    entries: Object.fromEntries(all.map((member, index) => [keys[index], member])),
  }));
}

/** A type with a value of it. */
export function typedValues(options?: ValueOptions): fc.Arbitrary<{ type: Type; value: Value }> {
  return anyType.chain((type) => valuesOf(type, options).map((value) => ({ type, value })));
}
