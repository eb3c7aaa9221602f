import { readFile } from "node:fs/promises";
import { objectAddress } from "@planwright/testing/internal";
import type { Json } from "@planwright/types";
import { isMissingFile, messageOf } from "../../errors.ts";
import { shown } from "../../progress.ts";
import { isRecord } from "../../project/settings.ts";
import { parseStateText } from "./state-text.ts";

/** One object of a managed resource, as it is stored. */
export interface Instance {
  readonly address: string;
  readonly type: string;
  /** A source address, or before Terraform 0.13 a bare name. */
  readonly provider: string;
  readonly schemaVersion: number;
  readonly stored: { readonly json: Json } | { readonly flatmap: Record<string, string> };
  /** The attributes in which the configuration has marked something sensitive. */
  readonly sensitive: readonly string[];
}

export interface State {
  /** The file's text, for a CLI, which reads only UTF-8 without a byte-order mark. */
  readonly text: string;
  readonly instances: readonly Instance[];
  /** Every provider that it names, for data sources too. */
  readonly providers: ReadonlySet<string>;
  readonly sensitiveOutputs: readonly Json[];
}

type Fields = Readonly<Record<string, Json | undefined>>;

interface Resource {
  readonly managed: boolean;
  readonly provider: string;
  readonly instances: readonly Instance[];
}

export async function readState(path: string): Promise<State> {
  try {
    const { text, json } = parseStateText(await readBytes(path));
    const modules = json.version === 3 ? objects(json.modules, "modules") : [json];
    const resources =
      json.version === 3
        ? modules.flatMap(resourcesOfVersion3)
        : objects(json.resources, "resources").map(resourceOfVersion4);
    const outputs = modules.flatMap((each) => Object.values(object(each.outputs ?? {}, "outputs")));
    return {
      text,
      instances: resources.flatMap(({ managed, instances }) => (managed ? instances : [])),
      providers: new Set(resources.map(({ provider }) => provider)),
      sensitiveOutputs: outputs.flatMap((each) =>
        isRecord(each) && each.sensitive ? [each.value as Json] : [],
      ),
    };
  } catch (error) {
    throw new Error(`The state file ${shown(path)} ${messageOf(error)}`, { cause: error });
  }
}

function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => {
    throw new Error(
      isMissingFile(error) ? "does not exist." : `cannot be read: ${messageOf(error)}`,
    );
  });
}

function resourceOfVersion4(resource: Fields, index: number): Resource {
  const place = `resources[${index}]`;
  const type = text(resource.type, `${place}.type`);
  const name = [resource.module, type, text(resource.name, `${place}.name`)].filter(Boolean);
  const provider = providerOf(text(resource.provider, `${place}.provider`));
  const instances = objects(resource.instances, `${place}.instances`).map((each): Instance => {
    const key = each.index_key === undefined ? "" : `[${JSON.stringify(each.index_key)}]`;
    const address = objectAddress(name.join(".") + key, each.deposed as string | undefined);
    const marked = Array.isArray(each.sensitive_attributes) ? each.sensitive_attributes : [];
    return {
      address,
      type,
      provider,
      schemaVersion: version(each.schema_version, address),
      stored: each.attributes_flat
        ? { flatmap: flatmap(each.attributes_flat, address) }
        : { json: object(each.attributes, `the attributes of ${address}`) as Json },
      sensitive: marked.map((steps) => String((steps as Fields[] | null)?.[0]?.value)),
    };
  });
  return { managed: resource.mode !== "data", provider, instances };
}

function resourcesOfVersion3(module: Fields, index: number): Resource[] {
  const path = Array.isArray(module.path) ? module.path.slice(1) : [];
  const prefix = path.map((name) => `module.${name}.`).join("");
  const resources = object(module.resources ?? {}, `modules[${index}].resources`);
  return Object.entries(resources).map(([key, value]) => {
    const name = prefix + key.replace(/^(.+\..+)\.(\d+)$/, "$1[$2]");
    const resource = object(value, name);
    const type = text(resource.type, `the type of ${name}`);
    const provider = providerOf(String(resource.provider || type.split("_")[0]));
    const instance = (stored: Fields, address: string): Instance => ({
      address,
      type,
      provider,
      schemaVersion: version(object(stored.meta ?? {}, `meta of ${name}`).schema_version, address),
      stored: { flatmap: flatmap({ id: stored.id ?? "", ...(stored.attributes as object) }, name) },
      sensitive: [],
    });
    const current = resource.primary ? [instance(object(resource.primary, name), name)] : [];
    const deposed = objects(resource.deposed, `deposed of ${name}`).map((each, position) =>
      instance(each, objectAddress(name, String(position + 1))),
    );
    return { managed: !key.startsWith("data."), provider, instances: [...current, ...deposed] };
  });
}

/** Reads `provider["SOURCE"].alias`, `module.m.provider.NAME.alias` and `NAME.alias`. */
function providerOf(reference: string): string {
  const source = /provider\["([^"]+)"\]/.exec(reference)?.[1];
  if (source) return source.replace(/^.*\/-\//, "");
  return /^(?:module\.[^.]+\.)*(?:provider\.)?([^.]*)/.exec(reference)?.[1] ?? reference;
}

function damaged(place: string, expected: string): never {
  throw new Error(`is damaged: ${place} must be ${expected}.`);
}

function object(value: unknown, place: string): Fields {
  return isRecord(value) ? (value as Fields) : damaged(place, "an object");
}

function objects(value: Json | undefined, place: string): Fields[] {
  const list = value ?? [];
  if (!Array.isArray(list)) damaged(place, "an array");
  return list.map((each, index) => object(each, `${place}[${index}]`));
}

function text(value: Json | undefined, place: string): string {
  return typeof value === "string" ? value : damaged(place, "a string");
}

function version(value: Json | undefined, address: string): number {
  const digits = String(value ?? 0);
  return /^\d+$/.test(digits) ? Number(digits) : damaged(`the version of ${address}`, "a number");
}

function flatmap(value: unknown, address: string): Record<string, string> {
  const place = `each attribute of ${address}`;
  const entries = Object.entries(object(value, `the attributes of ${address}`));
  return Object.fromEntries(entries.map(([key, each]) => [key, text(each, place)]));
}
