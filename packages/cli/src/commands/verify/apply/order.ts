import type { Entry } from "../plan-json.ts";

const INSTANCE_KEY = /\[(\d+|"([^"\\]|\\.)*")\]/g;

/** The managed objects of the wanted types, in groups. None depends on one in its own or an earlier group. */
export function dependentsFirst(
  objects: Readonly<Record<string, Entry>>,
  isWanted: (type: string) => boolean,
): string[][] {
  const all = Object.values(objects).flatMap(({ resource }) => resource ?? []);
  const depths = new Map<string, number>();
  const groups: string[][] = [];
  // An object has all the dependencies of those that it depends on, so it has more.
  all.sort((a, b) => (a.depends_on?.length ?? 0) - (b.depends_on?.length ?? 0));
  for (const { address, mode, type, depends_on = [] } of all) {
    const depth = Math.max(0, ...depends_on.map((each) => (depths.get(each) ?? -1) + 1));
    depths.set(address.replace(INSTANCE_KEY, ""), depth);
    if (mode === "managed" && isWanted(type)) groups[depth] = [...(groups[depth] ?? []), address];
  }
  return groups.filter(Boolean).reverse();
}
