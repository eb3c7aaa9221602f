import * as v from "valibot";
import { object, optional, parseInput, text } from "../input.ts";
import type { Resource } from "../resource.ts";
import { randomId } from "../secrets.ts";

const input = object({
  name: text,
  domain: optional(
    v.pipe(v.string(), v.regex(/^[^\s/:@]+$/, "must be a bare domain name"), v.toLowerCase()),
  ),
  assets: optional(object({ directory: optional(text), asset_manifest_sha256: optional(text) })),
});

type Site = v.InferOutput<typeof input> & { id: string; created_on: string; modified_on: string };

export const sites: Resource<Site> = {
  newId: () => randomId("site"),
  write: (body, { id, prior, now }) => ({
    id,
    ...parseInput(input, body),
    created_on: prior?.created_on ?? now,
    modified_on: now,
  }),
};
