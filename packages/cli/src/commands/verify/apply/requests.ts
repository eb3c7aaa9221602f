import { createHash } from "node:crypto";
import { unescape as unescapeQuery } from "node:querystring";
import { hashValue, isDecimal, type Json, parseJson, type Value } from "@planwright/types";
import { diffValues } from "../diff.ts";
import type { EntryDifference } from "../plans.ts";
import type { Recorded } from "./recorder.ts";

/** Replaces what the server chose, such as an id, by a name that both runs share. */
type Mask = (text: string) => string;

export interface Secrecy {
  /** Whether a state shows this text openly. Any other could be a secret in some encoding. */
  isPublic(text: string): boolean;
  readonly secrets: ReadonlySet<string>;
}

interface Request {
  /** Such as `PUT /roles/ada`. */
  readonly line: string;
  readonly content: Value;
}

/** Compares requests as a multiset, since a CLI works on independent objects in any order. */
export function compareRequests(
  old: readonly [readonly Recorded[], Mask],
  current: readonly [readonly Recorded[], Mask],
  { isPublic, secrets }: Secrecy,
): EntryDifference[] {
  const [before = [], after = []] = [old, current].map(([all, mask]) =>
    all.map((it) => parsed(it, mask)),
  );
  const [lost, extra] = [without(before, after), without(after, before)];
  const safe = (described: string) => {
    if (secrets.has(described)) return "(hidden)";
    return described.startsWith('"') && described !== '""' && !isPublic(JSON.parse(described))
      ? "(hidden)"
      : described;
  };
  const difference = (key: string, text: string) => ({ address: "requests", key, text });
  const changed = lost.flatMap(({ line, content }) => {
    const rivals = extra
      .filter((each) => each.line === line)
      .map((each) => ({ each, found: diffValues(content, each.content, () => false) }));
    const [nearest] = rivals.sort((a, b) => a.found.length - b.found.length);
    if (!nearest) return difference(`${line} lost`, `only the old provider sends ${line}`);
    extra.splice(extra.indexOf(nearest.each), 1);
    return nearest.found.map((it) =>
      difference(
        `${line} ${it.path}`,
        `${line}: ${it.path}: old ${safe(it.old)}, new ${safe(it.new)}`,
      ),
    );
  });
  return [
    ...changed,
    ...extra.map(({ line }) => difference(`${line} extra`, `only the new provider sends ${line}`)),
  ];
}

function without(requests: readonly Request[], others: readonly Request[]): Request[] {
  const keyOf = ({ line, content }: Request) => `${line} ${hashValue(content)}`;
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return requests.filter((each) => {
    const left = counts.get(keyOf(each)) ?? 0;
    counts.set(keyOf(each), left - 1);
    return left <= 0;
  });
}

function parsed({ method, target, isForm, body }: Recorded, mask: Mask): Request {
  const [path = "", query = ""] = target.split(/\?(.*)/s);
  const content = { query: fieldsOf(query), body: isForm ? fieldsOf(String(body)) : jsonOf(body) };
  const segments = path.split("/").map((each) => mask(unescapeQuery(each)).replaceAll("/", "%2F"));
  return { line: `${method} ${segments.join("/")}`, content: masked(content, mask) };
}

function fieldsOf(text: string): Json {
  const fields = new URLSearchParams(text);
  return Object.fromEntries([...fields.keys()].map((key) => [key, fields.getAll(key)]));
}

function jsonOf(body: Buffer): Json {
  if (body.length === 0) return null;
  try {
    return parseJson(body);
  } catch {
    return createHash("sha256").update(body).digest("hex");
  }
}

function masked(json: Json, mask: Mask): Value {
  if (typeof json === "string") return mask(json);
  if (typeof json === "number")
    return mask(String(json)).startsWith("<") ? mask(String(json)) : json;
  if (typeof json !== "object" || json === null || isDecimal(json)) return json;
  if (Array.isArray(json))
    return { kind: "tuple", elements: json.map((each) => masked(each, mask)) };
  const entries = Object.entries(json).map(([key, each]) => [key, masked(each, mask)]);
  return { kind: "object", entries: Object.fromEntries(entries) };
}
