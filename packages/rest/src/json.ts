import { isDecimal, type Json, parseJson } from "@planwright/provider";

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

/** Undefined if the text is not JSON. */
export function tryParse(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
