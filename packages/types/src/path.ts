/** One step into a value. A set's element is named by position, as its content may be secret. */
export type PathStep =
  | { readonly kind: "attribute"; readonly name: string }
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "index"; readonly index: number }
  | { readonly kind: "element"; readonly index: number };

/** The place of a value inside another. */
export type Path = readonly PathStep[];

const IDENTIFIER = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;

/** Spells a path as `a.b[0].c["k"]`. A set's element is `[*]`, and the empty path is empty. */
export function formatPath(path: Path): string {
  return path.map((step, position) => formatStep(step, position === 0)).join("");
}

function formatStep(step: PathStep, first: boolean): string {
  switch (step.kind) {
    case "attribute":
      if (!IDENTIFIER.test(step.name)) return `[${JSON.stringify(step.name)}]`;
      return first ? step.name : `.${step.name}`;
    case "key":
      return `[${JSON.stringify(step.key)}]`;
    case "index":
      return `[${step.index}]`;
    case "element":
      return "[*]";
    default:
      return step satisfies never;
  }
}

/** The step to a member of a list, set or tuple. */
export function elementStep(kind: "list" | "set" | "tuple", index: number): PathStep {
  return { kind: kind === "set" ? "element" : "index", index };
}

/** The step to a member of a map or object. */
export function entryStep(kind: "map" | "object", key: string): PathStep {
  return kind === "map" ? { kind: "key", key } : { kind: "attribute", name: key };
}
