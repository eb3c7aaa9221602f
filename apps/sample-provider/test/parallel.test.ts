import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { clis, sampleApi } from "./support.ts";

test.each(clis)("500 resources at -parallelism=50 keep their own values under %s", async (cli) => {
  const api = await sampleApi();
  const workspace = await createWorkspace({ cli, ...api.setup });
  onTestFinished(() => workspace.dispose());
  await workspace.write(`
    resource "sample_rest_object" "it" {
      count = 500
      path  = "/things"
      body  = { index = count.index, filler = [for n in range(count.index % 7) : "\${count.index}/\${n}"] }
    }`);
  const args = ["-parallelism=50"];
  await workspace.apply({ args });

  const remote = await api.send("GET", "/things");
  const [{ instances }] = JSON.parse(await workspace.read("terraform.tfstate")).resources;
  expect([instances.length, remote.length]).toEqual([500, 500]);
  for (const { index_key: index, attributes } of instances) {
    const body = { index, filler: Array.from({ length: index % 7 }, (_, n) => `${index}/${n}`) };
    expect(attributes.body.value).toEqual(body);
    expect(attributes.output.value).toEqual({ ...body, id: attributes.id });
    expect(remote.find(({ id }) => id === attributes.id)).toEqual(attributes.output.value);
  }
  expect((await workspace.run(["plan", "-detailed-exitcode", ...args])).exitCode).toBe(0);
});
