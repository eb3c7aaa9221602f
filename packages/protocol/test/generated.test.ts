import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ScalarType } from "@bufbuild/protobuf";
import { nestedTypes } from "@bufbuild/protobuf/reflect";
import { expect, test } from "vitest";
import { file_health } from "../src/gen/health_pb.ts";
import { file_plugin } from "../src/gen/plugin_pb.ts";
import { file_tfplugin5 } from "../src/gen/tfplugin5_pb.ts";
import { file_tfplugin6 } from "../src/gen/tfplugin6_pb.ts";
import { fixture, scratch } from "./support.ts";

const wire = JSON.parse(readFileSync(fixture("wire-fields.json"), "utf8"));

test("src/gen is what `pnpm generate` writes", () => {
  const cwd = join(import.meta.dirname, "..");
  const fresh = scratch();
  const PATH = join(cwd, "node_modules", ".bin") + delimiter + process.env.PATH;
  execFileSync("buf", ["generate", "--output", fresh], { cwd, env: { ...process.env, PATH } });
  const contents = (root) =>
    readdirSync(join(root, "src/gen")).map((name) => [
      name,
      readFileSync(join(root, "src/gen", name), "utf8"),
    ]);
  expect(contents(cwd)).toEqual(contents(fresh));
});

/** A file's descriptors in the fixture's format. */
function tabulate(file) {
  const local = ({ typeName }) => typeName.replace(`${file.proto.package}.`, "");
  const table = (items, entry) => Object.fromEntries(items.map(entry));
  const types = (kind) => [...nestedTypes(file)].filter((type) => type.kind === kind);
  const row = (field) =>
    [
      field.number,
      field.name,
      field.scalar ? ScalarType[field.scalar].toLowerCase() : local(field.message ?? field.enum),
      field.fieldKind === "list" && "repeated",
      field.fieldKind === "map" && `map:${ScalarType[field.mapKey].toLowerCase()}`,
      field.proto.proto3Optional && "optional",
      field.oneof && `oneof:${field.oneof.name}`,
      field.deprecated && "deprecated",
    ].filter(Boolean);
  const rpc = ({ name, input, output, methodKind }) => [
    name,
    [local(input), local(output), methodKind.replace("streaming", "stream")],
  ];
  // The fixture leaves out messages that only hold others.
  const listed = ({ fields, nestedMessages }) => fields.length > 0 || nestedMessages.length === 0;
  return {
    services: table(file.services, ({ name, methods }) => [name, table(methods, rpc)]),
    messages: table(types("message").filter(listed), (type) => [local(type), type.fields.map(row)]),
    enums: table(types("enum"), (type) => [
      local(type),
      table(type.values, ({ name, number }) => [name, number]),
    ]),
  };
}

/** The fixture gives protocol 5 as its differences from 6. */
function protocol5({ tfplugin5: five, tfplugin6: six }) {
  const inherit = (all, absent, own) => ({
    ...Object.fromEntries(Object.entries(all).filter(([name]) => !absent.includes(name))),
    ...own,
  });
  const Provider = inherit(six.services.Provider, five.absent.rpcs, five.services.Provider);
  return {
    services: { ...five.services, Provider },
    messages: inherit(six.messages, five.absent.messages, five.messages),
    enums: inherit(six.enums, five.absent.enums, five.enums),
  };
}

test.each([
  { name: "tfplugin6", file: file_tfplugin6, expected: wire.tfplugin6 },
  { name: "tfplugin5", file: file_tfplugin5, expected: protocol5(wire) },
  { name: "plugin", file: file_plugin, expected: wire.plugin },
  { name: "health", file: file_health, expected: wire["grpc.health.v1"] },
])("$name.proto has every name and number of the wire format", ({ file, expected }) => {
  const { services, messages, enums } = expected;
  expect(tabulate(file)).toEqual({ services, messages, enums });
});
