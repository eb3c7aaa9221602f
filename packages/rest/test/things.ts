import { serve } from "./server.ts";

/**
 * An API of /things and /things/ID, with habits. `store` changes what is saved, `show` what is shown,
 * and a method's name gives its whole reply, or nothing to leave the usual one.
 */
export async function things(habits = {}) {
  const { store = (object) => object, show = (object) => object, wrap = (body) => body } = habits;
  const objects = new Map();
  let serial = 0;
  const server = await serve((request) => {
    const { method, text, headers } = request;
    const url = new URL(request.url, "http://x");
    const id = url.pathname.split("/")[2] && decodeURIComponent(url.pathname.split("/")[2]);
    const isForm = headers["content-type"]?.includes("form");
    const body = isForm ? Object.fromEntries(new URLSearchParams(text)) : text && JSON.parse(text);
    const old = objects.get(id);
    const save = (object, status) => {
      const saved = store(object, old, body);
      objects.delete(id);
      objects.set(String(saved[habits.key ?? "id"]), saved);
      return [status, wrap(show(saved, method))];
    };
    const usual = () => {
      if (!id && method === "GET") return [200, [...objects.values()].map((each) => show(each))];
      if (!id) return save({ ...habits.defaults, id: ++serial, ...body }, 201);
      if (!old && habits.named && method !== "GET" && method !== "DELETE")
        return save({ ...habits.defaults, ...body, id }, 201);
      if (!old) return habits.missing?.(id) ?? [404, { message: "Not found" }];
      if (method === "GET") return [200, wrap(show(old, method))];
      if (method === "PUT") return save({ ...habits.defaults, ...body, id: old.id }, 200);
      if (method !== "DELETE") return save({ ...old, ...body }, 200);
      objects.delete(id);
      return [204];
    };
    return habits[method]?.({ id, body, old, url, headers, usual, objects }) ?? usual();
  });
  const bodies = (method) =>
    server.requests.filter((each) => each.method === method).map(({ text }) => JSON.parse(text));
  return { ...server, objects, bodies, only: () => [...objects.values()][0] };
}

export const string = { type: "string" };
export const required = { type: "string", mode: "required" };
export const strings = { type: "list", element: string };

/** A description of those things, with these attributes beside `id` and `name`. */
export function thing(attributes = {}, rest = {}) {
  return {
    create: "POST /things",
    read: "GET /things/{id}",
    update: "PATCH /things/{id}",
    delete: "DELETE /things/{id}",
    settle: 0,
    attributes: { id: { type: "int", mode: "computed" }, name: required, ...attributes },
    ...rest,
  };
}
