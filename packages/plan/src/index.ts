export {
  checkPlan,
  checkResult,
  markComputedUnknown,
  type PlanOptions,
  planChange,
} from "./api.ts";
export type { Plan } from "./engine.ts";
export type { Explanation } from "./laws/9-explain.ts";
export type { ModifyPlanContext } from "./modify-plan/context.ts";
export {
  derive,
  keepUnlessChanged,
  requiresReplace,
  resetTo,
  useStateForUnknown,
} from "./stock-modifiers.ts";
