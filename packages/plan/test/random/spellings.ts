import { ignoreCase, jsonText, sameWhen } from "@planwright/schema";
import type { SchemaNode } from "@planwright/schema/internal";
import type { Dice } from "./dice.ts";

export const caseless = ignoreCase();
export const json = jsonText();
export const padded = sameWhen((a: string, b: string) => a.trim() === b.trim());

/** `text` in any spelling that `node` declares to mean the same. */
export function respelt(node: SchemaNode, text: string, dice: Dice): string {
  const rules: readonly unknown[] = node.equivalences;
  if (text === "") return text;
  if (rules.includes(caseless)) return dice.pick([text.toUpperCase(), text.toLowerCase()]);
  if (rules.includes(json)) return JSON.stringify(JSON.parse(text), null, dice.below(2));
  return rules.includes(padded) ? text.trim() + dice.pick(["", " "]) : text;
}

/** `word` as a text that `node` can hold. */
export function textFor(node: SchemaNode, word: string, dice: Dice): string {
  const rules: readonly unknown[] = node.equivalences;
  return respelt(node, rules.includes(json) ? JSON.stringify({ word }) : word, dice);
}

/** What a derived attribute holds. Every spelling of `text` gives the same. */
export function summarize(text: string | null | undefined): string {
  return `sum:${(text ?? "").toLowerCase().replace(/\W/g, "")}`;
}
