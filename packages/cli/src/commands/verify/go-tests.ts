// Go's test harness serves the provider in its own process, and tells the CLI so through
// TF_REATTACH_PROVIDERS. A wrapper around the CLI takes that away, so an override can take its place.
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { cliConfigPath } from "@planwright/testing/internal";
import { UsageError } from "../../errors.ts";
import { readIfPresent, withScratch } from "../../files.ts";
import { progress, shown } from "../../progress.ts";
import { typePrefixOf } from "./addresses.ts";
import { confirm, type Options, requireCli } from "./options.ts";
import type { Comparison, Side } from "./plans.ts";
import { counted } from "./report.ts";
import { runCli, withGracefulStop } from "./run-cli.ts";
import { inheritedEnvironment, override } from "./sandbox.ts";

/** `init` keeps the variable, or it would look for the provider in a registry. */
const WRAPPER = `#!/bin/sh
if [ "$1" != init ] && [ "$1" != version ]; then
  unset TF_REATTACH_PROVIDERS
  export TF_CLI_CONFIG_FILE="$PLANWRIGHT_CLI_CONFIG"
  grep -ohE '(resource|data|ephemeral)[[:space:]]+"?[a-z0-9_]+' ./*.tf >> "$PLANWRIGHT_TYPES_USED" 2>/dev/null
fi
exec "$PLANWRIGHT_REAL_CLI" "$@"
`;

const KEYWORDS: Readonly<Record<string, string>> = {
  resources: "resource",
  dataSources: "data",
  ephemeralResources: "ephemeral",
};
const LINES_SHOWN = 12;

interface Outcome {
  readonly passed: Set<string>;
  /** With the end of each one's output. */
  readonly failed: Map<string, string>;
  /** Such as `resource acme_tour`, as configurations write it. */
  readonly typesUsed: ReadonlySet<string>;
}

/**
 * A test that passes with the old executable must pass with the new one. The old one goes first,
 * because what a faulty port leaves behind could make it fail too.
 */
export async function verifyGoTests(
  comparison: Comparison,
  directory: string,
  options: Options,
): Promise<void> {
  const { report, scope, old, current } = comparison;
  if (process.platform === "win32")
    throw new UsageError("--go-tests needs a POSIX shell. Use WSL.");
  const cli = requireCli(options, []);
  const pattern = options["go-run"] ?? "^TestAcc";
  const addresses = [
    `hashicorp/${typePrefixOf(old.schema)}`,
    ...(options.address ? [options.address] : []),
  ];
  await confirm(
    options,
    `The tests in ${shown(directory)} that match ${pattern} will create real objects, twice.`,
  );

  const run = (side: Side, skipped: readonly string[]) => {
    progress(`Running the Go tests with the ${side.label} provider`);
    const selection = [
      `-run=${pattern}`,
      ...(skipped.length > 0 ? [`-skip=^(${skipped.join("|")})$`] : []),
    ];
    return runTests({ directory, cli, addresses, executable: side.executable, selection });
  };
  const before = await run(old, []);
  const unusable = [...before.failed.keys()];
  for (const name of unusable)
    report.note(`${name} fails with the old executable, so it was left out.`);
  const after = before.passed.size > 0 ? await run(current, unusable) : undefined;
  report.totals.push(counted(before.passed.size, "Go test"));
  if (!after?.typesUsed.size) {
    const reason = `none that matches ${pattern} ran a configuration and passed with the old executable.`;
    report.difference("Go tests", [reason, ...[...before.failed.values()].slice(0, 1)].join("\n"));
  }
  for (const name of before.passed) {
    const output =
      after?.failed.get(name) ?? (after?.passed.has(name) ? undefined : "It did not run.");
    if (output !== undefined)
      report.difference(`Go test ${name}`, `fails with the new provider:\n${output}`);
  }
  for (const { concept, name, subject } of scope.ported) {
    if (after?.typesUsed.has(`${KEYWORDS[concept]} ${name}`)) report.compared(subject, "Go tests");
    else report.notCompared(subject, "none uses it", "Go tests");
  }
}

interface Request {
  readonly directory: string;
  readonly cli: string;
  readonly addresses: readonly string[];
  readonly executable: string;
  /** The flags that choose the tests. */
  readonly selection: readonly string[];
}

function runTests({ directory, cli, addresses, executable, selection }: Request): Promise<Outcome> {
  return withScratch(async (scratch) => {
    const [wrapper, used] = [join(scratch, "terraform"), join(scratch, "types")];
    await writeFile(wrapper, WRAPPER, { mode: 0o755 });
    await override(scratch, addresses, executable);
    const env = {
      // OpenTofu refuses the harness's default addresses.
      ...(/tofu[^/]*$/.test(cli) && {
        TF_ACC_PROVIDER_HOST: "registry.opentofu.org",
        TF_ACC_PROVIDER_NAMESPACE: "hashicorp",
      }),
      ...inheritedEnvironment(),
      TF_ACC: "1",
      TF_ACC_TERRAFORM_PATH: wrapper,
      PLANWRIGHT_REAL_CLI: cli,
      PLANWRIGHT_CLI_CONFIG: cliConfigPath(scratch),
      PLANWRIGHT_TYPES_USED: used,
    };
    const args = ["test", "-json", "-count=1", "-timeout=0", ...selection, "./..."];
    const { exitCode, stdout, stderr } = await withGracefulStop(async (stopped) => {
      const result = await runCli("go", args, resolve(directory), env).catch((error) => {
        throw new Error(
          `Cannot run \`go test\` in ${shown(directory)}. It must exist, and Go must be on the PATH.`,
          { cause: error },
        );
      });
      stopped.throwIfAborted();
      return result;
    });
    const { passed, failed, broken } = readEvents(stdout);
    if (broken || (exitCode !== 0 && failed.size === 0)) {
      throw new Error(
        `\`go test\` did not finish in ${shown(directory)}:\n\n${broken ?? ""}${stderr}`,
      );
    }
    const lines = (await readIfPresent(used))?.match(/.+/g) ?? [];
    return { passed, failed, typesUsed: new Set(lines.map((line) => line.replace(/\s+"?/, " "))) };
  });
}

/** Reads `go test -json`. A package is `broken` if it failed outside any test, so that some never ran. */
export function readEvents(
  stdout: string,
): Omit<Outcome, "typesUsed"> & { broken: string | undefined } {
  const [passed, failed] = [new Set<string>(), new Map<string, string>()];
  const outputs = new Map<string, string[]>();
  const explained = new Set<string>();
  let broken: string | undefined;
  for (const line of stdout.split("\n").filter((each) => each.startsWith("{"))) {
    const {
      Action: action,
      Package: unit = "",
      Test: test = "",
      Output: output,
    } = JSON.parse(line);
    const [name = ""] = test.split("/");
    const printed = outputs.get(name) ?? [];
    outputs.set(name, printed);
    if (output && !/^\s*(===|---|$)/.test(output)) printed.push(output);
    if (/^panic: /.test(output ?? "")) broken ??= `${unit} ${name}: ${output}`;
    if (test !== name) continue;
    if (action === "pass" && name) passed.add(name);
    if (action !== "fail") continue;
    const end = printed
      .slice(-LINES_SHOWN)
      .map((each) => each.trim())
      .join("\n");
    if (name) failed.set(name, end);
    else if (!explained.has(unit)) broken ??= end;
    explained.add(unit);
  }
  return { passed, failed, broken };
}
