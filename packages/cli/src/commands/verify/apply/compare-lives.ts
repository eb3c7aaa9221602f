// Two runs make two sets of objects, so what the server chooses, such as an id, differs between them.
import { formatPath, type Path, type Value } from "@planwright/types";
import { elementStep, entryStep } from "@planwright/types/internal";
import {
  type Comparison,
  compareEntries,
  type EntryDifference,
  sensitivityOfEntries,
} from "../plans.ts";
import type { Life } from "./life.ts";
import { compareRequests } from "./requests.ts";

/** A string or number in a state. */
interface Leaf {
  /** Such as `acme_tour.it.id`. */
  readonly key: string;
  readonly step: string;
  readonly text: string;
  readonly sensitive: boolean;
}

/** The places whose values differ between two runs of the old provider. */
export function varyingKeys(comparison: Comparison, one: Life, other: Life): Set<string> {
  const texts = new Map(leavesOf(comparison, other).map((it) => [`${it.step} ${it.key}`, it.text]));
  const varying = leavesOf(comparison, one).filter(
    (it) => texts.get(`${it.step} ${it.key}`) !== it.text,
  );
  return new Set(varying.map(({ key }) => key));
}

/** Where two runs differ, once each value that varies is replaced by the name of its place. */
export function compareLives(
  comparison: Comparison,
  old: Life,
  current: Life,
  varying: ReadonlySet<string>,
): EntryDifference[] {
  const masking = (life: Life): Masked => {
    const leaves = leavesOf(comparison, life);
    const names = new Map(
      leaves
        .filter((it) => it.text && varying.has(it.key))
        .reverse()
        .map((it) => [it.text, it.key]),
    );
    const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
    const pattern = new RegExp(
      `(?<![\\w-])(?:${longestFirst.map(escaped).join("|") || "(?!)"})(?![\\w-])`,
      "g",
    );
    const mask = (text: string) => text.replace(pattern, (found) => `<${names.get(found)}>`);
    return { leaves, mask };
  };
  const [before, after] = [masking(old), masking(current)];
  const leaves = [...before.leaves, ...after.leaves];
  const secrets = new Set(leaves.filter((it) => it.sensitive).map((it) => it.text));
  const shown = new Set(leaves.map((it) => it.text).filter((text) => !secrets.has(text)));
  const isPublic = (text: string) => shown.has(text) || varying.has(text.slice(1, -1));
  const present = ({ leaves }: Masked) =>
    new Set(leaves.filter((it) => it.text).map((it) => `${it.step} ${it.key}`));
  const [inOld, inNew] = [present(before), present(after)];

  const found = old.steps.flatMap((step, index) => {
    const other = current.steps[index];
    if (!other) return [];
    const { name } = step;
    const inStates = compareEntries(comparison, step.objects, other.objects);
    const onServer =
      step.refreshed && other.refreshed
        ? compareEntries(comparison, step.refreshed, other.refreshed)
        : [];
    const differences =
      other.errors.length > 0
        ? other.errors.map((error) => ({
            address: "apply",
            key: "failure",
            text: `fails with the new provider: ${error}`,
          }))
        : [
            ...inStates.filter(
              // A value that varies must still be there.
              ({ key }) =>
                !varying.has(key) || inOld.has(`${name} ${key}`) !== inNew.has(`${name} ${key}`),
            ),
            ...onServer
              .filter(({ key }) => !varying.has(key) && !inStates.some((it) => it.key === key))
              .map((it) => ({
                ...it,
                text: it.text.replace(/^state/, "read back by the old provider"),
              })),
            ...compareRequests([step.requests, before.mask], [other.requests, after.mask], {
              isPublic,
              secrets,
            }),
          ];
    return differences.map((it) => ({
      ...it,
      key: `${name} ${it.key}`,
      text: `${name}: ${it.text}`,
    }));
  });
  const survivors = [...current.survives].flatMap(([address, found]) =>
    found && old.survives.get(address) === false ? address : [],
  );
  const text = "destroy: the old provider still finds it after the new one has deleted it";
  return [...found, ...survivors.map((address) => ({ address, key: `${address} survives`, text }))];
}

interface Masked {
  readonly leaves: readonly Leaf[];
  mask(text: string): string;
}

function leavesOf(comparison: Comparison, { steps }: Life): Leaf[] {
  const leaves: Leaf[] = [];
  for (const { name: step, objects } of steps) {
    for (const [address, entry] of Object.entries(objects)) {
      const isSensitive = sensitivityOfEntries(comparison, [entry]);
      // A difference inside a sensitive value is reported at its top.
      const visit = (value: Value, path: Path, secretAt?: Path): void => {
        const top = secretAt ?? (isSensitive(path) ? path : undefined);
        if (typeof value === "string" || typeof value === "number") {
          const key = `${address}.${formatPath(top ?? path)}`;
          leaves.push({ key, step, text: String(value), sensitive: top !== undefined });
        } else if (typeof value === "object" && value && "entries" in value) {
          for (const [key, each] of Object.entries(value.entries))
            visit(each, [...path, entryStep(value.kind, key)], top);
        } else if (typeof value === "object" && value && "elements" in value) {
          for (const [index, each] of value.elements.entries())
            visit(each, [...path, elementStep(value.kind, index)], top);
        }
      };
      for (const value of Object.values(entry.values)) visit(value, []);
    }
  }
  return leaves;
}

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
