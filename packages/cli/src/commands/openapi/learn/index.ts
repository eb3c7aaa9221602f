import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient, type Overrides } from "@planwright/rest";
import { defineCommand } from "../../../command.ts";
import { EXIT, messageOf, UsageError } from "../../../errors.ts";
import { readIfPresent, readText, withScratch } from "../../../files.ts";
import { progress } from "../../../progress.ts";
import { loadProject, projectOptions } from "../../../project/project.ts";
import { conditionFlags, findBun } from "../../../toolchain/bun.ts";
import { runTool } from "../../../toolchain/run-tool.ts";
import { Api } from "../document/api.ts";
import { loadDocument } from "../document/load.ts";
import { catalogOf } from "../project/catalog.ts";
import { examplePath, typeName } from "../project/examples.ts";
import { applyUpdates, updatesFor } from "../project/generate.ts";
import { documentIn, FACTS, overlaysIn, RESOURCES, readChoices } from "../project/sources.ts";
import { OVERRIDES } from "../project/starter.ts";
import type { Description } from "../resources/describe.ts";
import type { Entry } from "../resources/entry.ts";
import { evaluate } from "./example.ts";
import { learnResource } from "./experiments.ts";
import { otherUpdatesOf } from "./other-updates.ts";
import { passes, reportOf } from "./report.ts";
import { explained, Sandbox, Subject } from "./sandbox.ts";
import { supposeSettable } from "./settable.ts";
import type { Outcomes } from "./steps.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export const command = defineCommand({
  description:
    "Runs each resource's example against a sandbox, records what the document left out, and regenerates.\n" +
    "It creates, changes and deletes objects there. It needs terraform or tofu, to evaluate the examples.",
  arguments: ["RESOURCE"],
  more: "...",
  options: {
    endpoint: {
      value: "URL",
      help: "The sandbox: the URL to which the document's paths are appended",
    },
    header: { value: "'NAME: VALUE'", multiple: true, help: "Sent with every request" },
    "ca-certificate": {
      value: "FILE",
      help: "The authority that signed the sandbox's certificate",
    },
    ...projectOptions,
  },
  async run(options, [first], more) {
    const { endpoint, header = [] } = options;
    if (!endpoint) throw new UsageError("--endpoint is missing.");
    const { root, name: provider } = await loadProject(options);
    const sandbox = new Sandbox(
      createClient({
        name: provider,
        endpoint,
        headers: headersOf(header),
        tls: { ca: options["ca-certificate"] },
      }),
    );
    const api = new Api(
      (await loadDocument(documentIn(root), { overlays: await overlaysIn(root) })).tree,
    );
    const catalog = catalogOf(api, await readChoices(root));
    const { descriptions } = catalog;
    const names = new Set(
      [first, ...more].map((each) =>
        descriptions.has(each) ? each : each.replace(typeName(provider, ""), ""),
      ),
    );
    const overrides = await loadOverrides(root);
    const facts = new Map(catalog.facts);
    const subjectOf = (name: string) =>
      new Subject(
        sandbox,
        name,
        { ...(descriptions.get(name) as Description), facts: facts.get(name) },
        overrides[name],
      );

    async function learn(name: string): Promise<Outcomes> {
      if (!descriptions.has(name))
        throw new Error(`There is no such resource in ${RESOURCES}, or it is left out.`);
      progress(`${name}: evaluating the example`);
      const hcl = await readText(join(root, examplePath(provider, name)));
      const used = [...descriptions].filter(([each]) => hcl.includes(typeName(provider, each)));
      // The CLI would refuse a value for an attribute that is not yet known to be settable.
      const lenient = subjectOf(name);
      const assigned = new Set(hcl.match(/\w+(?=\s*=)/g));
      supposeSettable(lenient, (attribute) => assigned.has(attribute));
      const factsOf = (each: string) => (each === name ? lenient.facts : facts.get(each));
      const resources = Object.fromEntries(
        used.map(([each, description]) => [
          each,
          { description: { ...description, facts: factsOf(each) }, overrides: overrides[each] },
        ]),
      );
      const { config, others } = await evaluate({
        provider,
        hcl,
        target: name,
        resources,
        subjectOf,
      });
      const subject = subjectOf(name);
      let stage = "";
      try {
        const outcomes = await learnResource(subject, {
          config,
          others,
          otherUpdates: otherUpdatesOf(api, catalog.entries.get(name) as Entry),
          report(doing) {
            stage = doing;
            progress(`${name}: ${doing}`);
          },
        });
        facts.set(name, subject.facts);
        return outcomes;
      } catch (error) {
        // What was learned before the failure still holds, and the resource's children may need it.
        if (!sandbox.isInterrupted && !facts.has(name)) facts.set(name, subject.facts);
        return {
          create: { reason: `While ${stage}: ${explained(error)}`, override: overrideFor(error) },
        };
      }
    }

    const interrupt = (): void => {
      if (sandbox.isInterrupted) process.exit(130);
      progress("Cleaning up. Press Ctrl-C again to leave at once.");
      sandbox.interrupt();
    };
    const results = new Map<string, Outcomes>();
    for (const signal of SIGNALS) process.on(signal, interrupt);
    try {
      for (const name of await parentsFirst(root, provider, [...names])) {
        const outcomes = await learn(name).catch((error) => ({
          create: { reason: messageOf(error), override: "" },
        }));
        for (const left of await sandbox.cleanUp())
          progress(`${name}: left on the sandbox: ${left}`);
        if (sandbox.isInterrupted) break;
        results.set(name, outcomes);
      }
    } finally {
      for (const signal of SIGNALS) process.off(signal, interrupt);
    }
    const learned = new Map([...facts].filter(([, each]) => Object.keys(each).length > 0));
    await applyUpdates(
      root,
      await updatesFor(
        root,
        provider,
        api,
        catalogOf(api, { ...(await readChoices(root)), facts: learned }),
      ),
    );
    if (results.size > 0) console.log(`${reportOf(results)} The facts are in ${FACTS}.`);
    if (sandbox.isInterrupted) {
      const rest = [...names].filter((name) => !results.has(name));
      console.log(`Interrupted. Not learned: ${rest.join(", ")}.`);
      return EXIT.failed;
    }
    return [...results.values()].every(passes) ? EXIT.ok : EXIT.differences;
  },
});

