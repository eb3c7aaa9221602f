import { dynamicFromJson, type Type, type Value, valueFromJson } from "@planwright/types";
import { fields } from "./provider/fields.ts";

/** An existing resource whose configuration has one value changed. */
export interface Edit {
  readonly typeName: string;
  readonly type: Type;
  readonly prior: Value;
  readonly config: Value;
  /** What Terraform proposes, which is also the only right plan. */
  readonly planned: Value;
}

const string: Type = { kind: "string" };
const objectOf = (attributes: Record<string, Type>): Type => ({ kind: "object", attributes });
const blocksOf = (attributes: Record<string, Type>): Type => ({
  kind: "list",
  element: objectOf(attributes),
});

function edit(
  typeName: string,
  attributes: Record<string, Type>,
  make: (edited: boolean, type: Type) => Value,
): Edit {
  const type = objectOf({ id: string, ...attributes });
  const withId = (value: Value, id: string | null): Value => {
    const { entries } = value as { entries: Record<string, Value> };
    return { kind: "object", entries: { ...entries, id } };
  };
  const after = make(true, type);
  return {
    typeName,
    type,
    prior: withId(make(false, type), "id"),
    config: withId(after, null),
    planned: withId(after, "id"),
  };
}

export function firewallEdit(blocks: number): Edit {
  const rule = objectOf({
    name: string,
    port: { kind: "number" },
    protocol: string,
    description: string,
  });
  return edit("bench_firewall", { rule: { kind: "set", element: rule } }, (edited, type) => {
    const rules = Array.from({ length: blocks }, (_, index) => ({
      name: `rule-${index}`,
      port: 1024 + index,
      protocol: edited && index === blocks >> 1 ? "udp" : "tcp",
      description: `Lets service ${index} through`,
    }));
    return valueFromJson({ rule: rules }, type);
  });
}

/** The arguments of a `bench_nested`, which with its `id` has 50 attributes on three levels. */
export function nestedArguments(edited: boolean) {
  const values = (count: number) =>
    fields(count, (kind, name) => ({ string: `value of ${name}`, number: 42, bool: true })[kind]);
  const section = (changes: object) => [
    { ...values(10), options: [{ ...values(10), ...changes }] },
  ];
  return {
    ...values(9),
    network: section(edited ? { text_0: "edited" } : {}),
    storage: section({}),
  };
}

export function nestedEdit(): Edit {
  const types = (count: number) => fields(count, (kind): Type => ({ kind }));
  const section = blocksOf({ ...types(10), options: blocksOf(types(10)) });
  return edit("bench_nested", { ...types(9), network: section, storage: section }, (edited, type) =>
    valueFromJson(nestedArguments(edited), type),
  );
}

/** A dynamic value of many small records, which as JSON text is about `bytes` long. */
export function documentEdit(bytes: number): Edit {
  const record = (index: number, state: string) => ({
    name: `record-${String(index).padStart(6, "0")}`,
    state,
    weight: 100_000 + index,
    enabled: true,
    tags: ["blue", "green", 7],
    owner: { team: "platform", note: "A line of prose, as real documents have. ".repeat(2) },
  });
  const length = Math.round(bytes / (JSON.stringify(record(0, "old")).length + 1));
  return edit("bench_document", { body: { kind: "dynamic" } }, (edited) => {
    const records = Array.from({ length }, (_, index) =>
      record(index, edited && index === length >> 1 ? "new" : "old"),
    );
    return { kind: "object", entries: { body: dynamicFromJson({ records }) } };
  });
}
