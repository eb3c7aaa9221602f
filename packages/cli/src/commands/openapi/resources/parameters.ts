// Decides which attribute gives each parameter of a resource's URLs.
import type { AttributeDescription } from "@planwright/rest";
import { placeholdersIn } from "@planwright/rest/internal";
import { shapeOf } from "../document/api.ts";
import { isNumeric, isScalar, type Schema } from "../document/schema.ts";
import { prose, referenceIn, wirePath } from "./attributes.ts";
import type { Draft, Use } from "./draft.ts";
import { LeftOut } from "./entry.ts";
import { type Members, membersOf } from "./envelopes.ts";
import { attributeName, nounOf, wordsOf } from "./names.ts";

/** A path parameter. Those with one `prefix`, the shape of the path up to them, are the same parameter. */
export interface Placeholder {
  readonly name: string;
  readonly prefix: string;
  readonly noun: string;
  readonly schema: Pick<Schema, "type" | "keywords">;
  readonly description: string | undefined;
}

export function placeholdersOf({ path, endpoint }: Use): Placeholder[] {
  const own = placeholdersIn(endpoint.path);
  return [...path.matchAll(/\{([^{}]+)\}/g)].map(({ 0: whole, 1: name = "", index }, position) => {
    const parameter = endpoint.parameters.find(
      (each) => each.in === "path" && each.name === own[position],
    );
    const before = path.slice(0, index + whole.length);
    return {
      name,
      prefix: shapeOf(before),
      noun: nounOf(before),
      schema:
        parameter && isScalar(parameter.schema)
          ? parameter.schema
          : { type: "string", keywords: {} },
      description: prose(parameter?.description),
    };
  });
}

const GENERIC = /^(id|uid|uuid|pk|name|key|slug|type|index|number)$/;

/** Adds or changes attributes, and returns the one for each placeholder's prefix. */
export function bindParameters(
  draft: Draft,
  object: Use,
  id: string | undefined,
): Map<string, string> {
  const bound = new Map<string, string>();
  const own = placeholdersOf(object);
  const last = object.endpoint.shape.endsWith("/{}") ? own.at(-1) : undefined;
  const inCreate = placeholdersOf(draft.create);
  const isNamedByUser = inCreate.some(({ prefix }) => prefix === last?.prefix);
  if (last)
    bound.set(
      last.prefix,
      isNamedByUser ? given(draft, last, attributeName(last.name, true)) : bindId(draft, last, id),
    );

  for (const each of [...own, ...inCreate]) {
    if (bound.has(each.prefix)) continue;
    const plain = attributeName(each.name, true);
    // In `/plugins/{type}/{name}`, the type is the object's own field.
    const isOwn = plain === "type" && each.noun === last?.noun;
    const isTaken =
      !isOwn &&
      GENERIC.test(plain) &&
      (draft.attributes.has(plain) || [...bound.values()].includes(plain));
    const name = isTaken ? `${each.noun || "parent"}_${plain}` : plain;
    const isInCreate = inCreate.some(
      (other) =>
        other.prefix === each.prefix || (!isTaken && attributeName(other.name, true) === plain),
    );
    bound.set(each.prefix, isInCreate ? given(draft, each, name) : fromReply(draft, each, name));
  }
  return bound;
}

/** The user gives it. It takes the place of any field of that name. */
export function given(
  { attributes, taken, shown, names }: Draft,
  { schema, description }: Pick<Placeholder, "schema" | "description">,
  name: string,
): string {
  const field = attributes.get(name);
  const wire = [...names].find(([, each]) => each === name)?.[0] ?? "";
  const isField = field && isScalar(field) && (taken.has(wire) || shown.has(wire));
  const base: AttributeDescription = isField ? field : { type: schema.type, unreadable: true };
  attributes.set(name, {
    ...base,
    mode: "required",
    description: description ?? base.description,
    stable: undefined,
  });
  return name;
}

/** A parameter of the read that the create's URL lacks, such as the owner that the API chooses. */
function fromReply(draft: Draft, placeholder: Placeholder, name: string): string {
  const { attributes, taken, shown, names } = draft;
  const wire = [...names].find(([, each]) => each === name)?.[0] ?? "";
  if (taken.has(wire) && isScalar(attributes.get(name) as AttributeDescription)) return name;
  const schema = shown.get(wire);
  const member = schema && !isScalar(schema) ? referenceIn(placeholder.schema, schema) : undefined;
  if (!schema || (!isScalar(schema) && !member)) return given(draft, placeholder, name);
  const { description } = placeholder;
  attributes.set(name, {
    type: placeholder.schema.type,
    description,
    readAs: wirePath(member ? [wire, member] : [wire]),
  });
  return name;
}

