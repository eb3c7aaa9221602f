import { isUnknown, setOf, unknown, type Value } from "@planwright/types";
import type { Random } from "./random.ts";
import { SAMPLES } from "./random-schema.ts";
import type { Edit, Script } from "./script.ts";
import { type FieldSpec, type Fields, isBlocks, mapFields, type PrimitiveKind } from "./spec.ts";
import { elementsOf, entriesOf, objectOf, show } from "./values.ts";

const MAP_KEYS = ["k", "l", "m.n"];

function sample(random: Random, kind: string | undefined) {
  return random.pick<string | number | boolean>(SAMPLES[kind as PrimitiveKind]);
}

/** A configuration. Given an earlier one, it is that with a few edits. */
export function randomConfig(random: Random, fields: Fields, earlier?: Value): Value {
  return objectOf(
    mapFields(fields, (field, name) => {
      const before = earlier === undefined ? undefined : entriesOf(earlier)[name];
      return before === undefined ? fresh(random, field) : edited(random, field, before);
    }),
  );
}

function edited(random: Random, field: FieldSpec, before: Value): Value {
  if (random.chance(0.55)) return before;
  const elements = elementsOf(before);
  const { fields } = field;
  if (fields === undefined || elements.length === 0 || random.chance(0.3))
    return fresh(random, field);
  return collect(
    field,
    elements.map((element) => randomConfig(random, fields, element)),
  );
}

function fresh(random: Random, field: FieldSpec): Value {
  const absent = !field.required && (!field.optional || random.chance(0.35));
  if (absent) return isBlocks(field) ? collect(field, []) : null;
  const { fields, elem } = field;
  if (fields) {
    return collect(
      field,
      random.some(field.required ? 1 : 0, field.maxItems ?? 3, () => randomConfig(random, fields)),
    );
  }
  if (field.type === "map") {
    return {
      kind: "map",
      entries: Object.fromEntries(
        random.some(0, 2, () => [random.pick(MAP_KEYS), sample(random, elem)]),
      ),
    };
  }
  return elem
    ? collect(
        field,
        random.some(0, 3, () => sample(random, elem)),
      )
    : sample(random, field.type);
}

function collect(field: FieldSpec, elements: Value[]): Value {
  if (field.type === "list") return { kind: "list", elements };
  // The first of two elements with one hash wins. Terraform sends strings sorted, but its order of
  // blocks is its own, so no two of those may share a hash.
  if (field.fields === undefined)
    return setOf(field.elem === "string" ? elements.sort() : elements);
  const hashed = (it: Value) =>
    field.hashBy
      ? show(entriesOf(it)[field.hashBy] ?? null).toLowerCase()
      : configuredText(field, it);
  return setOf([...new Map(elements.map((it) => [hashed(it), it])).values()]);
}

/** The same for two blocks that differ only by null against zero or a default. */
function configuredText({ fields = {} }: FieldSpec, block: Value): string {
  const texts = mapFields(fields, (field, name) => {
    const value = entriesOf(block)[name] ?? field.default ?? null;
    if (field.fields && !isUnknown(value)) {
      const texts = elementsOf(value).map((it) => configuredText(field, it));
      return (field.type === "set" ? texts.sort() : texts).join();
    }
    return show(value).replace(/^(?:null|""|0|false|\[\]|<>|\{\})$/, "");
  });
  return JSON.stringify(texts);
}

/** The configuration as the first plan sees it, while some of its attributes are unknown. */
export function withUnknowns(random: Random, fields: Fields, config: Value): Value {
  return objectOf(
    mapFields(fields, (field, name) => {
      const value = entriesOf(config)[name] ?? null;
      const inner = field.fields;
      if (inner && isBlocks(field)) {
        return collect(
          field,
          elementsOf(value).map((it) => withUnknowns(random, inner, it)),
        );
      }
      return value !== null && random.chance(0.25) ? unknown() : value;
    }),
  );
}

/** What a handler might set. */
function randomPlain(random: Random, field: FieldSpec): unknown {
  const { fields, elem } = field;
  if (fields) {
    return random.some(0, field.maxItems ?? 2, () => {
      const given = Object.entries(fields).filter((_, index) => index === 0 || random.chance(0.7));
      return mapFields(Object.fromEntries(given), (it) => randomPlain(random, it));
    });
  }
  if (field.type === "map")
    return Object.fromEntries(
      random.some(0, 2, () => [random.pick(MAP_KEYS), sample(random, elem)]),
    );
  return elem ? random.some(0, 2, () => sample(random, elem)) : sample(random, field.type);
}

function keysOf(fields: Fields, prefix = ""): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const key = prefix + name;
    if (field.type === "map") return [key, `${key}.k`];
    if (field.type === "set") return [key, `${key}.#`];
    if (field.type !== "list") return [key];
    return [key, `${key}.#`, ...(field.fields ? keysOf(field.fields, `${key}.0.`) : [`${key}.0`])];
  });
}

export function randomScript(
  random: Random,
  fields: Fields,
  call: "plan" | "apply" | "read",
): Script {
  const probes = keysOf(fields);
  const all = Object.entries(fields);
  if (call === "plan") {
    const customize = all
      .filter(() => random.chance(0.12))
      .map(([key, field]): Edit => {
        const op = field.computed
          ? random.pick(["setNew", "setNewComputed", "clear", "forceNew"] as const)
          : "forceNew";
        return { op, key, value: randomPlain(random, field) };
      });
    return { probes, customize };
  }
  const written = all.filter(([, field]) => random.chance(field.computed ? 0.6 : 0.08));
  const fail = call === "apply" && random.chance(0.1);
  return {
    probes,
    echo: random.chance(0.5) ? all.filter((it) => !written.includes(it)).map(([name]) => name) : [],
    sets: mapFields(Object.fromEntries(written), (field) =>
      random.chance(0.1) ? null : randomPlain(random, field),
    ),
    fail,
    partial: fail && random.chance(0.5),
  };
}
