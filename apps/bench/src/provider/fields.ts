export type FieldKind = "string" | "number" | "bool";

/** Names `count` optional attributes: two numbers, two bools, and strings for the rest. */
export function fields<T>(count: number, make: (kind: FieldKind, name: string) => T) {
  const kinds: [string, FieldKind][] = [
    ["count_0", "number"],
    ["count_1", "number"],
    ["flag_0", "bool"],
    ["flag_1", "bool"],
  ];
  for (let index = 0; kinds.length < count; index++) kinds.push([`text_${index}`, "string"]);
  return Object.fromEntries(kinds.map(([name, kind]) => [name, make(kind, name)]));
}
