import {
  type Diagnostic,
  isValueError,
  isWhollyKnown,
  type Path,
  type Value,
} from "@planwright/types";
import { toPlain } from "../convert/to-plain.ts";
import { diagnose, invalidAt, reporterAt, type Site } from "../model/errors.ts";
import type { UntypedValidator } from "../model/hooks.ts";
import type { SchemaNode } from "../model/node.ts";
import { forEachChild, unwrapNullOrUnknown } from "../model/walk.ts";
import { builtInProblems } from "./built-in-checks.ts";
import { presenceOf, relationProblem } from "./relations.ts";
import { standardProblems } from "./standard-schema.ts";

export interface ValidateOptions {
  /** False when the client is too old to keep write-only values out of its state. */
  readonly writeOnlyAllowed?: boolean;
  /** True before variables have their values. Terraform then validates again, to plan. */
  readonly preliminary?: boolean;
  /** True once `fromEnv()` has had its say, so that an unset argument will stay unset. */
  readonly environmentRead?: boolean;
}

/** Every problem in a configuration. What is unknown now is checked when Terraform asks again. */
export async function validateValue(
  root: SchemaNode,
  config: Value,
  options: ValidateOptions = {},
): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const pending: { node: SchemaNode; value: Value; path: Path }[] = [];

  // A validator's types promise a well-formed value, so it runs only where the built-in checks pass.
  const visit = (node: SchemaNode, wrapped: Value, path: Path): boolean => {
    const value = unwrapNullOrUnknown(wrapped);
    let sound = true;
    // A variable that a module passes on may turn out null, which any client can use.
    const undecided =
      options.preliminary === true && node.writeOnly && presenceOf(node, value) === "maybe";
    for (const problem of builtInProblems(
      node,
      value,
      { root, path },
      (options.writeOnlyAllowed ?? true) || undecided,
    )) {
      diagnostics.push(problem);
      sound &&= problem.severity !== "error";
    }
    forEachChild(node, value, (child, childValue, step) => {
      sound = visit(child, childValue, [...path, step]) && sound;
    });
    if (sound && value !== null && node.validators.length > 0) pending.push({ node, value, path });
    return sound;
  };
  if (config !== null) visit(root, config, []);

  for (const { node, value, path } of pending) {
    for (const validator of node.validators) {
      try {
        await runValidator(validator, node, value, { root, path }, diagnostics, options);
      } catch (thrown) {
        diagnostics.push(
          ...diagnose(thrown, isValueError(thrown) ? "Invalid value" : "Validation failed", {
            root,
            path,
          }),
        );
      }
    }
  }
  return diagnostics;
}

async function runValidator(
  validator: UntypedValidator,
  node: SchemaNode,
  value: Value,
  site: Site,
  diagnostics: Diagnostic[],
  { environmentRead = false }: ValidateOptions,
): Promise<void> {
  const context = { path: site.path, ...reporterAt(site, diagnostics) } as never;
  let verdict: unknown;
  // Some libraries' schemas are functions too, so the standard interface is looked for first.
  if ("~standard" in validator) {
    if (!isWhollyKnown(value)) return;
    for (const problem of await standardProblems(validator, node, value, site))
      diagnostics.push(problem);
  } else if (typeof validator === "function") {
    if (isWhollyKnown(value))
      verdict = await validator(toPlain(node, value, "config") as never, context);
  } else if (validator.kind === "relation") {
    const problem = relationProblem(validator, node, value, site, environmentRead);
    if (problem) diagnostics.push(problem);
  } else {
    verdict = await validator.check(toPlain(node, value, "open") as never, context);
  }
  // Passing over a predicate's `false` would let every value through.
  if (typeof verdict === "boolean") {
    throw new Error(
      `A validator returned ${verdict}. This is a provider bug. Return a message for a wrong value, and nothing otherwise.`,
    );
  }
  if (typeof verdict === "string") diagnostics.push(invalidAt(site, verdict));
}
