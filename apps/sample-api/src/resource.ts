import * as v from "valibot";
import { byMethod, notFound, type Reply, type Request } from "./http.ts";
import { integer, object, optional, parseInput } from "./input.ts";
import type { Store } from "./store.ts";

/** What one kind of object adds to the create, read, update, delete and list that all share. */
export interface Resource<T = unknown> {
  newId(): string;
  /** Checks a create or update, and gives what to store. */
  write(body: unknown, context: WriteContext<T>): T;
  /** What clients see of a stored object, where that is not all of it. */
  view?(stored: T): unknown;
  /** Work in progress moves on after each read, so that tests need no clock. */
  afterRead?(stored: T): T;
  /** Serves the paths below an object. */
  below?(request: Request, context: BelowContext<T>): Reply;
}

export interface WriteContext<T> {
  readonly id: string;
  readonly prior: T | undefined;
  /** Later than that of any earlier write. */
  readonly now: string;
}

export interface BelowContext<T> {
  readonly stored: T;
  /** The path's segments after the object's id. */
  readonly segments: readonly string[];
  readonly store: Store;
}

export function serveResource(resource: Resource, request: Request, store: Store): Reply {
  const { path, body } = request;
  const [collection, id, ...segments] = path.slice(1).split("/");
  if (id === undefined) {
    return byMethod(request, {
      GET: () => ({ status: 200, body: listPage(request, store, (item) => view(resource, item)) }),
      POST: () => ({
        status: 201,
        body: writeResource(resource, `${path}/${resource.newId()}`, body, store),
      }),
    });
  }
  const stored = store.get(`/${collection}/${id}`);
  if (stored === undefined) throw notFound(`/${collection}/${id}`);
  if (segments.length > 0) {
    if (!resource.below) throw notFound(path);
    return resource.below(request, { stored, segments, store });
  }
  return byMethod(request, {
    GET: () => {
      const next = resource.afterRead?.(stored) ?? stored;
      if (next !== stored) store.put(path, next);
      return { status: 200, body: view(resource, stored) };
    },
    PUT: () => ({ status: 200, body: writeResource(resource, path, body, store) }),
    DELETE: () => {
      store.delete(path);
      return { status: 204 };
    },
  });
}

/** Creates or updates the object at `path`, and gives what clients see of it. */
export function writeResource(
  resource: Resource,
  path: string,
  body: unknown,
  store: Store,
): unknown {
  const id = decodeURIComponent(path.slice(path.lastIndexOf("/") + 1));
  const stored = resource.write(body, { id, prior: store.get(path), now: nextTimestamp() });
  store.put(path, stored);
  return view(resource, stored);
}

function view(resource: Resource, stored: unknown): unknown {
  return resource.view ? resource.view(stored) : stored;
}

let lastWrite = 0;

function nextTimestamp(): string {
  lastWrite = Math.max(Date.now(), lastWrite + 1);
  return new Date(lastWrite).toISOString();
}

const numeral = v.pipe(v.string(), v.transform(Number));

const pageQuery = object({
  limit: v.optional(v.pipe(numeral, integer(1, 100)), "20"),
  cursor: v.optional(v.pipe(numeral, integer(0, Number.MAX_SAFE_INTEGER)), "0"),
  name_prefix: optional(v.string()),
});

/** The cursor is a serial, not an offset, so that a deletion between pages skips nothing. */
export function listPage<T>(request: Request, store: Store, show: (stored: T) => unknown) {
  const query = parseInput(pageQuery, Object.fromEntries(request.query));
  const rest = store
    .list<T & { name?: string }>(request.path)
    .filter(({ serial }) => serial > query.cursor)
    .filter(({ value }) => (value.name ?? "").startsWith(query.name_prefix ?? ""));
  const page = rest.slice(0, query.limit);
  return {
    items: page.map(({ value }) => show(value)),
    next_cursor: rest.length > page.length ? String(page.at(-1)?.serial) : null,
  };
}
