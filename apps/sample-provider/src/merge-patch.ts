import { type Json, s } from "@planwright/provider";
import { isObject } from "./json.ts";
import { sample } from "./provider.ts";

/** A function on dynamic values. What the patch leaves alone keeps its digits and its types. */
export const mergePatch = sample.function("merge_patch", {
  summary: "Applies a JSON merge patch.",
  description: "Follows RFC 7396: objects merge, null removes a key, and all else replaces.",
  parameters: {
    target: s.dynamic().describe("The value to change."),
    patch: s.dynamic().describe("The changes."),
  },
  returns: s.dynamic(),
  call: ({ args }) => patched(args.target, args.patch),
});

function patched(target: Json | undefined, patch: Json): Json {
  if (!isObject(patch)) return patch;
  const members = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) members.delete(key);
    else members.set(key, patched(members.get(key), value));
  }
  return Object.fromEntries(members);
}
