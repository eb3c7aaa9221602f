import { isDecimal, type Json, parseJson, stringifyJson } from "@planwright/provider";

export type JsonObject = { [key: string]: Json };

/** A place in a JSON value: `"data.items"`, or `["data", "items"]` where a name has a dot. */
export type WirePath = string | readonly string[];

export function isObject(json: unknown): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json) && !isDecimal(json);
}

export function isNumber(json: unknown): boolean {
  return typeof json === "number" || typeof json === "bigint" || isDecimal(json);
}

export function stepsOf(path: WirePath = []): readonly string[] {
  return typeof path === "string" ? path.split(".") : path;
}

/** The value at `path`, or undefined. A step into an array is an index. */
export function at(json: Json | undefined, path: WirePath | undefined): Json | undefined {
  let value = json;
  for (const step of stepsOf(path)) {
    const isContainer = isObject(value) || (Array.isArray(value) && /^\d+$/.test(step));
    if (!isContainer || !Object.hasOwn(value as object, step)) return undefined;
    value = (value as JsonObject)[step];
  }
  return value;
}

/** Like `at`, for an envelope, in which the step `*` is an object's only member. */
export function inside(json: Json | undefined, path: WirePath | undefined): Json | undefined {
  return stepsOf(path).reduce((value: Json | undefined, step) => {
    if (step !== "*") return at(value, [step]);
    const members = isObject(value) ? Object.values(value) : [];
    return members.length === 1 ? members[0] : undefined;
  }, json);
}

/** Undefined if the text is not JSON. */
export function tryParse(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function isAbsent(json: Json | undefined): json is null | undefined {
  return json === undefined || json === null;
}

/** Absent, `""`, 0, false, or an empty array or object: what many APIs leave out of a reply. */
export function isBlank(json: Json | undefined): boolean {
  return !json || ((isObject(json) || Array.isArray(json)) && Object.keys(json).length === 0);
}

/** `target` with `value` at `path`. Objects on the way are merged, and nothing is changed in place. */
export function put(target: Json | undefined, path: WirePath | undefined, value: Json): Json {
  const [step, ...rest] = stepsOf(path);
  if (step === undefined)
    return isObject(target) && isObject(value) ? { ...target, ...value } : value;
  const object = isObject(target) ? target : {};
  return { ...object, [step]: put(at(object, [step]), rest, value) };
}

/** An object from each member for which `change` gives a value. */
export function mapMembers(
  object: JsonObject,
  change: (value: Json, key: string) => Json | undefined,
): JsonObject {
  const entries = Object.entries(object).map(([key, value]) => [key, change(value, key)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as JsonObject;
}

/** Text that is equal for equal values, whatever the order of their keys. */
export function canonical(json: Json | undefined): string {
  if (Array.isArray(json)) return `[${json.map(canonical).join()}]`;
  if (!isObject(json)) return stringifyJson(json ?? null).normalize();
  const members = Object.entries(json).map(
    ([key, value]) => `${canonical(key)}:${canonical(value)}`,
  );
  return `{${members.sort().join()}}`;
}

export function isEqual(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || canonical(a) === canonical(b);
}
