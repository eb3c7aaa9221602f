// Finds the operations that make up each resource.
import { placeholdersIn } from "@planwright/rest/internal";
import type { Api, Endpoint } from "../document/api.ts";
import { isNumeric, type Schema } from "../document/schema.ts";
import { BrokenReference } from "../document/tree.ts";
import { describe } from "./describe.ts";
import { type Entry, LeftOut } from "./entry.ts";
import { envelopeIn, itemsIn, membersOf } from "./envelopes.ts";
import { literalsOf, nounOf, wordsOf } from "./names.ts";

export interface Discovery {
  readonly found: Entry[];
  /** Why each other path that looks like a resource is not one. */
  readonly leftOut: Map<string, string>;
}

export function discover(api: Api): Discovery {
  const discovery: Discovery = { found: [], leftOut: new Map() };
  const posts = new Map<string, Endpoint[]>();
  for (const each of api.operations.filter(
    ({ method, shape }) => method === "POST" && !shape.endsWith("{}"),
  )) {
    posts.set(nounOf(each.path), [...(posts.get(nounOf(each.path)) ?? []), each]);
  }
  const paths = new Map(api.operations.map(({ shape, path }) => [shape, path]));
  for (const [shape, path] of paths) {
    try {
      discovery.found.push(...resourcesAt(api, shape, posts.get(nounOf(path)) ?? []));
    } catch (error) {
      if (!(error instanceof LeftOut || error instanceof BrokenReference)) throw error;
      discovery.leftOut.set(path, error.message);
    }
  }
  return discovery;
}

/** The resources whose objects are at this path. `namesakes` are the POSTs that end in the same noun. */
function resourcesAt(api: Api, shape: string, namesakes: readonly Endpoint[]): Entry[] {
  const [get, post, put, remove] = ["GET", "POST", "PUT", "DELETE"].map((method) =>
    api.at(method, shape),
  );
  if (!shape.endsWith("/{}")) {
    if (!get || !remove || !(post ?? put) || api.at("DELETE", `${shape}/{}`)) return [];
    throw new LeftOut("it has no last parameter, so its DELETE may remove many objects");
  }
  const collection = collectionOf(api, shape);
  const adds = api.at("POST", collection);
  const read = get ?? listAt(api, collection, "GET");
  if (!remove) {
    if (get && adds) throw new LeftOut("it has no DELETE");
    return [];
  }
  // Beside a PUT or PATCH that updates, a POST on the object's own path is its create.
  // So it is where the path above has its own DELETE, since a POST there is then for all objects, or for another kind.
  const isPostCreate =
    post?.body && (put ?? api.at("PATCH", shape) ?? api.at("DELETE", collection));
  const own = (isPostCreate ? [post, adds] : [adds, post, put]).filter(
    (each) => each !== undefined,
  );
  const creates = own.length > 0 || !get ? own : elsewhere(api, get, collection, namesakes);
  if (creates.length === 0) throw new LeftOut("no operation creates it");
  if (!read) throw new LeftOut("no operation reads or lists it");

  const entries: Entry[] = [];
  let reason: unknown;
  for (const create of creates) {
    const entry = {
      create: create.request,
      read: read.request,
      update: updateFor(api, create, remove, collection)?.request,
      delete: remove.request,
      list: (
        listAt(api, create.shape.endsWith("{}") ? collection : create.shape, "GET") ??
        searchAt(api, collection)
      )?.request,
    };
    try {
      describe(api, entry);
      entries.push(entry);
      // The operations on an object's own paths are alternatives. Each one elsewhere makes another kind.
      if (own.length > 0) break;
    } catch (error) {
      reason ??= error;
      // Beside a POST that creates, a PUT on a number only updates, since the API chooses the number.
      if (create === adds && isNumbered(remove)) break;
    }
  }
  if (entries.length === 0) throw reason;
  return entries;
}

/** `/xs` for `/xs/{p}`, and for `/xs/uid/{uid}` where that is the only way to an object. */
function collectionOf(api: Api, shape: string): string {
  const parent = shape.slice(0, -"/{}".length);
  const above = parent.slice(0, parent.lastIndexOf("/"));
  const param = wordsOf(placeholdersIn(api.at("DELETE", shape)?.path ?? "").at(-1) ?? "");
  const isKeyword =
    param !== "" && param.endsWith(wordsOf(parent.slice(above.length)).replace(/^by_/, "") || "/");
  return isKeyword &&
    !api.at("POST", parent) &&
    api.at("POST", above) &&
    !api.at("DELETE", `${above}/{}`)
    ? above
    : parent;
}

/** A PUT on the collection, or a POST on another path, that returns what the GET does. */
function elsewhere(
  api: Api,
  get: Endpoint,
  collection: string,
  namesakes: readonly Endpoint[],
): Endpoint[] {
  const depth = literalsOf(collection).length;
  const isSibling = ({ path }: Endpoint) =>
    literalsOf(path)
      .slice(0, depth - 1)
      .join() === literalsOf(collection).slice(0, -1).join() &&
    literalsOf(path).length <= depth + 1;
  return [api.at("PUT", collection) ?? [], namesakes].flat().filter((each) => {
    if (
      each.node.deprecated ||
      !each.body ||
      (api.at("DELETE", `${each.shape}/{}`) && each.method === "POST")
    )
      return false;
    return (
      isSame(each.reply, get.reply) ||
      (isSibling(each) &&
        membersOf(each.reply).size === 0 &&
        placeholdersIn(each.path).length < placeholdersIn(get.path).length)
    );
  });
}

function isNumbered({ path, parameters }: Endpoint): boolean {
  const last = parameters.find(
    (each) => each.in === "path" && each.name === placeholdersIn(path).at(-1),
  );
  return !!last && isNumeric(last.schema);
}

function isSame(a: Schema | undefined, b: Schema | undefined): boolean {
  const [left, right] = [a, b].map((each) => [...membersOf(each).keys()].sort().join());
  return left !== "" && left === right;
}

/** The one that takes more of the object's fields, and PUT on a tie. */
function updateFor(
  api: Api,
  create: Endpoint,
  { shape }: Endpoint,
  collection: string,
): Endpoint | undefined {
  const fieldsOf = ({ body }: Endpoint) =>
    membersOf(body?.schema, envelopeIn(body?.schema, wanted)).size;
  const wanted = new Set(membersOf(create.body?.schema).keys());
  const usable = (each: Endpoint | undefined): each is Endpoint =>
    !!each?.body && each.body.schema.type !== "list";
  const own = ["PUT", "PATCH"].map((method) => api.at(method, shape)).filter(usable);
  const others = [
    api.at("POST", shape),
    create.method === "POST" ? api.at("PUT", collection) : undefined,
  ];
  return own.sort((a, b) => fieldsOf(b) - fieldsOf(a))[0] ?? others.find(usable);
}

function listAt(api: Api, shape: string, method: string): Endpoint | undefined {
  const list = api.at(method, shape);
  const needsMore =
    list?.parameters.some((each) => each.in === "query" && each.required) ||
    list?.body?.schema.required.size;
  return list && !needsMore && itemsIn(list) ? list : undefined;
}

function searchAt(api: Api, collection: string): Endpoint | undefined {
  const searches = ["list", "search", "filter"].flatMap((word) =>
    ["GET", "POST"].map((method) => listAt(api, `${collection}/${word}`, method)),
  );
  return searches.find(Boolean);
}
