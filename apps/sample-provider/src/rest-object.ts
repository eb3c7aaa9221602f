import {
  isDecimal,
  type Json,
  ProviderError,
  requiresReplace,
  s,
  useStateForUnknown,
} from "@planwright/provider";
import { isObject, member } from "./json.ts";
import { sample } from "./provider.ts";

/** Dynamic values: `output` is planned with no type, and may have another after every apply. */
export const restObject = sample.resource("rest_object", {
  description: "An object in any JSON API.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("The `id` in the API's reply."),
    path: s.string().plan(requiresReplace()).describe("The collection, such as `/things`."),
    body: s.dynamic().describe("What is sent. Drift is judged on its keys alone."),
    output: s.dynamic().computed().describe("The whole reply."),
  },
  create: async ({ planned, client, signal }) => {
    const output = await client.post<Json>(planned.path, planned.body, signal);
    return { ...planned, id: idIn(output), output };
  },
  read: async ({ state, client, signal }) => {
    const output = await client.find<Json>(urlOf(state), signal);
    if (output === null) return null;
    if (state.body === null) return { ...state, body: withoutId(output), output };
    // A body that is not an object has no keys on which to judge drift.
    return {
      ...state,
      body: isObject(state.body) ? drifted(state.body, output) : state.body,
      output,
    };
  },
  update: async ({ planned, prior, client, signal, checkpoint }) => {
    const reply = await client.put<Json>(urlOf(prior), planned.body, signal);
    checkpoint({ body: planned.body });
    // Some APIs answer a PUT with no content.
    return { ...planned, id: prior.id, output: reply ?? (await client.get(urlOf(prior), signal)) };
  },
  delete: ({ state, client, signal }) => client.delete(urlOf(state), signal),
  import: {
    sets: ["path", "id"],
    from: ({ id, fail }) => {
      const [, path, last] = /^(.+)\/([^/]+)$/s.exec(id) ?? [];
      if (path && last) return { path, id: last };
      return fail("Invalid import id", { detail: "Give the path and the id, as in /things/42." });
    },
  },
});

function urlOf({ path, id }: { path: string; id: string }): string {
  return `${path.replace(/\/+$/, "")}/${encodeURIComponent(id)}`;
}

function idIn(reply: Json): string {
  const id = member(reply, "id");
  if ((typeof id === "string" && id !== "") || typeof id === "number" || isDecimal(id))
    return String(id);
  throw new ProviderError("The reply has no id", {
    path: "path",
    detail:
      "The API must answer a POST with an object whose id is a string or a number. It may have made an object all the same: import or delete that.",
  });
}

function withoutId(reply: Json): Json {
  return isObject(reply)
    ? Object.fromEntries(Object.entries(reply).filter(([key]) => key !== "id"))
    : reply;
}

/** `remote`, with only the keys that `body` has. What the API adds, at any depth, is not drift. */
function drifted(body: Json, remote: Json): Json {
  if (Array.isArray(body) && Array.isArray(remote)) {
    return remote.map((each, index) => drifted(body[index] ?? null, each));
  }
  if (!isObject(body) || !isObject(remote)) return remote;
  return Object.fromEntries(
    Object.entries(body).map(([key, value]) => [key, drifted(value, member(remote, key) ?? null)]),
  );
}
