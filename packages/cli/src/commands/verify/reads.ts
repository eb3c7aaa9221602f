// While the state matches the server, a `read` that does nothing looks right. So both providers also
// refresh copies of stored objects that lack some values. No configuration names those copies, so a
// plan refreshes them and no expression meets the gaps.
import { getOwn, type Json, parseJson, stringifyJson } from "@planwright/types";
import type { Member } from "../../schema/model.ts";
import { entriesOfPlan } from "./plan-json.ts";
import { type Comparison, differencesFrom, planWith } from "./plans.ts";
import type { Sandbox } from "./sandbox.ts";

type Fields = Readonly<Record<string, Json>>;

/** A resource in a version 4 state. */
export interface StoredResource {
  readonly module?: string;
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly instances: readonly { readonly attributes?: Fields; readonly index_key?: Json }[];
}

/** What a copy lacks. A provider is likeliest to need the last to find the object. */
const GAPS = ["updatable arguments", "computed values", "other arguments"] as const;

interface Copy {
  readonly address: string;
  readonly gap: (typeof GAPS)[number];
  readonly resource: StoredResource;
}

const COPY_NAME = "planwright_copy";

export function resourcesInState(text: string): readonly StoredResource[] {
  return (parseJson(text || "{}") as { resources?: StoredResource[] }).resources ?? [];
}

export function withResources(text: string, resources: readonly StoredResource[]): string {
  return stringifyJson({ ...(parseJson(text) as object), resources } as never);
}

export async function verifyReads(comparison: Comparison, sandbox: Sandbox): Promise<void> {
  const { report, old } = comparison;
  const text = await sandbox.readState();
  const stored = resourcesInState(text);
  let copies = copiesOf(comparison, stored);
  while (copies.length > 0) {
    const state = withResources(text, [...stored, ...copies.map(({ resource }) => resource)]);
    const errors = await sandbox.withState(state, () => compareCopies(comparison, sandbox, copies));
    if (!errors) return;
    for (const { resource } of copies) {
      report.notCompared(
        `resource ${resource.type}`,
        `the ${old.label} provider cannot refresh an incomplete copy`,
        "read",
      );
    }
    const unnamed = copies.filter(
      ({ address }) => !errors.some((it) => it.includes(`${address}:`)),
    );
    const riskiest = GAPS.findLast((gap) => copies.some((each) => each.gap === gap));
    copies =
      unnamed.length < copies.length ? unnamed : copies.filter(({ gap }) => gap !== riskiest);
  }
}

/** Gives the old provider's errors, if it has any. */
async function compareCopies(comparison: Comparison, sandbox: Sandbox, copies: readonly Copy[]) {
  const { report, old } = comparison;
  const before = await planWith(comparison, sandbox, old);
  if ("errors" in before) return before.errors;
  const found = await differencesFrom(comparison, sandbox, before);
  if ("errors" in found) {
    for (const error of found.errors)
      report.difference("read", `fails on an incomplete copy: ${error}`);
    return undefined;
  }
  const entries = entriesOfPlan(before);
  for (const { address, gap, resource } of copies) {
    const subject = `resource ${resource.type}`;
    if (getOwn(entries, address)?.values.state) report.compared(subject, "read");
    for (const each of found.filter((it) => it.address === address)) {
      report.difference(
        subject,
        `reading it without its ${gap}: ${each.text.replace(/^state: /, "")}`,
      );
    }
  }
  return undefined;
}

/** Copies of the fullest stored object of each ported type. */
function copiesOf({ scope, old, inPlace }: Comparison, stored: readonly StoredResource[]): Copy[] {
  const size = (fields: Fields = {}) => Object.values(fields).filter(Boolean).length;
  const objects = stored
    .filter(({ mode, type }) => mode === "managed" && scope.isPortedResource(type))
    .flatMap((resource) => resource.instances.map((instance) => ({ resource, instance })))
    .filter(({ instance }) => instance.attributes && !("deposed" in instance))
    .sort((a, b) => size(a.instance.attributes) - size(b.instance.attributes));
  const fullest = new Map(objects.map((each) => [each.resource.type, each]));
  return [...fullest.values()].flatMap(({ resource, instance }) => {
    const { module, type, provider } = resource as StoredResource & { provider: string };
    const members = getOwn(old.schema.resources, type)?.members ?? {};
    const gapOf = (name: string, member: Member | undefined) => {
      if (!member || member.sensitive || name === "id" || name === "timeouts") return undefined;
      if (!member.required && !member.optional) return GAPS[1];
      return inPlace.get(type)?.has(name) ? GAPS[0] : GAPS[2];
    };
    return GAPS.flatMap((gap, index) => {
      const blanks = Object.entries(instance.attributes ?? {})
        .filter(([name, value]) => value !== null && gapOf(name, getOwn(members, name)) === gap)
        .map(([name, value]) => [name, Array.isArray(value) ? [] : null]);
      if (blanks.length === 0) return [];
      const { index_key: _key, dependencies: _dependencies, ...rest } = instance as Fields;
      const attributes = { ...instance.attributes, ...Object.fromEntries(blanks) };
      const name = `${COPY_NAME}_${index}`;
      const copy = {
        ...(module && { module }),
        mode: "managed",
        type,
        name,
        provider,
        instances: [{ ...rest, attributes }],
      };
      return { address: [module, type, name].filter(Boolean).join("."), gap, resource: copy };
    });
  });
}
