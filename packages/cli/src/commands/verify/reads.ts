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

/** What a copy lacks. They are kept apart, since a provider may need some to find the object. */
const GAPS = [
  "updatable arguments",
  "computed values",
  "optional arguments",
  "required arguments",
] as const;

interface Copy {
  /** The attributes that it lacks. */
  readonly blanked: readonly string[];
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
  const text = await sandbox.readState();
  const stored = resourcesInState(text);
  const copies = copiesOf(comparison, stored);
  if (copies.length === 0) return;
  const stateWith = (some: readonly Copy[]) =>
    withResources(text, [...stored, ...some.map(({ resource }) => resource)]);
  const compare = (some: readonly Copy[]) =>
    sandbox.withState(stateWith(some), () => compareCopies(comparison, sandbox, some));
  const readable = () =>
    sandbox.withState(stateWith(copies), () => readableAmong(comparison, sandbox, copies));
  const compared = (await compare(copies)) ?? (await compare(await readable())) ?? [];
  for (const type of new Set(copies.map(({ resource }) => resource.type))) {
    const all = copies.filter(({ resource }) => resource.type === type);
    const missed = all.filter((each) => !compared.includes(each));
    const subject = `resource ${type}`;
    const names = missed.flatMap(({ blanked }) => blanked).join(" ");
    if (missed.length < all.length) comparison.report.compared(subject, "read");
    if (missed.length === 0) continue;
    const aspect = missed.length < all.length ? `read of ${names}` : "read";
    comparison.report.notCompared(
      subject,
      "the old provider cannot read an incomplete copy",
      aspect,
    );
  }
}

/** The old provider fails on some of these. Its errors name no copy, so the group is halved. */
async function readableAmong(
  comparison: Comparison,
  sandbox: Sandbox,
  copies: readonly Copy[],
): Promise<Copy[]> {
  if (copies.length === 1) return [];
  const readable: Copy[] = [];
  const middle = Math.floor(copies.length / 2);
  for (const half of [copies.slice(0, middle), copies.slice(middle)]) {
    const targets = half.map(({ address }) => address);
    const passes = await sandbox.canPlan(comparison.old.executable, targets);
    readable.push(...(passes ? half : await readableAmong(comparison, sandbox, half)));
  }
  return readable;
}

/** Gives the copies that the old provider finds, unless it fails on one. */
async function compareCopies(
  comparison: Comparison,
  sandbox: Sandbox,
  copies: readonly Copy[],
): Promise<Copy[] | undefined> {
  const { report, old } = comparison;
  const before = await planWith(comparison, sandbox, old);
  if ("errors" in before) return undefined;
  const found = await differencesFrom(comparison, sandbox, before);
  if ("errors" in found) {
    for (const error of found.errors)
      report.difference("read", `fails on an incomplete copy: ${error}`);
  } else {
    for (const { address, gap, resource } of copies) {
      for (const { text } of found.filter((it) => it.address === address))
        report.difference(
          `resource ${resource.type}`,
          `reading it without its ${gap}: ${inWords(text)}`,
        );
    }
  }
  const entries = entriesOfPlan(before);
  return copies.filter(({ address }) => getOwn(entries, address)?.values.state);
}

/** A copy that is found is planned for deletion, and one that is gone has no action. */
function inWords(difference: string): string {
  const finder = /^action: .*(old|new) delete/.exec(difference)?.[1];
  return finder ? `only the ${finder} provider finds it` : difference.replace(/^state: /, "");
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
      if (inPlace.get(type)?.has(name)) return GAPS[0];
      return member.required ? GAPS[3] : GAPS[2];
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
      const address = [module, type, name].filter(Boolean).join(".");
      return { address, gap, blanked: blanks.map(([key]) => String(key)), resource: copy };
    });
  });
}
