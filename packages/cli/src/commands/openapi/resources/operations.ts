// The parts of a description that each come from one operation.
import type { ListOperation, Operation, Poll } from "@planwright/rest";
import { placeholdersIn, snakeCase } from "@planwright/rest/internal";
import type { Api, Endpoint } from "../document/api.ts";
import { isScalar, type Schema } from "../document/schema.ts";
import { prose, wirePath } from "./attributes.ts";
import type { Draft, Use } from "./draft.ts";
import { LeftOut } from "./entry.ts";
import {
  envelopeIn,
  itemsIn,
  type Members,
  membersOf,
  pagingOf,
  schemaAt,
  wrapIn,
} from "./envelopes.ts";
import { attributeName, nounOf, wordsOf } from "./names.ts";
import { given, placeholdersOf } from "./parameters.ts";

export function use(api: Api, request: string): Use {
  const [, method = "", path = ""] = /^(\S+) (.*)$/s.exec(request) ?? [];
  const endpoint = api.at(method, path);
  if (!endpoint) throw new LeftOut(`the document has no ${request}`);
  if (/[#\\\t\r\n]/.test(endpoint.path))
    throw new LeftOut(`the path of ${request} is not one that a URL can have`);
  const names = placeholdersIn(path);
  if (new Set(names).size < names.length)
    throw new LeftOut(`two parameters of ${request} have one name. Rename one with an overlay`);
  return { endpoint, path: endpoint.path.replace(/\{[^{}]+\}/g, () => `{${names.shift()}}`) };
}

export interface Body {
  readonly members: Members;
  readonly required: ReadonlySet<string>;
  readonly wrap: string[];
  readonly contentType: string | undefined;
  /** It takes an object, and names none of its members. */
  readonly isOpen: boolean;
}

/** It takes JSON, which the document calls a stream of bytes, as generators do where the server parses it by hand. */
export function isOpaque({ body }: Endpoint): boolean {
  return body?.contentType === "application/json" && body.schema.keywords.format === "binary";
}

export function bodyOf(
  endpoint: Endpoint,
  reply: Schema | undefined,
  wanted?: ReadonlySet<string>,
): Body {
  const { contentType, schema } = endpoint.body ?? {};
  const isFile = ({ keywords }: Schema) => keywords.type === "file" || keywords.format === "binary";
  const wrap = wanted ? envelopeIn(schema, wanted) : wrapIn(endpoint, reply);
  const inner = schemaAt(schema, wrap);
  const all = [...membersOf(inner)];
  if (
    schema &&
    !wanted &&
    (!/json|form/.test(contentType ?? "") ||
      isScalar(schema) ||
      schema.type === "list" ||
      all.some(([, each]) => isFile(each)))
  ) {
    throw new LeftOut(`the body of ${endpoint.request} is a file, or is not an object`);
  }
  const members = new Map(all.filter(([, each]) => !each.keywords.readOnly && !isFile(each)));
  return {
    members,
    required: inner?.required ?? new Set(),
    wrap,
    contentType,
    isOpen: !!schema && all.length === 0,
  };
}

/** The request, with the attribute for each parameter of its path, and for each that its query requires. */
export function urlOf(each: Use, bound: ReadonlyMap<string, string>, draft: Draft): Operation {
  const params = placeholdersOf(each).map((placeholder) => {
    const plain = attributeName(placeholder.name, true);
    return [
      placeholder.name,
      bound.get(placeholder.prefix) ??
        (draft.attributes.has(plain) ? plain : given(draft, placeholder, plain)),
    ];
  });
  const query = each.endpoint.parameters
    .filter(
      (parameter) => parameter.in === "query" && parameter.required && isScalar(parameter.schema),
    )
    .map(({ name, schema, description }) => {
      const plain = attributeName(name, true);
      const isKnown = draft.attributes.has(plain) && each !== draft.create;
      return [
        name,
        isKnown ? plain : given(draft, { schema, description: prose(description) }, plain),
      ];
    });
  const unusual = params.filter(([name, attribute]) => snakeCase(name as string) !== attribute);
  return {
    request: `${each.endpoint.method} ${each.path}`,
    params: unusual.length > 0 ? Object.fromEntries(unusual) : undefined,
    query: query.length > 0 ? Object.fromEntries(query) : undefined,
  };
}

export function listing(
  endpoint: Endpoint,
  envelope: readonly string[],
): Omit<ListOperation, "request"> {
  const { path = [] } = itemsIn(endpoint) ?? {};
  return {
    items: path.length > 0 ? wirePath(path) : undefined,
    envelope: envelope.length > 0 ? wirePath(envelope) : undefined,
    paging: pagingOf(endpoint),
    body: endpoint.method === "GET" ? undefined : {},
  };
}

/** Undefined unless the list's URL and its items together give the whole identity. */
export function listOf(
  list: Use,
  bound: ReadonlyMap<string, string>,
  draft: Draft,
  identity: readonly string[],
  wanted: ReadonlySet<string>,
): ListOperation | undefined {
  const item = itemsIn(list.endpoint)?.item;
  const inUrl = placeholdersOf(list).map(({ prefix }) => bound.get(prefix));
  const envelope = envelopeIn(item, wanted);
  const shown = [...membersOf(item, envelope).keys()].map((wire) => draft.names.get(wire));
  if (
    inUrl.includes(undefined) ||
    !identity.every((name) => inUrl.includes(name) || shown.includes(name))
  )
    return undefined;
  return { ...urlOf(list, bound, draft), ...listing(list.endpoint, envelope) };
}

/** A 202 whose reply has the id of a task that another operation gets. One with a Location needs no description. */
export function pollOf(api: Api, endpoint: Endpoint): Poll | undefined {
  const members = [
    ...membersOf(endpoint.responses.find(({ status }) => status === "202")?.schema).keys(),
  ];
  if (members.length === 0) return undefined;
  for (const { method, path, shape } of api.operations) {
    const [param, another] = placeholdersIn(path);
    if (
      method !== "GET" ||
      !param ||
      another ||
      !shape.endsWith("/{}") ||
      !/^(task|job|operation)$/.test(nounOf(path))
    )
      continue;
    const member = members.find((each) =>
      new RegExp(`^${nounOf(path)}(_id|_uid)?$`).test(wordsOf(each)),
    );
    if (member && nounOf(endpoint.path) !== nounOf(path))
      return { request: `GET ${path.replace(`{${param}}`, () => `{${member}}`)}` };
  }
  return undefined;
}
