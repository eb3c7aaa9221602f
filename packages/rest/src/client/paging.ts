import { type Json, ProviderError, stringifyJson } from "@planwright/provider";
import { at, isObject, stepsOf, type WirePath } from "../json.ts";
import type { ListOptions, Paging } from "./options.ts";
import { type Reply, requireJson } from "./reply.ts";
import { withQuery } from "./url.ts";

type Fetch = (url: URL, body: unknown) => Promise<Reply>;

/** Yields the items of each page. A page is fetched only when its first item is wanted. */
export async function* paginate(
  first: URL,
  options: ListOptions,
  fetch: Fetch,
): AsyncGenerator<Json> {
  const { paging = { by: "link" } } = options;
  const followed = new Set<string>();
  let [url, body, count, previous] = [first, options.body, 0, ""];
  for (let pages = 1; ; pages++) {
    const reply = await fetch(url, body);
    const items = itemsIn(reply, options.items);
    if (paging.by === "page" || paging.by === "offset") {
      // Past the end, some servers repeat the last page.
      const text = stringifyJson(items);
      if (items.length === 0 || text === previous) return;
      previous = text;
    }
    yield* items;
    count += items.length;
    const next = nextOf(paging, reply, pages, count);
    if (next === undefined || next === null || next === "" || next === false) return;
    if (followed.has(String(next))) {
      throw new ProviderError(`The pages of ${reply.request} go round in a circle`, {
        detail: "The API gave the same next page twice. Check the paging parameter's name.",
      });
    }
    followed.add(String(next));
    if (!("param" in paging)) url = new URL(String(next), reply.url);
    else if (isObject(body)) body = { ...body, [paging.param]: next };
    else url = withQuery(first, [[paging.param, String(next)]]);
  }
}

function nextOf(paging: Paging, reply: Reply, pages: number, count: number): Json | undefined {
  switch (paging.by) {
    case "link":
      return [...(reply.headers.link ?? "").matchAll(/<([^<>]*)>([^<]*)/g)].find(([, , params]) =>
        /;\s*rel\s*=\s*("([^"]* )?next[ "]|next\b)/i.test(params as string),
      )?.[1];
    case "url":
    case "cursor":
      return at(reply.json, paging.next);
    case "page":
      return (paging.first ?? 1) + pages;
    case "offset":
      return count;
  }
}

function itemsIn(reply: Reply, path: WirePath | undefined): readonly Json[] {
  if (reply.status === 204) return [];
  const page = requireJson(reply);
  const items = at(page, path);
  if (Array.isArray(items)) return items;
  // Go writes an empty list as null, and Protocol Buffers' JSON leaves it out.
  if (items === null || (items === undefined && stringifyJson(page) === "{}")) return [];
  throw new ProviderError(`The reply to ${reply.request} is not a list`, {
    detail: `There is no array at ${stepsOf(path).join(".") || "its top level"}. Say where it is with the option "items".`,
  });
}
