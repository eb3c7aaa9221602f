import { getOwn, type Type } from "@planwright/types";
import { type Branch, childrenOf, countOf, type Leaf, quote } from "./branch.ts";
import { refuse, UNKNOWN_MARKER } from "./format.ts";

interface Candidate {
  readonly branch: Branch;
  /** The keys that would be read if this were an element. */
  readonly claims: readonly Leaf[];
}

/**
 * Finds the elements of a map of objects or collections. A map key may hold dots, so any branch
 * below the map may be one: those are, where the element's type finds keys to read.
 */
export function elementBranches(map: Branch, element: Type, count: number): Branch[] {
  const candidates = findCandidates(map, element);
  const claimants = new Map<Leaf, number>();
  for (const { claims } of candidates) {
    for (const leaf of claims) claimants.set(leaf, (claimants.get(leaf) ?? 0) + 1);
  }
  // A candidate with a key of its own is an element. If those fill the count, no other can be.
  const certain = candidates.filter(({ claims }) => claims.some((it) => claimants.get(it) === 1));
  const chosen = certain.length === count ? certain : candidates;
  refuseOverlap(map, chosen);
  return chosen.map(({ branch }) => branch);
}

function findCandidates(map: Branch, element: Type): Candidate[] {
  const candidates: Candidate[] = [];
  const queue = [...childrenOf(map).values()];
  for (const branch of queue) {
    const claims: Leaf[] = [];
    collectClaims(branch, element, claims);
    if (claims.length > 0) candidates.push({ branch, claims });
    for (const child of childrenOf(branch).values()) queue.push(child);
  }
  // A dynamic element could be read from the map's own count.
  const count = countOf(map, "map");
  return candidates.filter(({ claims }) => claims[0] !== count);
}

function collectClaims(branch: Branch, type: Type, claims: Leaf[]): void {
  if (branch.own?.text === UNKNOWN_MARKER) {
    claims.push(branch.own);
    return;
  }
  switch (type.kind) {
    case "string":
    case "number":
    case "bool":
    case "dynamic":
      if (branch.own !== undefined) claims.push(branch.own);
      return;
    case "object":
      for (const [name, child] of childrenOf(branch)) {
        const attribute = getOwn(type.attributes, name);
        if (attribute !== undefined) collectClaims(child, attribute, claims);
      }
      return;
    case "map":
      if (countOf(branch, "map") !== undefined) for (const leaf of branch.below) claims.push(leaf);
      return;
    case "list":
    case "set":
    case "tuple": {
      const count = countOf(branch, type.kind);
      if (count === undefined) return;
      claims.push(count);
      for (const [segment, child] of childrenOf(branch)) {
        if (segment === "#" || (type.kind !== "set" && !/^\d+$/.test(segment))) continue;
        const member = type.kind === "tuple" ? type.elements[Number(segment)] : type.element;
        if (member !== undefined) collectClaims(child, member, claims);
      }
      return;
    }
    default:
      void (type satisfies never);
  }
}

function refuseOverlap(map: Branch, chosen: readonly Candidate[]): void {
  const owners = new Map<Leaf, Branch>();
  for (const { branch, claims } of chosen) {
    for (const leaf of claims) {
      const rival = owners.get(leaf);
      if (rival !== undefined) {
        refuse(
          `${quote(leaf.key)} has two readings, ${reading(map, rival, leaf)} and ` +
            `${reading(map, branch, leaf)}; rename the map key so that it holds no dot`,
        );
      }
      owners.set(leaf, branch);
    }
  }
}

function reading(map: Branch, element: Branch, leaf: Leaf): string {
  const key = JSON.stringify(element.key.slice(map.start));
  return `${map.key}[${key}]${leaf.key.slice(element.key.length)}`;
}
