import {
  type Config,
  fieldsOf,
  type Open,
  type OpenParts,
  type PathOf,
  parsePath,
  type Reporter,
  reporterAt,
  type State,
  selects,
  toPlain,
  type ValueAt,
} from "@planwright/schema/internal";
import { attempt, type Draft, type PlanContext, withProviderAccess } from "../laws/context.ts";
import { PlanEditor } from "./editor.ts";

/** What `modifyPlan` gets. It runs last, after every attribute's modifiers, and for a destroy too. */
export type ModifyPlanContext<S, Client = unknown> = Reporter<State<S>> & {
  /** Whether a value differs from its prior. Equivalent values and computed ones yet to be decided do not. */
  readonly changed: (path: PathOf<State<S>>) => boolean;
  /** Plans a value. With `[*]` in the path, it does so for every element. */
  readonly set: <Text extends PathOf<State<S>>>(
    path: Text,
    value: Open<ValueAt<State<S>, Text>>,
  ) => void;
  /**
   * Makes computed values unknown: those named, or all that no default or modifier has set. It
   * forces an update, so call it on a condition that apply clears, such as `changed(path)`.
   */
  readonly markComputedUnknown: (paths?: PathOf<State<S>> | readonly PathOf<State<S>>[]) => void;
  /** Replaces the resource. Terraform names `path` as the cause, if that value changes. */
  readonly requireReplacement: (path?: PathOf<State<S>>) => void;
  readonly signal: AbortSignal;
  readonly client: Client;
  /** False while the provider's own configuration is unknown. Using `client` then throws. */
  readonly configured: boolean;
} & (
    | {
        readonly action: "create";
        readonly config: OpenParts<Config<S>>;
        readonly prior: null;
        readonly planned: OpenParts<State<S>>;
      }
    | {
        readonly action: "update";
        readonly config: OpenParts<Config<S>>;
        readonly prior: State<S>;
        readonly planned: OpenParts<State<S>>;
      }
    | {
        readonly action: "destroy";
        readonly config: null;
        readonly prior: State<S>;
        readonly planned: null;
      }
  );

/** Gives the resource's `modifyPlan` the last word on a plan. */
export async function runModifyPlan(
  modifyPlan: ((context: ModifyPlanContext<never>) => unknown) | undefined,
  draft: Draft,
  planning: PlanContext,
): Promise<Draft> {
  if (!modifyPlan) return draft;
  const editor = new PlanEditor(draft, planning);
  await attempt(planning, [], () => modifyPlan(modifyPlanContext(draft, editor, planning)));
  editor.settle();
  return draft;
}

function modifyPlanContext(
  draft: Draft,
  editor: PlanEditor,
  planning: PlanContext,
): ModifyPlanContext<never> {
  const { root } = planning;
  const { config, prior } = draft;
  const views: Partial<Record<"config" | "prior", unknown>> = {};
  const context = {
    action: config === null ? "destroy" : prior === null ? "create" : "update",
    get config() {
      views.config ??= toPlain(root, config, "open");
      return views.config;
    },
    get prior() {
      views.prior ??= toPlain(root, prior, "state");
      return views.prior;
    },
    get planned() {
      return editor.view;
    },
    changed: (path: string) => editor.changed(path),
    set: (path: string, plain: unknown) => editor.set(path, plain),
    markComputedUnknown: (paths?: string | readonly string[]) => editor.mark(paths),
    requireReplacement: (path?: string) => {
      const first = path === undefined ? undefined : parsePath(root, path).selectors[0];
      const blamed = fieldsOf(root).filter(({ step }) => first && selects(first, step));
      draft.replace = [...(draft.replace ?? []), ...blamed.map(({ step }) => [step])];
    },
    ...reporterAt({ root, path: [] }, planning.diagnostics),
  };
  return withProviderAccess(context, planning) as unknown as ModifyPlanContext<never>;
}
