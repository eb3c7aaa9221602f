// Merges a description, its facts and its overrides into what the handlers work from.
import { placeholdersIn } from "../client/url.ts";
import { snakeCase } from "../names.ts";
import type { Facts, Habits, RestDescription } from "./description.ts";
import { type Field, resolveFields } from "./fields.ts";
import type { Operation } from "./operations.ts";
import type { Outline, Resolved } from "./outline.ts";

export interface Model extends Outline {
  /** The top-level attributes. They are resolved on first use. */
  readonly fields: readonly Field[];
}

export function modelOf(name: string, description: RestDescription, overrides: Facts = {}): Model {
  const layers = [description, description.facts ?? {}, overrides];
  const operation = (kind: "create" | "read" | "update" | "delete" | "list") =>
    resolveOperation(
      layers.map((layer) => layer[kind]),
      `${kind} of the resource ${name}`,
    );
  const [create, read] = [operation("create"), operation("read") as Model["read"] | undefined];
  if (!create || !read) throw new Error(`The resource ${name} needs a create and a read.`);
  let fields: readonly Field[] | undefined;
  const model: Model = {
    ...(Object.assign({}, ...layers) as Habits),
    name,
    create,
    read,
    update: operation("update"),
    delete: operation("delete"),
    list: operation("list"),
    identity: [...new Set([...read.inUrl, ...(read.find ?? [])])],
    get fields() {
      fields ??= resolveFields(model, description, overrides);
      return fields;
    },
  };
  return model;
}

function resolveOperation(
  layers: readonly (string | Partial<Operation> | null | undefined)[],
  owner: string,
): Resolved | undefined {
  let merged: Partial<Operation> | undefined;
  for (const layer of layers) {
    if (layer === null) merged = undefined;
    else if (layer) {
      const own = typeof layer === "string" ? { request: layer } : layer;
      merged = { ...merged, ...own, params: { ...merged?.params, ...own.params } };
    }
  }
  if (!merged) return undefined;
  const { request = "", params: given = {} } = merged;
  const { method, path } = parseRequest(request, owner);
  const params = Object.fromEntries(
    placeholdersIn(path).map((each) => [
      each,
      Object.hasOwn(given, each) ? (given[each] as string) : snakeCase(each),
    ]),
  );
  const inUrl = [...Object.values(params), ...Object.values(merged.query ?? {})];
  return { ...merged, request, method, path, params, inUrl };
}

export function parseRequest(request: string, owner: string): { method: string; path: string } {
  const [, method, path] = /^([A-Z]+) (\/.*)$/s.exec(request) ?? [];
  if (method && path) return { method, path };
  throw new Error(`${owner} must be a method and a path, as in "GET /pools/{name}".`);
}
