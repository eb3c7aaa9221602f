import assert from "node:assert/strict";
import {
  Attribute,
  defineField,
  defineNode,
  fieldsOf,
  objectOf,
  toPlain,
  toWire,
  wireType,
} from "@planwright/schema/internal";
import { Connection, Core } from "@planwright/testing/internal";
import { encodeJson } from "@planwright/types";
import { describeSchema, describeValue } from "../../../plan/test/random/describe.ts";
import { Dice } from "../../../plan/test/random/dice.ts";
import { randomScenario } from "../../../plan/test/random/scenario.ts";
import { defineProvider, requiresReplace, s } from "../../src/index.ts";
import { createService } from "../../src/internal.ts";
import { underEitherName, withHabits } from "./habits.ts";
import { Server, secretsIn } from "./server.ts";

const tags = s.map(s.string());
const provider = defineProvider({
  name: "test",
  schema: { project: s.string().default("p"), tags: tags.default({ env: "test" }) },
});
const typeName = "test_thing";
const firmware = s.string().default("bios").plan(requiresReplace());

function withAttributes(root, attributes) {
  const added = Object.entries(attributes).map(([name, { node }]) => defineField(name, node));
  return defineNode({ ...root.structure, fields: [...fieldsOf(root), ...added] }, root);
}

/**
 * One object's life through a whole provider: edits, failures, interrupts, an import and an upgrade.
 * Gives the kinds of event that happened.
 */
export async function playLifecycle(seed: number, depth: number): Promise<string[]> {
  const scenario = randomScenario(seed, { depth, edits: 3, forCli: true, habits: true });
  const dice = new Dice(seed + 1);
  let root = withAttributes(withHabits(scenario.root, dice, { replaces: !scenario.updatable }), {
    project: s.string().defaultFromProvider("project").plan(requiresReplace()),
    tags: tags.optional(),
    tags_all: tags.mergedFrom("tags", { provider: "tags" }),
    handle: s.string().computed(),
    secret: s.string().computed().sensitive().unreadable(),
  });
  const server = new Server(root, dice);
  const events: string[] = [];
  const story: string[] = [];

  async function launch() {
    const definition = provider.resource("thing", {
      schema: new Attribute(root),
      create: server.write,
      read: () => server.get(),
      update: scenario.updatable ? server.write : undefined,
      delete: server.delete,
      modifyPlan: scenario.modifyPlan,
      import: "{handle}",
    });
    const connection = new Connection(createService(provider, [definition]));
    await connection.call("configureProvider", { config: { json: Buffer.from("{}") } });
    return new Core(connection, typeName);
  }
  let core = await launch();
  let naming = 0;

  /** The configuration with the attributes that were added, and now and then an old name for a new one. */
  const whole = (config) =>
    underEitherName(
      root,
      { ...config, entries: { ...objectOf(root, () => null).entries, ...config.entries } },
      new Dice(naming),
    );
  async function plan(event: string, config) {
    await core.refresh();
    naming = dice.below(1000);
    const change = await core.plan(whole(config));
    story.push(
      `${event}\n  state: ${describeValue(core.object.value)}\n  config: ${describeValue(config)}\n  ${change.action}: ${describeValue(change.planned.value)}`,
    );
    return change;
  }

  function checkState() {
    assert.equal(
      core.object.value !== null,
      server.object !== null,
      "an object that exists is in the state",
    );
    const saved = secretsIn(root, toPlain(root, core.object.value, "state"));
    assert.deepEqual(
      server.issued.filter((each) => each && !saved.includes(each)),
      [],
      "no secret is lost",
    );
  }

  /** Applies, again if it fails, and checks that nothing is replaced but what `mayReplace` allows. */
  async function converge(event: string, { early, config }, mayReplace: boolean) {
    const first = await plan(event, early);
    assert.ok(mayReplace || first.action !== "replace", `${event} replaces nothing`);
    events.push(event, first.action);
    server.fault = dice.pick([undefined, undefined, "before", "during", "after"]);
    server.interrupt = new AbortController();
    const error = await core
      .apply(first, whole(config), server.interrupt.signal)
      .catch((thrown) => thrown);
    const { fault } = server;
    server.fault = undefined;
    if (error)
      assert.match(error.message, /^(\w+ test_thing failed: The API failed\.|Cancelled: [^\n]*)$/);
    checkState();
    if (error) {
      events.push(fault);
      const again = await plan(`retry after a fault ${fault} the request`, config);
      assert.ok(
        again.action !== "replace" || first.action === "replace" || core.object.tainted,
        "a retry replaces only what is tainted",
      );
      await core.apply(again, whole(config), undefined);
      checkState();
    }
    assert.equal((await plan("next plan", config)).action, "no-op", "the next plan is empty");
    checkState();
  }

  async function importAgain() {
    const {
      importedResources: [found],
    } = await core.connection.call("importResourceState", { typeName, id: "1" });
    core.keep(found.state, found.private, undefined);
    Object.assign(server, { issued: [], secret: undefined });
  }

  async function upgrade() {
    const { value, private: privateData } = core.object;
    const json = Buffer.from(
      encodeJson(toWire(core.resource.root, value, assert.fail), wireType(core.resource.root)),
    );
    root = withAttributes(root, { firmware });
    core = await launch();
    const { upgradedState } = await core.connection.call("upgradeResourceState", {
      typeName,
      version: 0n,
      rawState: { json },
    });
    core.keep(upgradedState, privateData, undefined);
  }

  try {
    const [importAt, upgradeAt] = [dice.below(4), dice.below(4)];
    for (const [index, step] of scenario.steps.entries()) {
      await converge("edit", step, true);
      const same = { early: step.config, config: step.config };
      if (index === importAt) await importAgain().then(() => converge("import", same, false));
      if (index === upgradeAt) await upgrade().then(() => converge("upgrade", same, false));
    }
  } catch (cause) {
    const resource = JSON.stringify({
      seed,
      depth,
      updatable: scenario.updatable,
      ...scenario.modifyPlan,
    });
    throw new Error(
      [cause.message.slice(0, 400), resource, describeSchema(root), ...story.slice(-2)].join("\n"),
      { cause },
    );
  }
  return events;
}
