import { expect, test } from "vitest";
import { docExample } from "../../../docs/test/examples.ts";
import { exec } from "../../../scripts/test/exec.ts";

test("the manual's in-process example passes its own assertions", async () => {
  const example = docExample("docs/testing.md", 0);
  const result = await exec([process.execPath, "--conditions=planwright-source", example]);
  expect(result).toMatchObject({ status: 0, output: "" });
});
