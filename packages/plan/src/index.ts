export type { ModifyPlanContext } from "./draft.ts";
export type { Plan } from "./engine.ts";
export type { Explanation } from "./explanation.ts";
export {
  checkPlan,
  checkResult,
  markComputedUnknown,
  type PlanOptions,
  planChange,
} from "./standalone.ts";
export {
  derive,
  keepUnlessChanged,
  requiresReplace,
  useStateForUnknown,
} from "./stock-modifiers.ts";
