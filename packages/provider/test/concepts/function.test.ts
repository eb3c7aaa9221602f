import { decimal } from "@planwright/types";
import { expect, test } from "vitest";
import { s } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { plain, serviceOf, wire } from "./support.ts";

const json = (text: string) => ({ json: new TextEncoder().encode(text) });

async function called(options, ...args: (string | object)[]) {
  const service = await serviceOf(provider, [provider.function("f", options)]);
  const wires = args.map((each) => (typeof each === "string" ? json(each) : each));
  return service.callFunction({ name: "f", arguments: wires });
}

const length = {
  parameters: { text: s.string().nullable() },
  returns: s.int(),
  call: ({ args }) => args.text?.length ?? -1,
};

test("OpenTofu's empty value is null", async () => {
  expect(plain(s.int(), (await called(length, {})).result)).toBe(-1);
});

test("an unknown inside an argument skips the call", async () => {
  const options = { parameters: { all: s.list(s.string()) }, returns: s.int(), call: () => 1 };
  const { result } = await called(options, { msgpack: Uint8Array.of(0x91, 0xd4, 0, 0) });
  expect(plain(s.int(), result)).toMatchObject({ kind: "unknown" });
});

test("infinity passes through a dynamic argument", async () => {
  const options = {
    parameters: { n: s.dynamic() },
    returns: s.dynamic(),
    call: ({ args }) => args,
  };
  const { result } = await called(options, wire(s.dynamic(), Number.POSITIVE_INFINITY));
  expect(plain(s.dynamic(), result)).toEqual({ n: Number.POSITIVE_INFINITY });
});

test.each([
  { name: "a fraction handed back keeps its digits", call: (n) => n, expected: "same" },
  { name: "a rounded one does not get them back", call: Math.round, expected: "1" },
])("$name", async ({ call, expected }) => {
  const given = expected === "same" ? "0.33333333333333333333333" : "1.00000000000000000000001";
  const options = {
    parameters: { n: s.number() },
    returns: s.list(s.number()),
    call: ({ args }) => [call(args.n)],
  };
  const [number] = plain(s.list(s.decimal()), (await called(options, given)).result);
  expect(number.text).toBe(decimal(expected === "same" ? given : expected).text);
});

test.each([
  { name: "too few arguments", args: [], text: "It takes 1, and got 0" },
  { name: "a wrong type", args: ["[]"], text: "At text", at: 0n },
  {
    name: "null where it is not allowed",
    change: { parameters: { text: s.string() } },
    args: ["null"],
    text: "text is required",
    at: 0n,
  },
  {
    name: "an integer that does not fit, among variadic arguments",
    change: { variadic: { more: s.int() } },
    args: ['""', "1", "9007199254740993"],
    text: "more[1]",
    at: 2n,
  },
  { name: "no result", change: { call: () => {} }, text: "It returned nothing" },
  { name: "a null result", change: { call: () => null }, text: "result is required" },
  { name: "a wrong result", change: { call: () => "1" }, text: "This is a provider bug" },
  {
    name: "a thrown secret",
    change: {
      parameters: { text: s.string().sensitive() },
      call: ({ args }) => Promise.reject(new Error(`Refused ${args.text}`)),
    },
    text: "Refused (sensitive value)",
  },
])("reports $name", async ({ change, args = ['"hunter22"'], text, at }) => {
  expect(await called({ ...length, ...change }, ...args)).toEqual({
    error: { text: expect.stringContaining(text), functionArgument: at },
  });
});

test("the signature is described, and built only when asked for", async () => {
  let built = 0;
  const definition = provider.function("f", {
    summary: "Short.",
    deprecated: "Use g.",
    parameters: () => {
      built++;
      return { a: s.string().describe("First."), b: s.dynamic() };
    },
    variadic: { c: s.bool().nullable() },
    returns: s.object({ d: s.string().optional() }),
    call: () => ({}),
  });
  const service = await serviceOf(provider, [definition]);
  expect((await service.getMetadata()).functions).toEqual([{ name: "f" }]);
  expect(built).toBe(0);
  const { functions } = await service.getFunctions();
  expect(functions.f).toMatchObject({
    summary: "Short.",
    deprecationMessage: "Use g.",
    parameters: [
      { name: "a", allowNullValue: false, description: "First." },
      { name: "b", allowNullValue: true },
    ],
    variadicParameter: { name: "c", allowNullValue: true },
  });
  expect(new TextDecoder().decode(functions.f.return.type)).toBe('["object",{"d":"string"}]');
  expect((await service.getProviderSchema()).functions).toEqual(functions);
});
