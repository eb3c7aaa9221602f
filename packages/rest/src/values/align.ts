import type { Json } from "@planwright/provider";
import { at, isAbsent, isObject } from "../json.ts";
import { loose } from "./spelling.ts";

export interface Alignment {
  /** For each element sent, the index of its partner among those shown. */
  readonly partners: readonly (number | undefined)[];
  /** The indexes of the shown elements that have no partner. */
  readonly added: readonly number[];
}

/**
 * Pairs the elements of a list as it was sent with those that the API shows, in any order.
 *
 * Elements pair by a hash of their loose spelling: for objects, of the scalar members that every
 * element has. What is left pairs in order. It takes linear time.
 */
export function align(sent: readonly Json[], shown: readonly Json[]): Alignment {
  const all = [...sent, ...shown];
  const keys = (isObject(sent[0]) ? Object.keys(sent[0]) : []).filter((key) =>
    all.every((each) => isScalar(at(each, [key]))),
  );
  const hash = (each: Json): string =>
    isObject(each) ? keys.map((key) => loose(each[key])).join("\0") : loose(each);
  const queues = new Map<string, number[]>();
  for (let index = shown.length - 1; index >= 0; index--) {
    const key = hash(shown[index] as Json);
    const queue = queues.get(key) ?? [];
    queues.set(key, queue);
    queue.push(index);
  }
  const matched = sent.map((each) => queues.get(hash(each))?.pop());
  const left = [...queues.values()].flat().sort((a, b) => b - a);
  return { partners: matched.map((index) => index ?? left.pop()), added: left.reverse() };
}

export function isScalar(json: Json | undefined): boolean {
  return !isAbsent(json) && !isObject(json) && !Array.isArray(json);
}
