import { isDeepStrictEqual } from "node:util";
import { equals, type Value } from "@planwright/types";
import type { Answer } from "./script.ts";
import type { Reply, Request } from "./sides.ts";
import { elementsOf, entriesOf, show } from "./values.ts";

/** One way in which the replies to a request differ. */
export interface Difference {
  readonly what: "errors" | "state" | "replace" | "timeouts" | "answer";
  /** The top-level field. */
  readonly name?: string;
  /** For an answer: its dotted key, and the ways of reading that differ. */
  readonly key?: string;
  readonly reads?: readonly string[];
  readonly answers?: { readonly go: Answer; readonly shim: Answer };
  readonly go: string;
  readonly shim: string;
}

const TIMEOUTS_KEY = "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0";

/** The paths that Terraform acts on: it drops those whose value stays the same. */
export function replacedPaths(prior: Value, { state, replace }: Reply): string[] {
  const at = (value: Value, path: readonly (string | number)[]) =>
    path.reduce<Value>(
      (it, step) => (typeof step === "number" ? elementsOf(it)[step] : entriesOf(it)[step]) ?? null,
      value,
    );
  const changed =
    prior === null ? [] : replace.filter((path) => !equals(at(prior, path), at(state, path)));
  return changed.map((path) => path.join(".")).sort();
}

function timeoutsIn({ private: bytes }: Reply): unknown {
  return JSON.parse(Buffer.from(bytes).toString() || "null")?.[TIMEOUTS_KEY];
}

export function differencesOf(request: Request, go: Reply, shim: Reply): Difference[] {
  const unless = (
    same: boolean,
    difference: Omit<Difference, "go" | "shim">,
    theirs: unknown,
    ours: unknown,
  ): Difference[] => {
    const text = (it: unknown) => (typeof it === "string" ? it : JSON.stringify(it));
    return same ? [] : [{ ...difference, go: text(theirs), shim: text(ours) }];
  };
  if (go.errors.length > 0 !== shim.errors.length > 0)
    return unless(false, { what: "errors" }, go.errors, shim.errors);

  const prior = request.prior ?? null;
  const names = new Set([go.state, shim.state].flatMap((state) => Object.keys(entriesOf(state))));
  const perField = [...names].flatMap((name) => {
    const [theirs, ours] = [go, shim].map(({ state }) => show(entriesOf(state)[name] ?? null));
    const [forced, forcedHere] = [go, shim].map((reply) =>
      replacedPaths(prior, reply).filter((path) => path.split(".")[0] === name),
    );
    return [
      ...unless(theirs === ours, { what: "state", name }, theirs, ours),
      ...unless(
        isDeepStrictEqual(forced, forcedHere),
        { what: "replace", name },
        forced,
        forcedHere,
      ),
    ];
  });
  const answers = Array.from(
    { length: Math.max(go.answers.length, shim.answers.length) },
    (_, index) => {
      const [theirs, ours] = [go.answers[index], shim.answers[index]];
      const key = (theirs ?? ours)?.key ?? "";
      const reads = Object.keys({ ...theirs, ...ours }).filter(
        (read) => !isDeepStrictEqual(theirs?.[read], ours?.[read]),
      );
      const only = (answer: typeof ours) =>
        Object.fromEntries(reads.map((read) => [read, answer?.[read]]));
      return unless(
        reads.length === 0,
        {
          what: "answer",
          name: key.split(".")[0],
          key,
          reads,
          answers: theirs && ours && { go: theirs, shim: ours },
        },
        only(theirs),
        only(ours),
      );
    },
  );
  // Terraform drops the private data of a plan that changes nothing, and of a deleted object.
  const idle = request.call === "plan" && (equals(go.state, prior) || equals(shim.state, prior));
  const deleting = request.planned === null;
  const sameTimeouts = idle || deleting || isDeepStrictEqual(timeoutsIn(go), timeoutsIn(shim));
  return [
    ...perField,
    ...answers.flat(),
    ...unless(sameTimeouts, { what: "timeouts" }, timeoutsIn(go), timeoutsIn(shim)),
  ];
}

/** A difference with all that it takes to see why. */
export function describe(
  { index, call, resource, script, ...values }: Request,
  difference: Difference,
): string {
  const { what, name = "", key, go, shim } = difference;
  const field = resource.fields[name];
  const inputs = (["prior", "config", "proposed", "planned"] as const).flatMap((input) => {
    const value = values[input];
    if (value === undefined) return [];
    return `  ${input}: ${show(field && value !== null ? (entriesOf(value)[name] ?? null) : value)}`;
  });
  const { sets, echo, customize, partial } = script;
  const did = {
    set: sets?.[name],
    echo: echo?.includes(name) || undefined,
    edit: customize?.find((it) => it.key === name),
    partial: partial || undefined,
  };
  return [
    `case ${index}, ${call}: ${what} of ${key ?? name}`,
    `  schema: ${JSON.stringify(field ?? resource.fields)}`,
    ...inputs,
    `  script: ${JSON.stringify(did)}`,
    `  Go:   ${go}`,
    `  shim: ${shim}`,
  ].join("\n");
}
