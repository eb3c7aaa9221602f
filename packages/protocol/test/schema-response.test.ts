import { toBinary } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { decodeSchemaResponse, encodeSchemaResponse, tfplugin6 } from "../src/index.ts";
import { preEncoded } from "../src/schema-response.ts";

const nested = (levels: number) => {
  let block = {};
  for (let level = 0; level < levels; level++) block = { blockTypes: [{ block }] };
  return encodeSchemaResponse({ provider: { block }, resourceSchemas: { a: { block } } });
};

test.each([new Uint8Array(), nested(3)])("an encoded schema is sent as it is", (bytes) => {
  expect(toBinary(tfplugin6.GetProviderSchema_ResponseSchema, preEncoded(bytes))).toEqual(bytes);
});

test("messages nested beyond the limit are refused", () => {
  expect(decodeSchemaResponse(nested(40)).provider?.block?.blockTypes).toHaveLength(1);
  expect(() => decodeSchemaResponse(nested(50))).toThrow("maximum recursion depth of 100");
});
