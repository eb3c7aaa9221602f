import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createWorkspace } from "../../src/index.ts";
import { body, gate } from "./hcl.ts";
import { edits, scenarios } from "./scenarios.ts";

const entry = fileURLToPath(new URL("random-provider.ts", import.meta.url));
const providers = { "example.com/planwright/dice": { entry, conditions: ["planwright-source"] } };

function configuration(step: number): string {
  const resources = scenarios.map(({ seed, name, root, steps }) => {
    const lifecycle = seed % 7 === 0 ? "lifecycle { ignore_changes = [a] }\n" : "";
    return `resource "dice_${name}" "it" {\n${body(root, steps[step].early)}${lifecycle}}\n`;
  });
  return gate(step) + resources.join("");
}

// The engine's own checks could share a mistake with it. A CLI fails any apply that breaks a rule.
test.each(["terraform", "tofu"])("%s accepts the plans of random resources", async (cli) => {
  const workspace = await createWorkspace({ cli, providers });
  onTestFinished(() => workspace.dispose());

  let output = "";
  for (let step = 0; step <= edits; step++) {
    await workspace.write(configuration(step));
    ({ output } = await workspace.apply({ env: { STEP: String(step) } }));
  }
  expect(output).toContain("will be updated in-place");
  expect(output).toMatch(/dice_\w+\.it must be replaced/);

  const { actions, drift } = await workspace.plan();
  expect({ actions, drift }).toEqual({ actions: {}, drift: {} });
});
