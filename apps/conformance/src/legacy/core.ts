// What Terraform itself does between calls, as far as these cases need it.
import { equals, isUnknown, setOf, type Value } from "@planwright/types";
import { type FieldSpec, type Fields, isBlocks, mapFields } from "./spec.ts";
import { elementsOf, entriesOf, objectOf } from "./values.ts";

const ID: Fields = { id: { type: "string", optional: true, computed: true } };

/** The proposed new state: the configuration, where unset computed values keep their prior. */
export function propose(fields: Fields, prior: Value, config: Value): Value {
  return objectOf({
    ...entriesOf(config),
    ...entriesOf(proposeBlock({ ...fields, ...ID }, prior, config)),
  });
}

function proposeBlock(fields: Fields, prior: Value, config: Value): Value {
  return objectOf(
    mapFields(fields, (field, name) => {
      const [before, given] = [entriesOf(prior)[name] ?? null, entriesOf(config)[name] ?? null];
      if (isBlocks(field)) return proposeBlocks(field, elementsOf(before), elementsOf(given));
      return field.computed && given === null ? before : given;
    }),
  );
}

function proposeBlocks(
  { type, fields = {} }: FieldSpec,
  prior: readonly Value[],
  config: readonly Value[],
): Value {
  if (type === "list") {
    return {
      kind: "list",
      elements: config.map((it, index) => proposeBlock(fields, prior[index] ?? null, it)),
    };
  }
  const unused = [...prior];
  return setOf(
    config.map((element) => {
      const index = unused.findIndex((it) => couldBecome(fields, element, it));
      return index === -1
        ? element
        : proposeBlock(fields, unused.splice(index, 1)[0] ?? null, element);
    }),
  );
}

/** Whether a prior element differs only in computed attributes that the configuration leaves null. */
export function couldBecome(fields: Fields, config: Value, prior: Value): boolean {
  return Object.entries(fields).every(([name, field]) => {
    const [given, before] = [entriesOf(config)[name] ?? null, entriesOf(prior)[name] ?? null];
    if (equals(given, before)) return true;
    if (!isBlocks(field)) return field.computed === true && given === null;
    const [mine, theirs] = [elementsOf(given), elementsOf(before)];
    return (
      field.type === "list" &&
      mine.length === theirs.length &&
      mine.every((it, index) => couldBecome(field.fields ?? {}, it, theirs[index] ?? null))
    );
  });
}

/** Terraform reads a legacy provider's null blocks as none. */
export function withEmptyBlocks(fields: Fields, value: Value): Value {
  if (value === null) return null;
  const mended = mapFields(fields, (field, name): Value => {
    const given = entriesOf(value)[name] ?? null;
    if (!isBlocks(field) || isUnknown(given)) return given;
    const elements = elementsOf(given).map((it) => withEmptyBlocks(field.fields ?? {}, it));
    return field.type === "set" ? setOf(elements) : { kind: "list", elements };
  });
  return objectOf({ ...entriesOf(value), ...mended });
}
