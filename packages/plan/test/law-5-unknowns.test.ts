import { s } from "@planwright/schema";
import { computed, either, kept, optional, UNKNOWN } from "./support.ts";
import { inEveryNesting } from "./table.ts";

const shape = { text: optional, computed, either, kept };
const prior = { text: "a", computed: "c", either: "e", kept: "k" };
const open = { computed: UNKNOWN, either: UNKNOWN };

inEveryNesting([
  {
    name: "with no change the plan is the prior state",
    shape,
    prior,
    config: { text: "a" },
    action: "no-op",
  },
  {
    name: "null computed values stay null",
    shape,
    prior: { text: "a", computed: null, either: null, kept: null },
    config: { text: "a" },
    action: "no-op",
  },
  {
    name: "a change elsewhere makes provisional unknowns real",
    shape,
    prior,
    config: { text: "a" },
    renamed: true,
    action: "update",
    planned: { ...prior, ...open },
  },
  {
    name: "so does a change beside them",
    shape,
    prior,
    config: { text: "b" },
    needs: "edits",
    action: "update",
    planned: { ...prior, ...open, text: "b" },
  },
  {
    name: "a modifier that cancels the only change leaves an empty plan",
    shape: { ...shape, text: optional.plan(({ prior }) => prior) },
    prior,
    config: { text: "b" },
    needs: "edits",
    action: "no-op",
  },
  {
    name: "so does modifyPlan",
    shape,
    modifyPlan: ({ set }, at) => set(at("text"), "a"),
    prior,
    config: { text: "b" },
    needs: "edits",
    action: "no-op",
  },
  {
    name: "a modifier that makes the only change gets the rest unknown",
    shape: { ...shape, kept: computed.plan(() => "new") },
    prior,
    config: { text: "a" },
    action: "update",
    planned: { ...prior, ...open, kept: "new" },
  },
  {
    name: "an optional and computed object that the API filled plans nothing",
    shape: { it: s.object({ text: s.string(), computed }).optional().computed() },
    prior: { it: { text: "a", computed: "c" } },
    config: {},
    action: "no-op",
  },
  {
    name: "removing an optional and computed value plans nothing",
    shape: { either },
    prior: { either: "was configured" },
    config: {},
    action: "no-op",
  },
]);
