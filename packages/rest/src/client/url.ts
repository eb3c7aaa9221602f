import { ProviderError } from "@planwright/provider";
import { isNumber } from "../json.ts";

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** The names in a path template's braces, in order. */
export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name]) => name as string);
}

/**
 * A string, number or bool as one segment of a URL's path. An empty value, `.` and `..` are refused,
 * since each would address another object. `name` says in the error whose value it is.
 */
export function pathSegment(value: unknown, name = "id"): string {
  const isScalar = typeof value === "string" || typeof value === "boolean" || isNumber(value);
  const text = isScalar ? String(value) : "";
  if (!/^\.{0,2}$/.test(text)) return encodeURIComponent(text);
  throw new ProviderError(`Cannot put ${name} in a URL`, {
    detail: `It is missing, empty, "." or "..", so the request would reach another object. Give ${name} the value by which the API knows the object.`,
  });
}

export function parseEndpoint(endpoint: string): URL {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (url && isHttp(url)) return url;
  throw new ProviderError("The endpoint is not a URL", {
    detail: "It must start with http:// or https://, as in https://api.example.com/v1.",
  });
}

export function isHttp({ protocol }: URL): boolean {
  return protocol === "http:" || protocol === "https:";
}

/** `path` below `endpoint`. Its placeholders are filled only if there are `params`. */
export function urlFor(endpoint: URL, path: string, params: object | undefined): URL {
  const filled = params
    ? path.replace(PLACEHOLDER, (_, name) => pathSegment(Reflect.get(params, name), name))
    : path;
  const [pathname = "", ...query] = filled.split("?");
  // The URL parser would resolve or drop each of these without a word.
  if (/[#\t\r\n]/.test(filled) || /\\|(^|\/)(\.|%2e){1,2} *(\/|$)/i.test(pathname)) {
    throw new ProviderError("Invalid path", {
      detail: `A path cannot hold "#", a backslash, a tab, a line break, or a segment "." or "..": the request would reach another object. Percent-encode the character, as %23 for "#".`,
    });
  }
  const url = new URL(endpoint.origin);
  const base = endpoint.pathname.replace(/\/$/, "");
  url.pathname = pathname === "" ? base : `${base}/${pathname.replace(/^\/+/, "")}`;
  url.search = [endpoint.search.slice(1), query.join("?")].filter(Boolean).join("&");
  return url;
}

/** A copy with these parameters set. The others keep their spelling, which a signed link needs. */
export function withQuery(url: URL, pairs: readonly (readonly [string, string])[]): URL {
  const copy = new URL(url);
  if (pairs.length === 0) return copy;
  const names = new Set(pairs.map(([name]) => name));
  const kept = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair !== "" && !names.has([...new URLSearchParams(pair).keys()][0] ?? ""));
  const added = pairs.map((pair) => pair.map(encodeURIComponent).join("="));
  copy.search = [...kept, ...added].join("&");
  return copy;
}
