import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createWorkspace } from "@planwright/testing";
import { parseJson } from "@planwright/types";
import { expect, onTestFinished, test } from "vitest";

const fixture = (name) => join(import.meta.dirname, "fixtures/stored-by-0.1.0", name);

test.each(["terraform", "tofu"])(
  "%s opens the state, identities and private data of 0.1.0 unchanged",
  async (cli) => {
    const provider = { entry: fixture("provider.ts"), conditions: ["planwright-source"] };
    const workspace = await createWorkspace({ cli, providers: { "example.com/t/kept": provider } });
    onTestFinished(() => workspace.dispose());
    const stored = readFileSync(fixture(`${cli}.tfstate`), "utf8");
    await workspace.write({
      "main.tf": readFileSync(fixture("main.tf")),
      "terraform.tfstate": stored,
    });
    expect((await workspace.apply()).output).toContain("0 added, 0 changed, 0 destroyed");
    const saved = await workspace.read("terraform.tfstate");
    expect(parseJson(saved).resources).toEqual(parseJson(stored).resources);
  },
);
