import { expect, test } from "vitest";
import { parseSettings } from "../src/project/settings.ts";
import { packageDirectory, planwright, temporaryDirectory } from "./support.ts";

test.each([
  { args: ["--help"], code: 0, text: "Exit codes" },
  { args: ["help", "build"], code: 0, text: "--target OS_ARCH" },
  { args: [], code: 2, text: "Usage: planwright COMMAND" },
  { args: ["constructor"], code: 2, text: `There is no command "constructor"` },
  { args: ["build", "--tagret"], code: 2, text: "'--tagret'.\nSee `planwright build --help`" },
  { args: ["build", "x"], code: 2, text: `Unexpected argument "x"` },
  { args: ["build", "--target=plan9_386"], code: 2, text: `no target "plan9_386"` },
  { args: ["init"], code: 2, text: "DIR is missing" },
  { args: ["init", "9"], code: 2, text: "Pass --name" },
  { args: ["init", "x", "--name=a", "--address=b"], code: 2, text: "[HOST/]NAMESPACE/a" },
  { args: ["init", packageDirectory], code: 1, text: "is not empty" },
  { args: ["build"], code: 1, text: "There is no package.json" },
])("planwright $args exits with $code", async ({ args, code, text }) => {
  const result = await planwright(await temporaryDirectory(), args);
  expect(result.output).toContain(text);
  expect(result.code).toBe(code);
});

test.each([
  { settings: "acme", message: "planwright must be an object" },
  { settings: [], message: "lists no provider" },
  { settings: { name: "Acme_" }, message: "planwright.name must be lower-case" },
  { settings: { name: "a", entyr: "x" }, message: "planwright.entyr is not a setting" },
  { settings: { name: "a", address: "acme/b" }, message: "[HOST/]NAMESPACE/a" },
  { settings: [{ name: "a" }, { name: "a" }], message: "planwright[1].name is used twice" },
  { settings: { name: "a", executables: { "../x": "x" } }, message: "a plain file name" },
  { settings: { name: "a", executables: { x: { linux: "x" } } }, message: "paths by target" },
  {
    settings: { name: "a", executables: { "terraform-provider-a_v1": "x" } },
    message: "mistaken for the provider",
  },
])("settings are refused with: $message", ({ settings, message }) => {
  expect(() => parseSettings(settings, "package.json")).toThrow(message);
});
