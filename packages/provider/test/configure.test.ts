import { testProvider } from "@planwright/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { defineProvider, isUnknown, s, unknown } from "../src/index.ts";
import { errorsOf } from "./harness.ts";

afterEach(() => {
  vi.unstubAllEnvs();
});

describe("arguments", () => {
  const schema = {
    url: s.string().fromEnv("TEST_URL", "TEST_OLD_URL"),
    retries: s.int().default(3).fromEnv("TEST_RETRIES"),
    mode: s.enum(["a", "b"]).optional().fromEnv("TEST_MODE"),
  };
  const configured = async (config) => {
    const configure = vi.fn();
    await testProvider(defineProvider({ name: "test", schema, configure }), [], { config });
    return configure.mock.calls[0][0].config;
  };

  test("the configuration wins over the environment, and that over a default", async () => {
    vi.stubEnv("TEST_OLD_URL", "old");
    expect(await configured({})).toStrictEqual({ url: "old", retries: 3 });
    vi.stubEnv("TEST_RETRIES", "5");
    expect(await configured({ url: "mine" })).toStrictEqual({ url: "mine", retries: 5 });
  });

  test.each([
    {
      env: {},
      path: "url",
      detail: "Set url in the provider block, or TEST_URL or TEST_OLD_URL in the environment.",
    },
    {
      env: { TEST_URL: "u", TEST_RETRIES: "many" },
      path: "retries",
      detail: "TEST_RETRIES stands in for retries, so it must be a number.",
    },
    {
      env: { TEST_URL: "u", TEST_MODE: "c" },
      path: "mode",
      detail: 'mode must be one of "a", "b".',
    },
  ])("a bad environment is an error at $path", async ({ env, path, detail }) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    expect(await errorsOf(configured({}))).toMatchObject([{ path, detail }]);
  });
});

describe("while the configuration is unknown", () => {
  const start = async (extra = {}) => {
    const configure = vi.fn(() => "client");
    const provider = defineProvider({
      name: "test",
      schema: { url: s.string() },
      configure,
      ...extra,
    });
    const definition = provider.resource("thing", {
      schema: { name: s.string() },
      create: ({ planned }) => planned,
      read: ({ client }) => ({ name: client }),
      delete: () => {},
      modifyPlan: (plan) => {
        if (plan.configured || plan.planned?.name === "careless") plan.warn(plan.client);
      },
    });
    const running = await testProvider(provider, [definition], { config: { url: unknown() } });
    return { configure, running, thing: running.resource(definition) };
  };

  test("configure is not called, and a plan that needs no client works", async () => {
    const { configure, thing } = await start();
    expect((await thing.plan({ name: "a" })).action).toBe("create");
    expect(configure).not.toHaveBeenCalled();
  });

  test("reading the client says why there is none", async () => {
    const { thing } = await start();
    expect(await errorsOf(thing.plan({ name: "careless" }))).toMatchObject([
      { summary: "Provider configuration is not known yet" },
    ]);
  });

  test("a refresh keeps the state, with a warning", async () => {
    const { thing, running } = await start();
    await thing.upgrade({ state: { name: "saved" } });
    expect(await thing.refresh()).toEqual({ name: "saved" });
    expect(running.warnings).toMatchObject([{ summary: "Not refreshed" }]);
  });

  test("an author can ask to see the unknowns", async () => {
    const { thing } = await start({
      configureWithUnknowns: ({ config }) => `unknown: ${isUnknown(config.url)}`,
    });
    await thing.upgrade({ state: { name: "saved" } });
    expect(await thing.refresh()).toEqual({ name: "unknown: true" });
  });
});
