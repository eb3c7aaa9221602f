import {
  bare,
  forEachChild,
  originOf,
  publicPath,
  type SchemaNode,
} from "@planwright/schema/internal";
import { formatPath, isWhollyKnown, type Path, type Value } from "@planwright/types";

/** Why one value is planned as it is. It never holds a value. */
export interface Explanation {
  /** Written as in a configuration. An element of a set is `[*]`. */
  readonly path: string;
  readonly outcome: "unknown" | "kept" | "set" | "replace";
  readonly reason: string;
}

type Note = Omit<Explanation, "path">;

/** Law 9. A later note on a value replaces an earlier one, as its decision does. */
export class Notebook {
  readonly #root: SchemaNode;
  readonly #notes = new Map<string, Note>();
  readonly #replacements: Explanation[] = [];

  constructor(root: SchemaNode) {
    this.#root = root;
  }

  note(path: Path, outcome: Note["outcome"], reason: string): void {
    if (outcome === "replace") this.#replacements.push(this.#at(path, { outcome, reason }));
    else this.#notes.set(JSON.stringify(path), { outcome, reason });
  }

  /** `planned` still has its provisional unknowns. `real` says whether the plan keeps them. */
  explain(planned: Value, real: boolean): Explanation[] {
    const explanation: Explanation[] = [];
    const visit = (node: SchemaNode, value: Value, path: Path): void => {
      const note = this.#noteFor(node, value, path, real);
      if (note) explanation.push(this.#at(path, note));
      forEachChild(node, value, (child, childValue, step) =>
        visit(child, childValue, [...path, step]),
      );
    };
    visit(this.#root, planned, []);
    return [...explanation, ...this.#replacements];
  }

  #noteFor(node: SchemaNode, value: Value, path: Path, real: boolean): Note | undefined {
    const note = this.#notes.get(JSON.stringify(path));
    const partly = node.structure.kind === "dynamic" && !isWhollyKnown(bare(value));
    switch (originOf(value) ?? (partly ? "configuration" : undefined)) {
      case "provisional":
        return real
          ? {
              outcome: "unknown",
              reason:
                note?.outcome === "unknown"
                  ? note.reason
                  : "it is computed, and the resource changes",
            }
          : { outcome: "kept", reason: "it is computed, and nothing changes" };
      case "marked":
        return { outcome: "unknown", reason: "markComputedUnknown marked it" };
      case "spelling":
        return {
          outcome: "unknown",
          reason: "its spelling depends on a set element that cannot be paired yet",
        };
      case "configuration":
        return note?.outcome === "unknown"
          ? note
          : { outcome: "unknown", reason: "the configuration is unknown" };
      case undefined:
        return note?.outcome === "unknown" ? undefined : note;
    }
  }

  #at(path: Path, note: Note): Explanation {
    return { path: formatPath(publicPath(this.#root, path)), ...note };
  }
}
