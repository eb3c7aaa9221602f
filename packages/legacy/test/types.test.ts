import { expect, test } from "vitest";
import { typeCheck } from "../../../scripts/test/type-check.ts";

test("reads are typed from the schema, and the fixtures compile without casts of d", async () => {
  expect(await typeCheck(new URL("types", import.meta.url))).toMatchObject({
    status: 0,
    output: "",
  });
});
