import { serveAccessTokens } from "./access-tokens.ts";
import { serveCollection } from "./collections.ts";
import { ApiError, byMethod, type Reply, type Request } from "./http.ts";
import { document } from "./openapi.ts";
import { type Resource, serveResource, writeResource } from "./resource.ts";
import { cdns } from "./resources/cdns.ts";
import { clusters } from "./resources/clusters.ts";
import { sites } from "./resources/sites.ts";
import { stages } from "./resources/stages.ts";
import { tours } from "./resources/tours.ts";
import type { Store } from "./store.ts";

const resources = new Map<string, Resource>(
  Object.entries({ cdns, clusters, sites, stages, tours }),
);

export function route(request: Request, store: Store): Reply {
  const [collection = ""] = request.path.slice(1).split("/");
  if (request.path === "/openapi.json")
    return byMethod(request, { GET: () => ({ status: 200, body: document }) });
  if (collection === "access-tokens") return serveAccessTokens(request, store);
  const resource = resources.get(collection);
  return resource ? serveResource(resource, request, store) : serveCollection(request, store);
}

/** Creates or replaces the object at a chosen path. Free-form JSON is stored just as it is. */
export function plant(path: string, body: unknown, store: Store): unknown {
  const [collection = "", ...rest] = path.slice(1).split("/");
  const resource = resources.get(collection);
  if (resource && rest.length === 1) return writeResource(resource, path, body, store);
  if (resource || collection === "access-tokens") {
    throw new ApiError(400, `No object can be put at ${path}.`);
  }
  if (body === undefined) throw new ApiError(400, "The request needs a JSON body.");
  store.put(path, body);
  return body;
}
