import { isUnimplemented, type ProviderClient } from "@planwright/protocol/client";
import { encode } from "@planwright/testing/internal";
import { getOwn } from "@planwright/types";
import { shown } from "../../../progress.ts";
import { errorTexts } from "../../../schema/load.ts";
import { CONCEPTS, type ProviderSchema } from "../../../schema/model.ts";
import { rootNode } from "../../../schema/to-node.ts";
import type { ExampleFile } from "../examples.ts";
import { configurationOf, type Report } from "./configuration.ts";
import { type Block, parseHcl, type Use } from "./hcl.ts";

/** The provider whose examples these are. */
export interface Subject {
  readonly name: string;
  readonly schema: ProviderSchema;
  readonly service: ProviderClient;
}

/** By the keyword of a block: its concept, and the call that validates it. */
const KINDS = {
  resource: ["resources", "validateResourceConfig"],
  data: ["dataSources", "validateDataResourceConfig"],
  ephemeral: ["ephemeralResources", "validateEphemeralResourceConfig"],
  list: ["listResources", "validateListResourceConfig"],
  action: ["actions", "validateActionConfig"],
} as const;

const META_ARGUMENTS = ["count", "for_each", "provider", "depends_on"];
const META_BLOCKS = ["lifecycle", "provisioner", "connection"];

/**
 * One line for each mistake in an example. No CLI is asked, since an example is seldom a whole module:
 * it refers to variables and to other providers' resources that it does not declare.
 */
export async function mistakesIn({ path, text }: ExampleFile, subject: Subject): Promise<string[]> {
  const found: [at: number, mistake: string][] = [];
  const report: Report = (at, mistake) => void found.push([at, mistake]);
  const { errorAt, blocks, uses } = parseHcl(`${text}\n`);
  if (errorAt !== undefined) {
    report(errorAt, "This is not valid HCL.");
  } else {
    for (const block of blocks) await checkBlock(block, subject, report);
    for (const use of uses) checkUse(use, subject, report);
  }
  return found
    .sort(([a], [b]) => a - b)
    .map(([at, mistake]) => `${shown(path)}:${text.slice(0, at).split("\n").length}: ${mistake}`);
}

async function checkBlock(block: Block, subject: Subject, report: Report): Promise<void> {
  const { name, schema, service } = subject;
  const [typeName = ""] = block.labels;
  if (block.type === "provider" && typeName === name) {
    // Its validators are not run, since they may want credentials from the environment.
    configurationOf(
      rootNode(schema.provider.members),
      without(block, ["alias", "version"], []),
      report,
    );
  }
  if (block.type === "import") checkIdentity(block, schema, report);
  if (block.type === "check")
    for (const inner of block.blocks) await checkBlock(inner, subject, report);
  const [concept, rpc] = getOwn<(typeof KINDS)[keyof typeof KINDS]>(KINDS, block.type) ?? [];
  if (!concept || !rpc) return;
  const members = getOwn(schema[concept], typeName)?.members;
  if (!members) {
    const ours = typeName.replaceAll("-", "_").startsWith(`${name.replaceAll("-", "_")}_`);
    if (ours) report(block.at, `There is no ${CONCEPTS[concept]} ${typeName}.`);
    return;
  }

  const empty = { ...block, attributes: new Map(), blocks: [] };
  const body =
    concept === "listResources" || concept === "actions"
      ? (block.blocks.find(({ type }) => type === "config") ?? empty)
      : without(block, META_ARGUMENTS, META_BLOCKS);
  const root = rootNode(members);
  let wellFormed = true;
  const value = configurationOf(root, body, (at, mistake) => {
    wellFormed = false;
    report(at, mistake);
  });
  if (!wellFormed) return;
  const request = {
    typeName,
    actionType: typeName,
    config: encode(root, value),
    clientCapabilities: { writeOnlyAttributesAllowed: true },
  };
  const reply = await service[rpc](request).catch((error) => {
    if (!isUnimplemented(error)) throw error;
  });
  for (const error of errorTexts(reply?.diagnostics ?? [])) report(block.at, error);
}

function checkIdentity(block: Block, schema: ProviderSchema, report: Report): void {
  const [to, identity] = ["to", "identity"].map((name) => block.attributes.get(name));
  const type = to?.kind === "computed" ? (to.text.split(".")[0] ?? "") : "";
  if (identity?.kind !== "object" || !getOwn(schema.resources, type)) return;
  const members = getOwn(schema.identities, type)?.members;
  const body = { ...block, at: identity.at, attributes: identity.entries, blocks: [] };
  if (members) configurationOf(rootNode(members), body, report);
  else report(identity.at, `${type} has no identity, so import it by its id.`);
}

function without(block: Block, attributes: readonly string[], blocks: readonly string[]): Block {
  return {
    ...block,
    attributes: new Map([...block.attributes].filter(([name]) => !attributes.includes(name))),
    blocks: block.blocks.filter(({ type }) => !blocks.includes(type)),
  };
}

function checkUse(
  { at, kind, names, count }: Use,
  { name, schema }: Subject,
  report: Report,
): void {
  if (kind === "call") {
    const [keyword, provider, callee = ""] = names;
    if (keyword !== "provider" || provider !== name) return;
    const { parameters, variadic } = getOwn(schema.functions, callee) ?? {};
    if (!parameters) {
      report(at, `There is no function ${callee}.`);
    } else if (
      count !== undefined &&
      (variadic ? count < parameters.length : count !== parameters.length)
    ) {
      const wanted = `${variadic ? "at least " : ""}${parameters.length}`;
      report(at, `The number of arguments of ${callee} is ${wanted}, and not ${count}.`);
    }
    return;
  }
  const [first] = names;
  const keyword = first === "data" || first === "ephemeral" ? first : "resource";
  const [type = "", , attribute] = keyword === "resource" ? names : names.slice(1);
  const members = getOwn(schema[KINDS[keyword][0]], type)?.members;
  if (members && attribute && !getOwn(members, attribute))
    report(at, `${type} has no attribute ${attribute}.`);
}