function headersOf(lines: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    lines.map((line) => {
      const [, name, value = ""] = /^\s*([\w-]+)\s*:(.*)$/s.exec(line) ?? [];
      if (!name) throw new UsageError("--header must have the form 'NAME: VALUE'.");
      return [name, value];
    }),
  );
}

/** An example has its parents' blocks too, so it has more than theirs. */
async function parentsFirst(
  root: string,
  provider: string,
  names: readonly string[],
): Promise<string[]> {
  const sizes = new Map<string, number>();
  for (const name of names) {
    const hcl = await readIfPresent(join(root, examplePath(provider, name))).catch(() => "");
    sizes.set(name, hcl?.match(/^\s*resource\s/gm)?.length ?? 0);
  }
  return names.toSorted((a, b) => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0));
}

/** Bundled first, since not every Node.js runs TypeScript. */
async function loadOverrides(root: string): Promise<Readonly<Record<string, Overrides>>> {
  if (!existsSync(join(root, OVERRIDES))) return {};
  return withScratch(async (scratch) => {
    const bundle = join(scratch, "overrides.mjs");
    const args = ["build", OVERRIDES, "--target=node", ...conditionFlags(), `--outfile=${bundle}`];
    await runTool({
      executable: await findBun(),
      args,
      cwd: root,
      failure: `Cannot load ${OVERRIDES}`,
    });
    return (await import(pathToFileURL(bundle).href)).overrides ?? {};
  });
}

function overrideFor(error: unknown): string {
  const message = messageOf(error);
  if (/^No value in the reply|does not list/.test(message))
    return `{ attributes: { id: { createdAs: "PLACE" } } }, or { read: { params: { PARAMETER: "ATTRIBUTE" } } }`;
  if (message.includes("none of the expected")) return `{ envelope: "PLACE" }`;
  if (message.includes("already exists"))
    return "{ create: { overwrite: true } }, if every such object always exists. Otherwise rename it in the example.";
  return /status 4(00|22)/.test(message)
    ? `{ attributes: { NAME: { wire: "PLACE" } } }, if the example is right and the document is not`
    : "";
}
