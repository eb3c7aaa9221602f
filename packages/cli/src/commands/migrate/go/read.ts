import { readFile } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { getOwn } from "@planwright/types";
import { UsageError } from "../../../errors.ts";
import { withScratch } from "../../../files.ts";
import { ownDirectory } from "../../../own-package.ts";
import { emptyEnvironment } from "../../../probe/unconfigured.ts";
import { progress, shown } from "../../../progress.ts";
import { isFile } from "../../../project/project.ts";
import { isRecord } from "../../../project/settings.ts";
import { paired } from "../../../schema/change.ts";
import type { ByName, Member, ProviderSchema } from "../../../schema/model.ts";
import { runTool } from "../../../toolchain/run-tool.ts";
import { blockOf, type GoMap, type GoProvider, type GoSchema } from "./model.ts";

/** Compiles the provider's own module with a recorder, and has it describe its `schema.Provider`. */
export function readGoSource(source: string): Promise<GoProvider> {
  const cwd = resolve(source);
  if (!isFile(join(cwd, "go.mod"))) {
    throw new UsageError(
      `${shown(cwd)} has no go.mod. Give --source the root of the provider's module.`,
    );
  }
  const failure = `Cannot read the Go source in ${shown(cwd)}`;
  const whenMissing = "Install Go, or leave out --source.";
  const go = (...args: string[]) => runTool({ executable: "go", args, cwd, failure, whenMissing });
  return withScratch(async (scratch) => {
    progress(`Compiling the Go source in ${shown(cwd)}`);
    const [instrument, reader] = [join(scratch, "instrument.exe"), join(scratch, "reader.exe")];
    const input = await go("list", "-e", "-json", "./...");
    const tool = join(ownDirectory, "go", "instrument", "main.go");
    await runTool({
      executable: "go",
      args: ["build", "-o", instrument, tool],
      cwd: scratch,
      failure,
    });
    const args = [join(ownDirectory, "go", "recorder", "recorder.go"), scratch];
    const found = await runTool({ executable: instrument, args, input, failure });
    const { Root: root, Main: main } = JSON.parse(found);
    const flags = [
      "-buildvcs=false",
      "-trimpath=false",
      `-overlay=${join(scratch, "overlay.json")}`,
    ];
    await go("build", ...flags, "-o", reader, main);

    const parse = (text: string) =>
      JSON.parse(text, (key, value) =>
        key === "File" && typeof value === "string" ? placeOf(value, root) : value,
      );
    const describe = async (variables: Record<string, string>) => {
      const file = join(scratch, "provider.json");
      const env = emptyEnvironment(scratch, variables);
      await runTool({ executable: reader, args: [file], cwd: scratch, env, failure });
      return parse(await readFile(file, "utf8"));
    };
    const { Variables }: Pick<GoProvider, "Variables"> = parse(found);
    const described = await describe({});
    const marks = Variables.flatMap(({ Name }) =>
      /^[A-Z][A-Z\d_]+$/.test(Name) ? [[Name, "1"]] : [],
    );
    markVarying(described, await describe(Object.fromEntries(marks)).catch(() => describe({})));
    return { ...described, Variables };
  });
}

/** From the module's root, or from Go's module cache. */
function placeOf(file: string, root: string): string {
  const inside = relative(root, file);
  return inside.startsWith("..") || isAbsolute(inside)
    ? file.replace(/^.*\/pkg\/mod\//, "")
    : inside.replaceAll(sep, "/");
}

/** `Default: os.Getenv("X")` is no constant, and shows as such only in a second run. */
function markVarying(first: unknown, second: unknown): void {
  if (!isRecord(first) || !isRecord(second)) return;
  const isSchema = typeof first.Type === "string";
  if (isSchema && JSON.stringify(first.Default) !== JSON.stringify(second.Default)) {
    Object.assign(first, { Default: { Function: "A Default that Go computes" } });
  }
  for (const [key, each] of Object.entries(first)) markVarying(each, getOwn(second, key));
}

/** Source of another version would give files that differ from what users run. */
export function requireSameVersion(go: GoProvider, schema: ProviderSchema): void {
  const types = (map: GoProvider["ResourcesMap"], served: ProviderSchema["resources"]) =>
    Object.entries(map?.Entries ?? {}).flatMap(([name, { Schema }]) => {
      const type = getOwn(served, name);
      return type ? mismatches(Schema, type.members, `${name}.`) : [name];
    });
  const names = [
    ...mismatches(go.Schema, schema.provider.members, "provider."),
    ...types(go.ResourcesMap, schema.resources),
    ...types(go.DataSourcesMap, schema.dataSources),
  ];
  if (names.length === 0) return;
  throw new Error(
    `The source is not that of this executable: only one of them has ${names.slice(0, 5).join(", ")}. ` +
      "Check out the version that it was built from, or build it again.",
  );
}

function mismatches(
  fields: GoMap<GoSchema> | undefined,
  members: ByName<Member>,
  prefix: string,
): string[] {
  return paired<unknown>(fields?.Entries ?? {}, members).flatMap(([name]) => {
    const [field, member] = [getOwn(fields?.Entries ?? {}, name), getOwn(members, name)];
    if (!field) return name === "id" || name === "timeouts" ? [] : prefix + name;
    if (!member) return prefix + name;
    return member.kind === "block"
      ? mismatches(blockOf(field)?.Schema, member.members, `${prefix}${name}.`)
      : [];
  });
}
