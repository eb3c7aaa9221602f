import { testProvider } from "@planwright/testing";
import { afterEach, expect, test, vi } from "vitest";
import { defineProvider, s, v } from "../../src/index.ts";

afterEach(() => vi.unstubAllEnvs());

const schema = {
  token: s.string().optional().fromEnv("RELATIONS_TOKEN"),
  password: s.string().optional(),
};

test("a misspelt name in a definition's validate fails when it is defined", () => {
  const validate = v.exactlyOneOf(["token", "pasword"]) as never;
  expect(() => defineProvider({ name: "p", schema, validate })).toThrow('"pasword" is wrong');
});

test("a provider's relation counts what the environment supplies", async () => {
  const provider = defineProvider({
    name: "p",
    schema,
    validate: v.exactlyOneOf(["token", "password"]),
    configure: ({ config }) => config.token ?? "",
  });
  const who = provider.dataSource("who", {
    schema: { token: s.string().computed() },
    read: ({ client }) => ({ token: client }),
  });
  const read = async () => (await testProvider(provider, [who], { config: {} })).read(who, {});
  await expect(read()).rejects.toThrow("None is set");
  vi.stubEnv("RELATIONS_TOKEN", "from the environment");
  expect(await read()).toEqual({ token: "from the environment" });
});
