import { snakeCase } from "@planwright/rest/internal";
import pluralize from "pluralize";

const META_ARGUMENTS = [
  "connection",
  "count",
  "depends_on",
  "for_each",
  "lifecycle",
  "locals",
  "provider",
  "provisioner",
];

/** Words that only look like plurals. */
const NOT_PLURAL =
  /^(.*data|(ci|e|hd|n|z)fs|aws|cors|dns|ebs|ecs|eks|gcs|https|i?os|jwks|kms|kubernetes|postgres|qos|rds|redis|sms|sns|sqs|sys|m?tls)$/;

/** Snake case in ASCII. Accents are dropped. */
export function wordsOf(name: string): string {
  return snakeCase(name.normalize("NFD").replace(/\p{M}/gu, ""));
}

/** A name that HCL takes for an attribute. */
export function attributeName(wire: string, isTop: boolean): string {
  const name = (wordsOf(wire) || "field").replace(/^\d/, "n$&");
  // Every JavaScript object seems to have a `constructor`.
  return name === "constructor" || (isTop && META_ARGUMENTS.includes(name))
    ? `${name}_value`
    : name;
}

/** A name for each wire name. In a clash, one that is already spelt so keeps its name, whatever the document's order. */
export function attributeNames(wires: Iterable<string>, isTop: boolean): Map<string, string> {
  const rank = (wire: string) => `${attributeName(wire, isTop) === wire ? 0 : 1}${wire}`;
  const taken = new Set<string>();
  const sorted = [...new Set(wires)].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return new Map(sorted.map((wire) => [wire, claim(taken, [attributeName(wire, isTop)])]));
}

/** Takes the first of `names` that is free, else the last with a number. */
export function claim(taken: Set<string>, names: readonly string[]): string {
  let name = names.find((each) => !taken.has(each));
  for (let count = 2; name === undefined || taken.has(name); count++)
    name = `${names.at(-1)}_${count}`;
  taken.add(name);
  return name;
}

export function singular(segment: string): string {
  return wordsOf(segment).replace(/[a-z]+$/, (word) =>
    NOT_PLURAL.test(word) ? word : pluralize.singular(word),
  );
}

export function literalsOf(path: string): string[] {
  return path
    .replace(/\.json$/, "")
    .split("/")
    .filter((segment) => !segment.includes("{") && wordsOf(segment) !== "");
}

/** What the objects at a path are called. */
export function nounOf(path: string): string {
  return singular(literalsOf(path).findLast((word) => !/^(new|create|add)$/.test(word)) ?? "");
}

/** Names for the resource that is created at `path`, the best first. `common` is how many words every path starts with. */
export function resourceNames(path: string, common: number): string[] {
  const words = literalsOf(path).filter((word) => !/^(new|create|add)$/.test(word));
  const own = words.slice(Math.min(common, words.length - 1));
  const short = own.filter((word) => !/^(api|rest|v\d+([a-z]+\d*|\.\d+)?)$/i.test(word));
  return [short, own].map(
    (each) =>
      each
        .map(singular)
        .filter((word, index, all) => word !== all[index - 1])
        .join("_") || "object",
  );
}
