import type { Facts } from "@planwright/rest";
import { modelOf } from "@planwright/rest/internal";
import type { Api } from "../document/api.ts";
import { describe } from "../resources/describe.ts";
import type { Entry } from "../resources/entry.ts";

/** For the PUT or PATCH that the rules passed over, the facts that would make it the update. */
export function otherUpdatesOf(api: Api, entry: Entry): Facts[] {
  const [method, path] = entry.update?.split(/ (.*)/s) ?? [];
  const others = ["PUT", "PATCH"].filter(
    (each) => path && each !== method && api.at(each, path)?.body,
  );
  return others.map((other) => {
    const [own, description] = [entry, { ...entry, update: `${other} ${path}` }].map((each) =>
      describe(api, each),
    );
    const { update, fields } = modelOf("", description as NonNullable<typeof description>);
    const extra = Object.entries(description?.attributes ?? {}).filter(
      ([name]) => !own?.attributes[name],
    );
    return {
      ...(extra.length > 0 && { extraAttributes: Object.fromEntries(extra) }),
      update: {
        request: `${other} ${path}`,
        contentType: update?.contentType ?? "application/json",
        wrap: update?.wrap ?? [],
        fields: fields.filter(({ inUpdate }) => inUpdate).map(({ name }) => name),
        required: update?.required ?? [],
      },
    };
  });
}
