import type { Random } from "./random.ts";
import type { FieldSpec, Fields, PrimitiveKind, ResourceSpec } from "./spec.ts";

export const SAMPLES = {
  string: ["", "a", "A", "b", "x.y"],
  int: [0, 1, 443, 12_000_000],
  float: [0, 0.1, 2, 1.5e-7],
  bool: [false, true],
} as const satisfies Record<PrimitiveKind, readonly unknown[]>;

const PRIMITIVES = ["string", "string", "int", "float", "bool"] as const;
const RELATIONS = ["conflictsWith", "exactlyOneOf", "atLeastOneOf", "requiredWith"] as const;

interface Around {
  readonly depth: number;
  readonly computedOnly?: boolean;
  readonly inAttribute?: boolean;
}

export function randomResource(random: Random): ResourceSpec {
  const fields = randomFields(random, { depth: 0 });
  const [one, other] = Object.keys(fields).filter((name) => fields[name]?.optional);
  if (one && other && random.chance(0.15))
    (fields[one] as FieldSpec)[random.pick(RELATIONS)] = [other];
  return { fields, timeouts: random.chance(0.2) };
}

function randomFields(random: Random, around: Around): Fields {
  const most = around.depth === 0 ? 4 : 3;
  return Object.fromEntries(
    random.some(1, most, (index) => ["abcd"[index], randomField(random, around)]),
  );
}

function randomField(random: Random, around: Around): FieldSpec {
  const flags = around.computedOnly
    ? { computed: true }
    : random.pick([
        { required: true },
        { optional: true },
        { optional: true },
        { optional: true },
        { optional: true, computed: true },
        { computed: true },
      ]);
  const computedOnly = flags.computed === true && !("optional" in flags);
  const field: FieldSpec = { type: random.pick(PRIMITIVES), ...flags };
  if (!computedOnly && random.chance(0.2)) field.forceNew = true;

  const shape = random.pick(
    around.depth < 2
      ? ["primitive", "primitive", "collection", "blocks"]
      : ["primitive", "primitive", "collection"],
  );
  if (shape === "primitive") {
    if (field.optional && !field.computed && random.chance(0.25)) {
      field.default = random.pick<FieldSpec["default"]>(SAMPLES[field.type as PrimitiveKind]);
    }
    if (field.type === "string" && !computedOnly) {
      if (random.chance(0.1)) field.lowercase = true;
      if (random.chance(0.15)) field.suppress = random.pick(["caseless", "afterCreate"] as const);
    }
  } else if (shape === "collection") {
    field.type = random.pick(["list", "set", "map"] as const);
    // Go panics on hashing a map of bools.
    field.elem = random.pick(
      field.type === "map" && around.depth > 0 ? ["string", "int"] : PRIMITIVES,
    );
    if (field.type === "set" && field.elem === "string" && random.chance(0.3))
      field.hashBy = "self";
    if (!computedOnly && random.chance(0.05)) field.suppress = "afterCreate";
  } else {
    addBlocks(random, field, {
      depth: around.depth + 1,
      computedOnly,
      inAttribute: around.inAttribute,
    });
  }
  return field;
}

function addBlocks(random: Random, field: FieldSpec, inside: Around): void {
  field.type = random.pick(["list", "set"] as const);
  if (!inside.computedOnly) {
    if (inside.inAttribute || random.chance(0.1)) field.asAttribute = true;
    if (random.chance(0.3)) field.maxItems = 1;
    if (field.type === "list" && random.chance(0.1)) field.suppress = "removedBlock";
  }
  if (inside.inAttribute) field.asAttribute = true;
  field.fields = randomFields(random, { ...inside, inAttribute: field.asAttribute });
  const first = field.fields.a;
  if (field.type === "set" && first?.type === "string" && first.required && random.chance(0.5)) {
    field.hashBy = "a";
  }
}
