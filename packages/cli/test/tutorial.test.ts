import { acceptanceTest } from "@planwright/testing";
import { test } from "vitest";
import { docBlocks, docExample } from "../../../docs/test/examples.ts";

test("the tutorial's resource applies and imports", async () => {
  const entry = docExample("docs/tutorial.md", 0);
  const config = docBlocks("docs/tutorial.md", "hcl")[0].code;
  await acceptanceTest({
    providers: { "example.com/acme/acme": { entry, conditions: ["planwright-source"] } },
    steps: [{ config, imports: { "acme_folder.photos": { id: "photos" } } }],
  });
});
