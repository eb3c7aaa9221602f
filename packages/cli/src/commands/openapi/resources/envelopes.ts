// Where a body or a reply has the object, or the list of objects.
import type { Paging } from "@planwright/rest";
import type { Endpoint } from "../document/api.ts";
import type { Schema } from "../document/schema.ts";
import { nounOf, singular, wordsOf } from "./names.ts";

export type Members = ReadonlyMap<string, Schema>;

export function schemaAt(schema: Schema | undefined, path: readonly string[]): Schema | undefined {
  return path.reduce((each: Schema | undefined, step) => each?.properties().get(step), schema);
}

export function membersOf(schema: Schema | undefined, path: readonly string[] = []): Members {
  return schemaAt(schema, path)?.properties() ?? new Map();
}

/** The place, at most two steps down, that has more of the `wanted` members than the top level has. */
export function envelopeIn(schema: Schema | undefined, wanted: ReadonlySet<string>): string[] {
  const score = (path: string[]) =>
    [...membersOf(schema, path).keys()].filter((name) => wanted.has(name)).length;
  const below = (path: string[]) => {
    const members = [...membersOf(schema, path)];
    // An object with many members is the thing itself, though it may embed another of its kind.
    return members.length > 10
      ? []
      : members
          .filter(([name, inner]) => !wanted.has(name) && !isSection(path, inner))
          .map(([name]) => [...path, name]);
  };
  // What has the id and a field, beside a member that lacks both, is the object, and that member is only a part.
  const isSection = (path: string[], inner: Schema) => {
    const own = [...membersOf(schema, path).keys()].filter(
      (name) => wanted.has(name) && !inner.properties().has(name),
    );
    return own.includes("id") && own.length > 1;
  };
  const candidates = [[], ...below([]), ...below([]).flatMap(below)];
  return candidates.reduce((best, path) => (score(path) > score(best) ? path : best));
}

/** Where a request has the object: in its only member, if that is named for it or replies have its members. */
export function wrapIn({ body, path }: Endpoint, reply: Schema | undefined): string[] {
  const [only, another] = membersOf(body?.schema);
  if (!only || another || only[1].properties().size === 0) return [];
  const [name, inner] = only;
  const isShown = [...inner.properties().keys()].some((member) => membersOf(reply).has(member));
  return name === "data" ||
    singular(name) === nounOf(path) ||
    (isShown && !membersOf(reply).has(name))
    ? [name]
    : [];
}

/** Where a page has its objects. */
export function itemsIn({ reply, path }: Endpoint): { path: string[]; item: Schema } | undefined {
  const top = [...membersOf(reply).keys()].map((name) => [name]);
  const places = [
    [],
    ...top,
    ...top.flatMap((each) => [...membersOf(reply, each).keys()].map((name) => [...each, name])),
  ];
  const lists = places.filter((place) => {
    const schema = schemaAt(reply, place);
    return schema?.type === "list" && schema.element().properties().size > 0;
  });
  const isNamed = (name = "") =>
    /^(items|data|results?|values?|records|content)$/.test(name) || singular(name) === nounOf(path);
  const place =
    lists.find((each) => isNamed(each.at(-1))) ?? (lists.length === 1 ? lists[0] : undefined);
  return place && { path: place, item: (schemaAt(reply, place) as Schema).element() };
}

/** By the usual names of parameters and members. Undefined leaves it to `Link` headers. */
export function pagingOf(list: Endpoint): Paging | undefined {
  const query = list.parameters
    .filter((each) => each.in === "query")
    .map(({ name, schema }) => [name, schema] as const);
  const inputs = [...query, ...membersOf(list.body?.schema)];
  const input = (pattern: RegExp) => inputs.find(([name]) => pattern.test(wordsOf(name)));
  const top = [...membersOf(list.reply).keys()].map((name) => [name]);
  const places = [
    ...top,
    ...top.flatMap((each) =>
      [...membersOf(list.reply, each).keys()].map((name) => [...each, name]),
    ),
  ];
  const output = (pattern: RegExp) =>
    places.find(
      (place) =>
        pattern.test(wordsOf(place.at(-1) as string)) &&
        schemaAt(list.reply, place)?.type === "string",
    );

  const [cursor] =
    input(/^(cursor|after|marker|continue|(page|next|continuation|next_page)_(token|cursor))$/) ??
    [];
  const next =
    output(/^(next(_page)?_(cursor|token|marker)|end_cursor|continuation_token|continue)$/) ??
    output(/^(cursor|next|after)$/);
  if (cursor && next) return { by: "cursor", param: cursor, next };
  const [page, number] = input(/^page(_number|_num|_no)?$/) ?? [];
  if (page)
    return { by: "page", param: page, ...((number?.keywords.default ?? 1) === 0 && { first: 0 }) };
  const [offset] = input(/^(offset|skip|first_result|start_at)$/) ?? [];
  if (offset) return { by: "offset", param: offset };
  const url = output(/^next(_page)?(_url|_link|_uri)?$/);
  return url && { by: "url", next: url };
}
