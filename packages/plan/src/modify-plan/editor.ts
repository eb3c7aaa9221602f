import { Holds, isNested, type ParsedPath, parsePath, toPlain } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { type ChangeTest, changeTest, remembering } from "../compare/changed.ts";
import { pairWithPrior } from "../laws/1-pair.ts";
import { markPaths, markProvisional } from "../laws/6-mark.ts";
import type { Draft, PlanContext } from "../laws/context.ts";
import { type Edits, setPath } from "./set.ts";
import { withoutStaleDependents } from "./stale-dependents.ts";

/**
 * The plan while `modifyPlan` edits it. A call costs as much as the place that it names, and not
 * the whole plan: edits are made in place, and stale dependents are sought only when one could show.
 */
export class PlanEditor {
  readonly #draft: Draft;
  readonly #planning: PlanContext;
  readonly #changed: ChangeTest;
  #edits: Edits;
  /** The plan when its dependents were last brought up to date. */
  #settled: Value;
  #view: unknown;

  constructor(draft: Draft, planning: PlanContext) {
    this.#draft = draft;
    this.#planning = planning;
    this.#changed = changeTest(planning.root);
    this.#settled = draft.planned;
    const partners = remembering(
      (node, planned, prior) => pairWithPrior(node, planned, prior).partnerOf,
    );
    this.#edits = { copies: new WeakSet(), partners };
  }

  /** The plan as an author sees it. */
  get view(): unknown {
    this.settle();
    this.#view ??= toPlain(this.#planning.root, this.#draft.planned, "open");
    return this.#view;
  }

  changed(path: string): boolean {
    this.#prepare(path);
    return this.#changed(this.#draft.planned, this.#draft.prior, path);
  }

  set(path: string, plain: unknown): void {
    const parsed = this.#prepare(path);
    if (this.#draft.config === null)
      throw new Error(`set("${path}") has no plan to change: this is a destroy.`);
    this.#revise(setPath(this.#draft, parsed, plain, this.#edits, this.#planning));
  }

  mark(paths: string | readonly string[] | undefined): void {
    const { root } = this.#planning;
    if (paths === undefined) {
      this.settle();
      this.#settled = markProvisional(root, this.#draft.planned);
      this.#revise(this.#settled);
      return;
    }
    const { config, planned } = this.#draft;
    this.#revise(markPaths(root, config, planned, [paths].flat(), this.#edits.copies));
  }

  settle(): void {
    const { config, planned } = this.#draft;
    if (planned === this.#settled) return;
    this.#settled = withoutStaleDependents(this.#planning.root, config, this.#settled, planned);
    this.#edits = { ...this.#edits, copies: new WeakSet() };
    this.#revise(this.#settled);
  }

  #prepare(path: string): ParsedPath {
    const parsed = parsePath(this.#planning.root, path);
    if (touchesDependent(parsed)) this.settle();
    return parsed;
  }

  #revise(planned: Value): void {
    this.#draft.planned = planned;
    this.#view = undefined;
  }
}

/** Whether a path leads through, or may hold, the target of `derive` or `keepUnlessChanged`. */
function touchesDependent({ nodes, selectors }: ParsedPath): boolean {
  return nodes.some((node, depth) => {
    const selector = selectors[depth];
    if (!selector) return isNested(node) && (node.holds & Holds.modifier) !== 0;
    return node.modifiers.some(
      (each) => "target" in each && selector.kind === "attribute" && each.target === selector.name,
    );
  });
}
