import {
  isDecimal,
  type Json,
  normalizeWith,
  ProviderError,
  requiresReplace,
  s,
  useStateForUnknown,
} from "@planwright/provider";
import { pathSegment, type Reply, RestError } from "@planwright/rest";
import { drifted, hasKeysOf, member, withoutId } from "./json.ts";
import { sample } from "./provider.ts";

/** Dynamic values: `output` is planned with no type, and may have another after every apply. */
export const restObject = sample.resource("rest_object", {
  description: "An object in any JSON API.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("The `id` in the API's reply."),
    path: s
      .string()
      .equivalent(normalizeWith((path: string) => urlOf({ path, id: "id" }).replace(/^\/+/, "")))
      .plan(requiresReplace())
      .describe("The collection, such as `/things`. A query string goes with every request."),
    body: s.dynamic().describe("What is sent. Drift is judged on its keys alone."),
    output: s.dynamic().computed().describe("The whole reply."),
  },
  create: async ({ planned, client, signal, checkpoint }) => {
    // An API may answer a write with anything, and the object must not be lost over that.
    const reply = client.check(
      await client.send("POST", planned.path, { body: planned.body, signal }),
    );
    const created = { ...planned, id: idIn(reply, planned.body), output: reply.json ?? null };
    checkpoint(created);
    if (isWhole(created)) return created;
    return {
      ...created,
      output: (await client.find(urlOf(created), { signal })) ?? created.output,
    };
  },
  read: async ({ state, client, signal }) => {
    // `find` would refuse an object that is itself null.
    const output = await client.get(urlOf(state), { signal }).catch(undefinedIfGone);
    if (output === undefined) return null;
    const body =
      state.body === null ? withoutId(output) : drifted(state.body, output, state.output);
    return { ...state, body, output };
  },
  update: async ({ planned, prior, client, signal, checkpoint }) => {
    const reply = client.check(
      await client.send("PUT", urlOf(prior), { body: planned.body, signal }),
    );
    const updated = { ...planned, id: prior.id, output: reply.json ?? null };
    checkpoint(updated);
    if (isWhole(updated)) return updated;
    return { ...updated, output: await client.get(urlOf(prior), { signal }) };
  },
  delete: ({ state, client, signal }) => client.delete(urlOf(state), { signal }),
  import: {
    sets: ["path", "id"],
    from: ({ id, fail }) => {
      const [, path, last, query = ""] = /^([^?]*)\/([^/?]+)\/?(\?.*)?$/s.exec(id) ?? [];
      if (last) return { path: (path || "/") + query, id: last };
      return fail("Invalid import id", { detail: "Give the path and the id, as in /things/42." });
    },
  },
});

function urlOf({ path, id }: { path: string; id: string }): string {
  return path.replace(/\/*(?=\?|$)/, () => `/${pathSegment(id)}`);
}

function undefinedIfGone(error: unknown): undefined {
  if (!(error instanceof RestError && [404, 410].includes(error.status))) throw error;
}

/** Many APIs answer a write with nothing, or with a part of the object. It is then read back. */
function isWhole({ body, output }: { body: Json; output: Json }): boolean {
  return member(output, "id") !== undefined && hasKeysOf(body, output);
}

function idIn({ json: reply, headers: { location } }: Reply, body: Json): string {
  const located = /([^/?#]+)\/?(?:[?#].*)?$/.exec(location ?? "")?.[1];
  const id = member(reply, "id") ?? (located && decodeURIComponent(located)) ?? member(body, "id");
  if ((typeof id === "string" && id !== "") || typeof id === "number" || isDecimal(id))
    return String(id);
  throw new ProviderError("The reply has no id", {
    path: "path",
    detail:
      "The API must answer a POST with a Location, or an object whose id is a string or a number. It may have made an object all the same: import or delete that.",
  });
}
