import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { clis, sampleApi } from "./support.ts";

test.each(clis)(
  "under %s, no id reaches another object, and an empty reply is an error",
  async (cli) => {
    const api = await sampleApi();
    const workspace = await createWorkspace({ cli, ...api.setup });
    onTestFinished(() => workspace.dispose());
    const run = async (...args) => (await workspace.run([...args, "-no-color"])).output;
    const tour = await api.send("POST", "/tours", { name: "t", cities: { season: "s" } });
    await api.send("POST", "/things", { id: "a" });

    await workspace.write(`
    resource "sample_rest_object" "hash" {
      path = "/things"
      body = { id = "a#b" }
    }
    resource "sample_rest_object" "fragment" {
      path = "/things#x"
      body = {}
    }
    resource "sample_stage" "it" { name = "s" }`);
    expect(await run("apply", "-auto-approve")).toContain("Invalid path");

    await workspace.write(`
    import {
      to = sample_stage.up
      id = "../tours/${tour.id}"
    }
    import {
      to = sample_stage.dot
      id = "."
    }
    resource "sample_stage" "up" { name = "t" }
    resource "sample_stage" "dot" { name = "t" }`);
    const output = await run("plan");
    expect(output).toContain("Cannot import non-existent remote object");
    expect(output).toContain("Cannot put id in a URL");

    await workspace.write("");
    await api.fault({ method: "GET", status: 204, times: 2 });
    const emptied = await run("apply", "-auto-approve", "-refresh-only");
    expect(emptied.match(/The reply to GET \S+ is empty/g)).toHaveLength(2);

    await workspace.apply();
    const deleted = (await api.requests()).filter(({ method }) => method === "DELETE");
    expect(deleted.map(({ path }) => path).sort()).toEqual([
      expect.stringMatching(/^\/stages\/./),
      "/things/a%23b",
    ]);
  },
);
