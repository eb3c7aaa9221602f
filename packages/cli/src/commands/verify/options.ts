import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { findCli } from "@planwright/testing/internal";
import type { OptionValues } from "../../command.ts";
import { messageOf, UsageError } from "../../errors.ts";
import { ACCEPTED_FILE } from "./accepted.ts";

export const OPTIONS = {
  type: { value: "NAME", multiple: true, help: "Compares only this type; may be repeated" },
  accepted: { value: "FILE", help: `The differences that you mean (default: ${ACCEPTED_FILE})` },
  examples: { value: "DIR", multiple: true, help: "Configurations to take valid values from" },
  workspace: { value: "DIR", help: "A directory with a configuration and its state" },
  state: { value: "FILE", help: "The state, if the workspace does not keep it in a local file" },
  "no-refresh": { help: "Do not read the workspace's remote objects" },
  apply: { value: "DIR", help: "A sandbox configuration to create, update, import and destroy" },
  api: { value: "VARIABLE", help: "The variable that holds the API's URL, to compare requests" },
  "go-tests": { value: "DIR", help: "The Go module whose acceptance tests to run against NEW" },
  "go-run": { value: "PATTERN", help: "Which of those tests (default: ^TestAcc)" },
  yes: { help: "Do not ask before creating objects" },
  cli: { value: "PROGRAM", help: "terraform, tofu or a path (default: the workspace's)" },
  address: { value: "SOURCE", help: "The provider's source address (default: from the state)" },
  var: { value: "NAME=VALUE", multiple: true, help: "Sets a variable; may be repeated" },
  "var-file": { value: "FILE", multiple: true, help: "Loads variables; may be repeated" },
} as const;

export type Options = OptionValues<typeof OPTIONS>;

/** The options that mean nothing without one of some others. */
const NEEDS: readonly (readonly [keyof Options, ...(keyof Options)[]])[] = [
  ["cli", "workspace", "apply", "go-tests"],
  ["var", "workspace", "apply"],
  ["var-file", "workspace", "apply"],
  ["no-refresh", "workspace"],
  ["api", "apply"],
  ["go-run", "go-tests"],
];

export function checkOptions(options: Options): void {
  if (options.address !== undefined && !/^([^/\s]+\/){1,2}[\w-]+$/.test(options.address)) {
    throw new UsageError("--address must have the form [HOST/]NAMESPACE/NAME.");
  }
  for (const [name, ...others] of NEEDS) {
    if (options[name] === undefined || others.some((it) => options[it] !== undefined)) continue;
    throw new UsageError(`--${name} needs ${others.map((it) => `--${it}`).join(" or ")}.`);
  }
  const creating = (["apply", "go-tests"] as const).find((it) => options[it] !== undefined);
  if (creating && !options.yes && !process.stdin.isTTY) {
    throw new UsageError(
      `--${creating} creates real objects, and there is no terminal to ask on. Pass --yes.`,
    );
  }
}

export function variableArguments(options: Options): string[] {
  return [
    ...(options["var-file"] ?? []).map((file) => `-var-file=${resolve(file)}`),
    ...(options.var ?? []).map((assignment) => `-var=${assignment}`),
  ];
}

/** The CLI that suits a workspace with these source addresses, or why there is none. */
export function chooseCli(
  { cli: wanted }: Options,
  addresses: readonly string[],
): string | { missing: string } {
  const usesTofu = addresses.some((address) => address.startsWith("registry.opentofu.org/"));
  const names = wanted ? [wanted] : usesTofu ? ["tofu"] : ["terraform", "tofu"];
  for (const name of names) {
    try {
      return findCli(name);
    } catch (error) {
      if (wanted) throw new UsageError(`${messageOf(error).split(". ")[0]}, which --cli names.`);
    }
  }
  return { missing: `${names.join(" or ")} must be on the PATH, or in --cli.` };
}

export function requireCli(options: Options, addresses: readonly string[]): string {
  const cli = chooseCli(options, addresses);
  if (typeof cli !== "string") throw new UsageError(cli.missing);
  return cli;
}

/** Throws unless the user agrees. */
export async function confirm({ yes }: Options, warning: string): Promise<void> {
  if (yes) return;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${warning}\nType yes to go on: `).catch(() => "");
  terminal.close();
  if (answer.trim() !== "yes") throw new Error("Nothing was created.");
}