/** The last parameter, which the create's body or its reply gives. */
function bindId(draft: Draft, placeholder: Placeholder, chosen: string | undefined): string {
  const { attributes, names, taken, shown, issued, create } = draft;
  const members: Members = new Map([...taken, ...issued, ...shown]);
  // A reply may have the id beside its envelope.
  const wire =
    chosen ??
    idField(placeholder, members, draft) ??
    idField(placeholder, membersOf(create.endpoint.reply), draft);
  if (wire === undefined && issued.size > 0) {
    throw new LeftOut(
      `no field is known to give {${placeholder.name}}. Add it to openapi/resources.json, with that field as its "id"`,
    );
  }
  // With no schema for the reply, only a member of the parameter's own name, or a Location, is believed.
  const isId = /(^|_)id$/.test(wordsOf(placeholder.name));
  const name =
    names.get(wire ?? "") ?? attributeName(wire ?? (isId ? "id" : placeholder.name), true);
  const field = attributes.get(name) ?? {
    type: placeholder.schema.type,
    wire: wire ?? (isId ? undefined : placeholder.name),
  };
  const isEchoed =
    name === "id" && create.endpoint.body?.schema.source === create.endpoint.reply?.source;
  const mode = taken.has(wire ?? "") ? (isEchoed ? undefined : field.mode) : "computed";
  const createdAs =
    wire && issued.size > 0 && !issued.has(wire)
      ? placeInReply(create.endpoint.reply, placeholder, wire)
      : undefined;
  const type = isScalar(field) ? field.type : "string";
  attributes.set(name, {
    ...field,
    type,
    mode,
    createdAs,
    unreadable: undefined,
    sensitive: undefined,
  });
  return name;
}

function idField(
  { name, noun, schema }: Placeholder,
  members: Members,
  { shown, required }: Draft,
): string | undefined {
  const param = wordsOf(name);
  const words = param.split("_");
  const isId =
    words.some((word) => /^(id|uid|uuid|pk)$/.test(word)) || schema.keywords.format === "uuid";
  // A parameter that is called an id is never taken for a name where the reply is undocumented.
  const usual = isId
    ? ["id", "uid", "uuid", "pk", `${noun}_id`, ...(shown.size > 0 ? ["key", "name", "slug"] : [])]
    : ["name", "key", "slug", `${noun}_name`, "id"];
  const suffixes = words.map((_, index) => words.slice(index).join("_"));
  const named = [
    ...(words.includes("or") ? [words[0]] : []),
    ...suffixes,
    `${noun}_${param}`,
    ...(param === "index" ? ["number"] : []),
  ];
  // An id may be untyped, or a string or a number.
  const isLoose = (each: Schema) =>
    each.type === "dynamic" && each.keywords.type !== "object" && each.properties().size === 0;
  const scalars = [...members].filter(
    ([, each]) => (isScalar(each) && each.type !== "bool") || isLoose(each),
  );
  const fitting = scalars.filter(([, each]) => isId || isNumeric(each) === isNumeric(schema));
  const among = (candidates: readonly (string | undefined)[], fields: typeof scalars) =>
    candidates
      .map((candidate) => fields.find(([wire]) => wordsOf(wire) === candidate)?.[0])
      .find(Boolean);
  const direct = among(named, scalars) ?? among(usual, fitting);
  const isCurrent = ({ keywords }: Schema) =>
    !keywords.deprecated && !/^deprecated/i.test(String(keywords.description));
  const others = fitting.filter(
    ([wire, each]) =>
      !isId && wordsOf(wire).endsWith("_name") && shown.has(wire) && isCurrent(each),
  );
  const exact = others.filter(
    ([wire]) => !/^(repo|full|display|first|last)_name$/.test(wordsOf(wire)),
  );
  // As `topic` in `/topics/{id}`.
  const namesake = among(
    [noun],
    scalars.filter(
      ([wire, each]) => required.has(wire) && shown.has(wire) && each.type === schema.type,
    ),
  );
  return direct ?? (exact.length === 1 ? exact[0]?.[0] : namesake);
}

/** Where a create's reply, if it is not the object, has the id. */
function placeInReply(
  reply: Schema | undefined,
  { name, noun }: Placeholder,
  wire: string,
): AttributeDescription["createdAs"] {
  const members = [...membersOf(reply).keys()];
  const own = members.find((each) =>
    [wordsOf(name), wordsOf(wire), `${noun}_${wordsOf(wire)}`].includes(wordsOf(each)),
  );
  const parent = members.find((each) => membersOf(reply, [each]).has(wire));
  return own ? wirePath([own]) : parent && wirePath([parent, wire]);
}
