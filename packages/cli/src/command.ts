import { parseArgs } from "node:util";
import { EXIT, type ExitCode, messageOf, UsageError } from "./errors.ts";

export interface Option {
  /** The placeholder for its value in the help. An option without one is a flag. */
  readonly value?: string;
  readonly multiple?: true;
  readonly help: string;
}

type Options = Readonly<Record<string, Option>>;

export type OptionValues<O extends Options> = {
  readonly [Name in keyof O]?: O[Name] extends { value: string }
    ? O[Name] extends { multiple: true }
      ? string[]
      : string
    : boolean;
};

interface CommandDefinition<O extends Options, A extends readonly string[]> {
  readonly description: string;
  /** The names of the positional arguments, which are all required. */
  readonly arguments?: A;
  /** How the help shows any further positional arguments. Without it, there can be none. */
  readonly more?: string;
  readonly options: O;
  /** Throws an `Error` whose message is all that the user sees. */
  run(
    options: OptionValues<O>,
    positionals: { readonly [Index in keyof A]: string },
    more: readonly string[],
  ): Promise<ExitCode>;
}

export type Command = (name: string, args: readonly string[]) => Promise<ExitCode>;

/** Adds parsing and `--help` to a command. */
export function defineCommand<const O extends Options, const A extends readonly string[] = []>(
  definition: CommandDefinition<O, A>,
): Command {
  const names: readonly string[] = definition.arguments ?? [];
  return async (name, args) => {
    if (args.includes("--help") || args.includes("-h")) {
      const options = Object.entries(definition.options).map(
        ([option, { value = "", help }]) => [`--${option} ${value}`, help] as const,
      );
      const usage = ["planwright", name, ...names, definition.more ?? [], "[options]"]
        .flat()
        .join(" ");
      console.log(`Usage: ${usage}\n\n${definition.description}\n\nOptions:\n${columns(options)}`);
      return EXIT.ok;
    }
    const { values, positionals } = parse(args, definition.options);
    if (positionals.length < names.length) {
      throw new UsageError(`${names[positionals.length]} is missing.`);
    }
    if (positionals.length > names.length && !definition.more) {
      throw new UsageError(`Unexpected argument "${positionals[names.length]}".`);
    }
    return definition.run(
      values as OptionValues<O>,
      positionals as { [I in keyof A]: string },
      positionals.slice(names.length),
    );
  };
}

function parse(args: readonly string[], options: Options) {
  const config = Object.entries(options).map(
    ([name, { value, multiple = false }]) =>
      [name, { type: value ? "string" : "boolean", multiple }] as const,
  );
  try {
    return parseArgs({
      args: [...args],
      options: Object.fromEntries(config),
      allowPositionals: true,
    });
  } catch (error) {
    // The rest of Node's message is about positional arguments that start with a dash.
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}.`);
  }
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
