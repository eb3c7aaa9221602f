// Takes all of a server's cases through the six steps together, under a real CLI. One that fails drops out.
import { isDeepStrictEqual } from "node:util";
import type { Json } from "@planwright/provider";
import { type Cli, createWorkspace, type Workspace } from "@planwright/testing";
import type { Case, Target } from "./server.ts";

type Values = Readonly<Record<string, unknown>>;

export interface Trial {
  readonly cli: Cli;
  readonly provider: string;
  readonly executable: string;
  readonly target: Target;
  readonly cases: Readonly<Record<string, Case>>;
}

export function resourceBlock(type: string, config: Values): string {
  const lines = Object.entries(config).map(
    ([name, value]) => `  ${name} = ${JSON.stringify(value)}\n`,
  );
  return `resource "${type}" "it" {\n${lines.join("")}}\n`;
}

/** Returns why each case that failed did. */
export async function sixSteps({
  cli,
  provider,
  executable,
  target,
  cases,
}: Trial): Promise<Map<string, string>> {
  const failures = new Map<string, string>();
  const configs = new Map<string, Values>(
    Object.entries(cases).map(([name, { config }]) => [name, config]),
  );
  const addressOf = (name: string) => `${provider}_${name}.it`;
  const providers = { [`example.com/${provider}/${provider}`]: executable };
  const [workspace, importer] = [
    await createWorkspace({ cli, providers }),
    await createWorkspace({ cli, providers }),
  ];
  let [step, states]: [string, Readonly<Record<string, Values | undefined>>] = ["", {}];
  const fail = (name: string, reason: string): void => {
    if (configs.delete(name)) failures.set(name, `${step}: ${reason}`);
  };
  const filled = (name: string, template: string) =>
    template.replace(/\{(\w+)\}/g, (_, key) => String(states[addressOf(name)]?.[key]));

  /** Runs `plan` or `apply` until it has no errors, and returns each resource's planned action. */
  async function command(
    words: string[],
    where: Workspace = workspace,
    more = (_name: string) => "",
  ): Promise<Map<string, string>> {
    for (;;) {
      const connection = `provider "${provider}" {\n  endpoint = "${target.endpoint}"\n  headers = ${JSON.stringify(target.headers)}\n}\n`;
      const files = Object.keys(cases).map((name) => {
        const config = configs.get(name);
        return [
          `${name}.tf`,
          config ? resourceBlock(`${provider}_${name}`, config) + more(name) : null,
        ];
      });
      await where.write({ "provider.tf": connection, ...Object.fromEntries(files) });
      const orphans = Object.keys(where === workspace ? states : {}).filter(
        (address) => ![...configs.keys()].some((name) => addressOf(name) === address),
      );
      if (orphans.length > 0) await workspace.run(["state", "rm", ...orphans]);
      const { stdout, exitCode, output } = await where.run([...words, "-json", "-parallelism=4"]);
      const events = stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
      if (where === workspace && (words[0] === "apply" || orphans.length > 0))
        states = (await workspace.state()).values;
      if (exitCode === 0)
        return new Map(
          events
            .filter(({ type }) => type === "planned_change")
            .map(({ change }) => [change.resource.addr, change.action]),
        );
      const before = configs.size;
      for (const { diagnostic } of events.filter(
        (event) => event.diagnostic?.severity === "error",
      )) {
        const text = JSON.stringify(diagnostic);
        const name = Object.keys(cases).find(
          (each) => text.includes(addressOf(each)) || text.includes(`"${each}.tf"`),
        );
        if (name) fail(name, `${diagnostic.summary}. ${diagnostic.detail}`.slice(0, 300));
      }
      if (configs.size === before)
        throw new Error(`${cli} ${words[0]} failed in the step "${step}":\n${output}`);
    }
  }

  async function expectActions(
    actions: Promise<Map<string, string>>,
    isRight: (action: string, each: Case) => boolean,
  ): Promise<void> {
    const planned = await actions;
    for (const name of [...configs.keys()]) {
      const action = planned.get(addressOf(name)) ?? "no-op";
      if (!isRight(action, cases[name] as Case)) fail(name, `the plan is "${action}"`);
    }
  }

  async function eachCase(work: (name: string, each: Case) => Promise<unknown>): Promise<void> {
    for (const name of [...configs.keys()])
      await work(name, cases[name] as Case).catch((error) =>
        fail(name, `${error.message} ${error.detail ?? ""}`),
      );
  }

  async function request(name: string, method: string, body?: Json): Promise<Json | undefined> {
    const { path, readPath = path } = cases[name] as Case;
    const { client } = target;
    return client.check(
      await client.send(method, filled(name, method === "GET" ? readPath : path), {
        body,
        signal: AbortSignal.timeout(60_000),
      }),
    ).json;
  }

  async function shows(name: string, member: string, expected: Json): Promise<boolean> {
    const shown = member
      .split(".")
      .reduce(
        (value: unknown, key) => (value as Values | undefined)?.[key],
        await request(name, "GET"),
      );
    return isDeepStrictEqual(JSON.parse(JSON.stringify(shown ?? null)), expected);
  }

  const isUpdated = (
    name: string,
    { update: [attribute, value, member = attribute, expected = value] }: Case,
  ) => shows(name, member, expected);
  const must = async (holds: Promise<boolean>, otherwise: string) =>
    (await holds) || Promise.reject(new Error(otherwise));
  async function applyAndConverge(isRight: (action: string, each: Case) => boolean): Promise<void> {
    await expectActions(command(["apply", "-auto-approve"]), isRight);
    await expectActions(command(["plan"]), (action) => action === "no-op");
  }

  try {
    step = "create";
    await applyAndConverge(() => true);
    await eachCase((name) => request(name, "GET"));

    // An apply that had errors is run again, and then has nothing left to do for the others.
    const isInPlace = (action: string) => action === "update" || action === "no-op";
    step = "update";
    for (const [name, config] of configs)
      configs.set(name, {
        ...config,
        ...Object.fromEntries([cases[name]?.update.slice(0, 2) ?? []]),
      });
    await expectActions(command(["plan"]), (action) => action === "update");
    await applyAndConverge(isInPlace);
    await eachCase((name, each) => must(isUpdated(name, each), "the server lacks the new value"));

    step = "drift";
    await eachCase(async (name, each) => {
      await request(name, ...each.drift);
      await must(
        isUpdated(name, each).then((is) => !is),
        "the case's own request changed nothing",
      );
    });
    await applyAndConverge(isInPlace);
    await eachCase((name, each) => must(isUpdated(name, each), "the server keeps the drift"));

    step = "remove";
    await eachCase(async (name, { remove }) => {
      if (!remove) return;
      const [attribute, expected, member = attribute] = remove;
      await must(
        shows(name, member, expected).then((is) => !is),
        "the value was the default already",
      );
      configs.set(
        name,
        Object.fromEntries(
          Object.entries(configs.get(name) ?? {}).filter(([key]) => key !== attribute),
        ),
      );
    });
    await applyAndConverge(isInPlace);
    await eachCase(
      async (name, { remove }) =>
        remove &&
        must(shows(name, remove[2] ?? remove[0], remove[1]), "the server keeps the value"),
    );

    step = "import";
    const importBlock = (name: string) => {
      const { path, importId = path.match(/\{\w+\}/g)?.join("/") ?? "" } = cases[name] as Case;
      return `import {\n  to = ${addressOf(name)}\n  id = "${filled(name, importId)}"\n}\n`;
    };
    await expectActions(
      command(["apply", "-auto-approve"], importer, importBlock),
      (action) => isInPlace(action) || action === "import",
    );
    await expectActions(command(["plan"], importer), (action) => action === "no-op");

    step = "deletion";
    await eachCase((name) => request(name, "DELETE"));
    await expectActions(command(["plan"]), (action) => action === "create");
    return failures;
  } finally {
    await Promise.all([workspace.dispose(), importer.dispose()]);
  }
}
