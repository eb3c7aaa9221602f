import { s, useStateForUnknown } from "@planwright/provider";
import { fields } from "./fields.ts";

const id = () => s.string().computed().plan(useStateForUnknown());

const optionals = (count: number) =>
  fields(count, (kind) => (kind === "number" ? s.int() : s[kind]()).optional());

export function firewallSchema(key?: "name") {
  const rule = s.block({
    name: s.string(),
    port: s.int(),
    protocol: s.string().optional(),
    description: s.string().optional(),
  });
  return { id: id(), rule: s.set(rule, { key }) };
}

export function nestedSchema() {
  const section = s.list(s.block({ ...optionals(10), options: s.list(s.block(optionals(10))) }));
  return { id: id(), ...optionals(9), network: section, storage: section };
}

export const documentSchema = () => ({ id: id(), body: s.dynamic() });

export const flatSchema = () => ({ id: id(), ...optionals(19) });
