import type { Facts } from "@planwright/rest";
import { modelOf } from "@planwright/rest/internal";
import type { Api, Endpoint } from "../document/api.ts";
import { BrokenReference } from "../document/tree.ts";
import { describe } from "../resources/describe.ts";
import { type Entry, LeftOut } from "../resources/entry.ts";
import { itemsIn } from "../resources/envelopes.ts";
import { use } from "../resources/operations.ts";

const WRITES = ["PUT", "PATCH", "POST"];

/** For each write that the rules passed over, the facts that would make it the update. */
export function otherUpdatesOf(api: Api, entry: Entry): Facts[] {
  const own = describe(api, entry);
  return candidatesOf(api, entry).flatMap((request) => {
    try {
      const description = describe(api, { ...entry, update: request });
      const { update, fields } = modelOf("", description);
      const taken = fields.filter(({ inUpdate }) => inUpdate).map(({ name }) => name);
      if (!update || !taken.some((name) => own.attributes[name])) return [];
      const extra = Object.entries(description.attributes).filter(
        ([name]) => !own.attributes[name],
      );
      return {
        ...(extra.length > 0 && { extraAttributes: Object.fromEntries(extra) }),
        update: {
          request,
          params: update.params,
          contentType: update.contentType ?? "application/json",
          wrap: update.wrap ?? [],
          fields: taken,
          required: update.required ?? [],
        },
      };
    } catch (error) {
      if (error instanceof LeftOut || error instanceof BrokenReference) return [];
      throw error;
    }
  });
}

/** The writes on the object's own path, and then on its settings, one step below. */
function candidatesOf(api: Api, entry: Entry): string[] {
  const { shape } = use(api, entry.delete ?? entry.read).endpoint;
  const current = entry.update && use(api, entry.update).endpoint;
  const own = WRITES.flatMap((method) => api.at(method, shape) ?? []);
  const below = api.operations.filter(
    (each) =>
      each.shape.replace(/\/[^/]+$/, "") === shape &&
      WRITES.includes(each.method) &&
      isSettings(api, each),
  );
  return [...own, ...below]
    .filter((each) => each !== current && each.body)
    .map(({ request }) => request);
}

/** Any other write below an object may be an action, or make another object, and is never tried. */
function isSettings(api: Api, { shape }: Endpoint): boolean {
  if (/\/(update|edit|modify)$/.test(shape)) return true;
  const get = api.at("GET", shape);
  return (
    /\/(tune|settings|config(uration)?|properties|options)$/.test(shape) && !!get && !itemsIn(get)
  );
}
