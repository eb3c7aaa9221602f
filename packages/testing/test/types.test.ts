import { expect, test } from "vitest";
import { typeCheck } from "../../../scripts/test/type-check.ts";

test("configurations and results are typed by their definitions", async () => {
  expect(await typeCheck(new URL("types", import.meta.url))).toMatchObject({
    status: 0,
    output: "",
  });
});
