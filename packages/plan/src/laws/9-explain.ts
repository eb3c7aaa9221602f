// Law 9: the engine records why each value is unknown, kept, set or replacing.

import {
  forEachChild,
  labelOf,
  originOf,
  publicPath,
  type SchemaNode,
} from "@planwright/schema/internal";
import { formatPath, isWhollyKnown, type Path, type PathStep, type Value } from "@planwright/types";

/** Why one value is planned as it is. It never holds a value. */
export interface Explanation {
  /** Written as in a configuration. An element of a set is `[*]`. */
  readonly path: string;
  readonly outcome: "unknown" | "kept" | "set" | "replace";
  readonly reason: string;
}

type Note = Omit<Explanation, "path">;

/** The notes on a value and on its children. */
interface TraceNode {
  note?: Note;
  /** By the label of a step, after a dot, since a map's key may be `__proto__`. */
  named?: Record<string, TraceNode>;
  numbered?: TraceNode[];
}

// No Map here: a big set would keep one alive for each element, which the collector must copy.
function nodeAt(traced: TraceNode | undefined, step: PathStep): TraceNode | undefined {
  return "index" in step ? traced?.numbered?.[step.index] : traced?.named?.[nameOf(step)];
}

function addNode(traced: TraceNode, step: PathStep): TraceNode {
  const child: TraceNode = {};
  if ("index" in step) {
    traced.numbered ??= [];
    traced.numbered[step.index] = child;
  } else {
    traced.named ??= {};
    traced.named[nameOf(step)] = child;
  }
  return child;
}

function nameOf(step: PathStep): string {
  return `.${labelOf(step)}`;
}

/** Law 9. A later note on a value replaces an earlier one, as its decision does. */
export class Trace {
  readonly #root: SchemaNode;
  readonly #top: TraceNode = {};
  readonly #replacements: Explanation[] = [];

  constructor(root: SchemaNode) {
    this.#root = root;
  }

  note(path: Path, outcome: Note["outcome"], reason: string): void {
    if (outcome === "replace") {
      this.#replacements.push(this.#at(path, { outcome, reason }));
      return;
    }
    let traced = this.#top;
    for (const step of path) traced = nodeAt(traced, step) ?? addNode(traced, step);
    traced.note = { outcome, reason };
  }

  /** `planned` still has its provisional unknowns. `real` says whether the plan keeps them. */
  explain(planned: Value, real: boolean): Explanation[] {
    // The elements of a set share one path, so what they have in common is said once.
    const lines = new Map<string, Explanation>();
    const add = (line: Explanation) =>
      lines.set(`${line.path} ${line.outcome} ${line.reason}`, line);
    const path: PathStep[] = [];
    const visit = (node: SchemaNode, value: Value, traced: TraceNode | undefined): void => {
      const note = finalNote(node, value, traced?.note, real);
      if (note) add(this.#at(path, note));
      forEachChild(node, value, (child, childValue, step) => {
        path.push(step);
        visit(child, childValue, nodeAt(traced, step));
        path.pop();
      });
    };
    visit(this.#root, planned, this.#top);
    this.#replacements.forEach(add);
    return [...lines.values()];
  }

  #at(path: Path, { outcome, reason }: Note): Explanation {
    return { path: formatPath(publicPath(this.#root, path)), outcome, reason };
  }
}

/** What to say of a final value, given the last note that was made on it. */
function finalNote(
  node: SchemaNode,
  value: Value,
  last: Note | undefined,
  real: boolean,
): Note | undefined {
  const unknown = (reason: string): Note => ({ outcome: "unknown", reason });
  const noted = last?.outcome === "unknown" ? last : undefined;
  const partly = node.structure.kind === "dynamic" && !isWhollyKnown(value);
  switch (originOf(value) ?? (partly ? "configuration" : undefined)) {
    case "provisional":
      if (!real) return { outcome: "kept", reason: "it is computed, and nothing changes" };
      return noted ?? unknown("it is computed, and the resource changes");
    case "marked":
      return unknown("markComputedUnknown marked it");
    case "spelling":
      return unknown("its spelling depends on a set element that cannot be paired yet");
    case "configuration":
      return noted ?? unknown("the configuration is unknown");
    case undefined:
      return noted ? undefined : last;
  }
}
