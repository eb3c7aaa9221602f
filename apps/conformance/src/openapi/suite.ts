import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "@planwright/rest";
import { missingFrom } from "../manual.ts";
import type { Suite } from "../suite.ts";
import { Project } from "./project.ts";
import { type Fixtures, freePort, type Running, type Server } from "./server.ts";
import { gitea } from "./servers/gitea.ts";
import { kinto } from "./servers/kinto.ts";
import { prefect } from "./servers/prefect.ts";
import { sixSteps } from "./six-steps.ts";

/** The table in docs/conformance.md is the expected result. */
export const run: Suite = async () => {
  const sink = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  await once(sink, "listening");
  const url = `http://127.0.0.1:${(sink.address() as AddressInfo).port}`;
  // Every server is stopped before any failure is reported.
  const settled = await Promise.allSettled(
    [gitea, kinto, prefect].map((server) => resultOf(server, url)),
  );
  sink.close();
  const results = settled.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  const totals = [0, 1, 2, 3].map((column) =>
    results.reduce((sum, { counts }) => sum + (counts[column] ?? 0), 0),
  );
  const rows = [...results, { title: "All", counts: totals }].map(
    ({ title, counts }) => `| ${title} | ${counts.join(" | ")} |`,
  );
  return {
    cases: totals[0] ?? 0,
    differences: [
      ...settled.flatMap((each) => (each.status === "rejected" ? String(each.reason) : [])),
      ...results.flatMap(({ differences }) => differences),
      ...(await missingFrom("conformance.md", rows)),
    ],
    notes: [
      ...results.flatMap(({ notes }) => notes),
      "| Server | Resources | Rules alone | With learning | With overrides |",
      ...rows,
    ],
  };
};

async function resultOf(server: Server, sink: string) {
  const directory = await mkdtemp(join(tmpdir(), `planwright-${server.name}-`));
  let running: Running | undefined;
  try {
    await mkdir(join(directory, "data"));
    running = await server.start(join(directory, "data"), await freePort());
    const { total, stages } = await measure(server, running, directory, sink);
    const [alone = [], learned = [], differences = []] = stages.map((failures) =>
      [...failures].map(([name, why]) => `${server.name}_${name}, ${why}`),
    );
    return {
      title: server.title,
      counts: [total, ...stages.map(({ size }) => total - size)],
      differences,
      notes: [
        ...alone.map((line) => `By the rules alone: ${line}`),
        ...learned.map((line) => `With learning: ${line}`),
      ],
    };
  } finally {
    await running?.stop();
    await rm(directory, { recursive: true, force: true });
  }
}

/** The cases that fail under either CLI: by the rules alone, with learning, and with overrides. */
async function measure(server: Server, running: Running, directory: string, sink: string) {
  const client = createClient({ endpoint: running.endpoint, headers: running.headers });
  const make: Fixtures["make"] = async (method, path, body) =>
    client.check(await client.send(method, path, { body, signal: AbortSignal.timeout(60_000) }))
      .json as never;
  const freshCases = () => server.cases({ make, sink, tag: Date.now().toString(36) });
  const project = new Project(join(directory, "project"), server.name);

  async function stage(title: string): Promise<Map<string, string>> {
    const executable = await project.build();
    const failures = new Map<string, string>();
    for (const cli of ["terraform", "tofu"] as const) {
      const trial = {
        cli,
        executable,
        provider: server.name,
        target: { ...running, client },
        cases: await freshCases(),
      };
      for (const [name, reason] of await sixSteps(trial)) failures.set(name, reason);
      console.error(
        `${server.title}, ${title}, under ${cli}: ${[...failures.keys()].join(", ") || "none"} failed`,
      );
    }
    return failures;
  }

  await project.generate(running);
  const alone = await stage("the rules alone");
  const examples = await freshCases();
  console.error(await project.learn(running, examples));
  const learned = await stage("with learning");
  await project.override(server.overrides);
  const overridden = server.overrides.length > 0 ? await stage("with overrides") : learned;
  return { total: Object.keys(examples).length, stages: [alone, learned, overridden] };
}
