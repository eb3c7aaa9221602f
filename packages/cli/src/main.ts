import { type Command, columns } from "./command.ts";
import { EXIT, type ExitCode, messageOf, UsageError } from "./errors.ts";
import { ownManifest } from "./own-package.ts";

type Entry = readonly [summary: string, load: () => Promise<{ command: Command }>];

// biome-ignore format: one line for each command
const COMMANDS = new Map<string, Entry>([
  ["init", ["Start a new provider", () => import("./commands/init/index.ts")]],
  ["openapi", ["Generate a provider from an OpenAPI document", () => import("./commands/openapi/index.ts")]],
  ["dev", ["Run a provider from source, and reload it on change", () => import("./commands/dev/index.ts")]],
  ["build", ["Compile a provider to one executable", () => import("./commands/build/index.ts")]],
  ["docs", ["Write registry documentation from the schema", () => import("./commands/docs/index.ts")]],
  ["check", ["Name what would break users of the last release", () => import("./commands/check/index.ts")]],
  ["release", ["Make the signed files that a registry needs", () => import("./commands/release/index.ts")]],
  ["migrate", ["Start a project that fronts an existing provider", () => import("./commands/migrate/index.ts")]],
  ["verify", ["Compare two executables' schemas, state and plans", () => import("./commands/verify/index.ts")]],
]);

const help = () => `Usage: planwright COMMAND [options]

Makes Terraform and OpenTofu providers from TypeScript.

Commands:
${columns([...COMMANDS].map(([name, [summary]]) => [name, summary]))}

\`planwright COMMAND --help\` lists a command's options, and --version prints the version.
Exit codes: 0 success, 1 failure, 2 wrong usage, 3 a check found differences.`;

export async function main([name, ...args]: readonly string[]): Promise<ExitCode> {
  if (name === undefined) {
    console.error(help());
    return EXIT.usage;
  }
  if (name === "help" && args[0]) return main([args[0], "--help"]);
  if (["help", "--help", "-h", "--version"].includes(name)) {
    console.log(name === "--version" ? ownManifest().version : help());
    return EXIT.ok;
  }
  const load = COMMANDS.get(name)?.[1];
  try {
    if (!load) throw new UsageError(`There is no command "${name}".`);
    return await (await load()).command(name, args);
  } catch (error) {
    console.error(process.env.PLANWRIGHT_DEBUG ? error : `Error: ${messageOf(error)}`);
    if (!(error instanceof UsageError)) return EXIT.failed;
    console.error(`See \`planwright ${load ? `${name} ` : ""}--help\`.`);
    return EXIT.usage;
  }
}
