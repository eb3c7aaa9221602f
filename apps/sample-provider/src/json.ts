import { isDecimal, type Json } from "@planwright/provider";

export type JsonObject = { [key: string]: Json };

export function isObject(json: Json | undefined): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json) && !isDecimal(json);
}

export function member(json: Json | undefined, key: string): Json | undefined {
  return isObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
}

export function withoutId(json: Json): Json {
  return isObject(json)
    ? Object.fromEntries(Object.entries(json).filter(([key]) => key !== "id"))
    : json;
}

export function hasKeysOf(body: Json, reply: Json): boolean {
  return !isObject(body) || Object.keys(body).every((key) => member(reply, key) !== undefined);
}

/**
 * `body` as the API has it now. What the API adds, at any depth, is not drift. Nor is a key that its
 * last reply lacked too, such as a password.
 */
export function drifted(body: Json, now: Json, last: Json | undefined): Json {
  // An API may wrap a body that is not an object, and then it has no keys to judge by.
  const unlike = (reply: Json | undefined) => isObject(reply) !== isObject(body);
  return now === null || (unlike(now) && unlike(last)) ? body : narrowed(body, now, last);
}

function narrowed(body: Json, now: Json | undefined, last: Json | undefined): Json {
  if (now === undefined) return last === undefined ? body : null;
  if (Array.isArray(body) && Array.isArray(now)) {
    const lastAt = (index: number) => (Array.isArray(last) ? last[index] : undefined);
    return now.map((each, index) => narrowed(body[index] ?? null, each, lastAt(index)));
  }
  if (!isObject(body) || !isObject(now)) return now;
  // Terraform composes the accents in every key, and an API need not.
  const found = new Map(Object.entries(now).map(([key, each]) => [key.normalize(), each]));
  return Object.fromEntries(
    Object.entries(body).map(([key, sent]) => [
      key,
      narrowed(sent, found.get(key), member(last, key)),
    ]),
  );
}
