import { ApiError, byMethod, notFound, type Reply, type Request } from "./http.ts";
import { isObject } from "./input.ts";
import { randomId } from "./secrets.ts";
import type { Store } from "./store.ts";

/** Serves free-form JSON at any path. An object gains an `id`, and nothing else changes. */
export function serveCollection(request: Request, store: Store): Reply {
  const { path, body } = request;
  if (path === "/") throw notFound(path);
  const stored = store.get(path);
  return byMethod(request, {
    GET: () => {
      if (stored !== undefined) return { status: 200, body: stored };
      const members = store.list(path).map(({ value }) => value);
      if (members.length === 0) throw notFound(path);
      return { status: 200, body: members };
    },
    POST: () => {
      const id = chosenId(body) ?? randomId("obj");
      const member = `${path}/${encodeURIComponent(id)}`;
      if (store.get(member) !== undefined) throw new ApiError(409, "id is taken.", "id");
      return { status: 201, body: save(member, id, body, store) };
    },
    PUT: () => {
      if (stored === undefined) throw notFound(path);
      const named = decodeURIComponent(path.slice(path.lastIndexOf("/") + 1));
      if ((chosenId(body) ?? named) !== named) {
        throw new ApiError(409, "id cannot be changed.", "id");
      }
      const id = isObject(stored) ? (stored.id ?? named) : named;
      return { status: 200, body: save(path, id, body, store) };
    },
    DELETE: () => {
      if (stored === undefined) throw notFound(path);
      store.delete(path);
      return { status: 204 };
    },
  });
}

/** The id that a client put in the body, as it is spelt in a path. */
function chosenId(body: unknown): string | undefined {
  if (!isObject(body) || body.id === undefined) return undefined;
  const { id } = body;
  const scalar = id !== null && typeof id !== "boolean" && !isObject(id) && !Array.isArray(id);
  // URL parsers fold dot segments away, so no client could address such an object.
  if (scalar && !["", ".", ".."].includes(String(id))) return String(id);
  throw new ApiError(422, "id must be a name or a number.", "id");
}

function save(path: string, id: unknown, body: unknown, store: Store): unknown {
  if (body === undefined) throw new ApiError(400, "The request needs a JSON body.");
  const value = isObject(body) ? { id, ...body } : { id, value: body };
  store.put(path, value);
  return value;
}
