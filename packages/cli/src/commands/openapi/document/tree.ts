import { isRecord } from "../../../project/settings.ts";

/** An object of the document. Nothing about it has been validated. */
export type Node = Record<string, unknown>;

const EMPTY: Node = Object.freeze({});

export function record(value: unknown): Node {
  return isRecord(value) ? value : EMPTY;
}

export function list(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function text(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

/** A `$ref` that leads nowhere. It spoils only the resources that use it. */
export class BrokenReference extends Error {}

/** A bundled document, whose references are followed on demand. */
export class Tree {
  readonly root: Node;
  readonly #placeOf: (ref: string) => string;

  constructor(root: Node, placeOf: (ref: string) => string) {
    this.root = root;
    this.#placeOf = placeOf;
  }

  /** The object at the end of a chain of references. */
  resolve(value: unknown): Node {
    let node = record(value);
    for (const seen = new Set<Node>(); typeof node.$ref === "string"; ) {
      if (seen.has(node)) throw this.#broken(node.$ref, "refers to itself");
      seen.add(node);
      node = this.#target(node.$ref);
    }
    return node;
  }

  #target(ref: string): Node {
    let value: unknown = ref.startsWith("#/") ? this.root : undefined;
    for (const segment of ref.split("/").slice(1)) {
      const key = unescaped(segment);
      const has = typeof value === "object" && value !== null && Object.hasOwn(value, key);
      value = has ? (value as Node)[key] : undefined;
    }
    if (value === undefined) throw this.#broken(ref, "names nothing in the document");
    return record(value);
  }

  #broken(ref: string, problem: string): BrokenReference {
    return new BrokenReference(
      `${this.#placeOf(ref)}: the $ref ${JSON.stringify(ref)} ${problem}. Correct it there, or with an overlay.`,
    );
  }
}

function unescaped(segment: string): string {
  const decoded = segment.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll("%", ""), "hex").toString(),
  );
  return decoded.replaceAll("~1", "/").replaceAll("~0", "~");
}
