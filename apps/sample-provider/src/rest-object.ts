import {
  isDecimal,
  type Json,
  normalizeWith,
  ProviderError,
  requiresReplace,
  s,
  useStateForUnknown,
} from "@planwright/provider";
import type { Receipt } from "./api.ts";
import { drifted, hasKeysOf, member, withoutId } from "./json.ts";
import { sample } from "./provider.ts";

/** Dynamic values: `output` is planned with no type, and may have another after every apply. */
export const restObject = sample.resource("rest_object", {
  description: "An object in any JSON API.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("The `id` in the API's reply."),
    path: s
      .string()
      .equivalent(normalizeWith((path: string) => urlOf({ path, id: "" }).replace(/^\/+/, "")))
      .plan(requiresReplace())
      .describe("The collection, such as `/things`. A query string goes with every request."),
    body: s.dynamic().describe("What is sent. Drift is judged on its keys alone."),
    output: s.dynamic().computed().describe("The whole reply."),
  },
  create: async ({ planned, client, signal, checkpoint }) => {
    const receipt = await client.write("POST", planned.path, planned.body, signal);
    const created = { ...planned, id: idIn(receipt, planned.body), output: receipt.reply };
    checkpoint(created);
    if (isWhole(created)) return created;
    return { ...created, output: (await client.find(urlOf(created), signal)) ?? created.output };
  },
  read: async ({ state, client, signal }) => {
    const output = await client.lookUp<Json>(urlOf(state), signal);
    if (output === undefined) return null;
    const body =
      state.body === null ? withoutId(output) : drifted(state.body, output, state.output);
    return { ...state, body, output };
  },
  update: async ({ planned, prior, client, signal, checkpoint }) => {
    const { reply } = await client.write("PUT", urlOf(prior), planned.body, signal);
    const updated = { ...planned, id: prior.id, output: reply };
    checkpoint(updated);
    if (isWhole(updated)) return updated;
    return { ...updated, output: await client.get(urlOf(prior), signal) };
  },
  delete: ({ state, client, signal }) => client.delete(urlOf(state), signal),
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
  return path.replace(/\/*(?=\?|$)/, () => `/${encodeURIComponent(id)}`);
}

/** Many APIs answer a write with nothing, or with a part of the object. It is then read back. */
function isWhole({ body, output }: { body: Json; output: Json }): boolean {
  return member(output, "id") !== undefined && hasKeysOf(body, output);
}

function idIn({ reply, location }: Receipt, body: Json): string {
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
