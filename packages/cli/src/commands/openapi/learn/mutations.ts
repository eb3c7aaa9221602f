// Other values to try for an attribute. None may make the API reach a host, or an object, that the example does not name.
import type { Json } from "@planwright/provider";
import {
  type Field,
  isObject,
  isScalar,
  type JsonObject,
  looksSecret,
  type Model,
  snakeCase,
} from "@planwright/rest/internal";
import { placesIn } from "./places.ts";

const URL_LIKE = /^[a-z][a-z0-9+.-]*:\/\//i;
const ADDRESS =
  /:\/\/|@|^[\w-]+(\.[\w-]+)*\.[a-z]{2,}\b|\d+\.\d+\.\d+\.\d+|::|^[\w.-]+:\d+|^localhost/i;
const REFERENCE =
  /(^|_)(ids?|uid|uuid|hosts?|hostnames?|servers?|addr|address(es)?|endpoints?|domains?|ports?|type|kind|path|command|owner)$/;
const OBJECT =
  /^(account|assignee|author|folder|group|member|org|organi[sz]ation|parent|project|role|team|tenant|user|workspace)s?$|_by$/;

/** The states of an example's other resources, each with its type. */
export type Others = readonly (readonly [type: string, state: JsonObject])[];

export class Mutations {
  readonly #types: readonly string[];
  readonly #foreign: ReadonlySet<unknown>;
  readonly #hasAddress: boolean;

  constructor(config: JsonObject, others: Others) {
    this.#types = others.map(([type]) => `_${type}`);
    const texts = (json: Json) =>
      placesIn(json, 6)
        .flatMap(([, value]) => value)
        .filter((value) => typeof value === "string");
    const names = others.flatMap(([, state]) =>
      Object.entries(state).filter(([name]) => /(^|_)(id|name|key|slug)$/.test(name)),
    );
    this.#foreign = new Set(names.map(([, value]) => value).filter(isScalar));
    this.#hasAddress = texts(config).some((text) => URL_LIKE.test(text));
  }

  /** A function that gives the configuration with new names on each call. */
  renamer({ fields, create, identity }: Model, config: JsonObject): () => JsonObject {
    const isName = ({ name }: Field) =>
      name === identity.at(-1) ||
      (/(^|_)(name|username|login|title|slug|key)$/.test(name) && !create.inUrl.includes(name));
    const names = fields.filter(
      (field) =>
        isName(field) &&
        typeof config[field.name] === "string" &&
        !this.#foreign.has(config[field.name]) &&
        !ADDRESS.test(String(config[field.name])),
    );
    let count = 0;
    return () => {
      count++;
      return {
        ...config,
        ...Object.fromEntries(names.map(({ name }) => [name, `${config[name]}r${count}`])),
      };
    };
  }

  /** Whether a value is a number that may name an object, so that the next one would be someone else's. */
  isId(field: Field | undefined, value: Json, name = field?.name ?? ""): boolean {
    return (
      typeof value === "number" &&
      (OBJECT.test(name) ||
        this.#types.some((type) => type.endsWith(`_${name}`)) ||
        field?.readAs.at(-1) === "id" ||
        /\b(ids?|identifiers?|primary key|pk)\b/i.test(field?.description ?? ""))
    );
  }

  of(field: Field | undefined, value: Json, name = field?.name ?? ""): Json[] {
    if (field?.choices && typeof value === "string")
      return field.choices.filter((each) => each !== value).slice(0, 3);
    if (Array.isArray(value)) {
      const changed =
        value.length > 0
          ? this.of(field?.element, value.at(-1) as Json, name).map((last) => value.with(-1, last))
          : [];
      return [...changed.slice(0, 2), ...(value.length > 1 ? [value.slice(0, -1)] : [])];
    }
    if (isObject(value)) {
      const keys = Object.keys(value).sort(
        (a, b) => Number(looksSecret(a)) - Number(looksSecret(b)),
      );
      const each = (key: string) =>
        this.of(
          field?.element ?? field?.children.find((child) => child.name === key),
          value[key] as Json,
          snakeCase(key),
        );
      return keys
        .flatMap((key) =>
          each(key)
            .slice(0, 1)
            .map((other) => ({ ...value, [key]: other })),
        )
        .slice(0, 4);
    }
    if (typeof value === "boolean") {
      const starts = value ? /paus|disabl|inactive/ : /activ|enabl|mirror|sync/;
      return this.#hasAddress && starts.test(name) ? [] : [!value];
    }
    if (REFERENCE.test(name) || this.#foreign.has(value)) return [];
    if (typeof value === "number") {
      if (this.isId(field, value, name)) return [];
      return value > 1 ? [value + 1, value - 1] : [value + 1];
    }
    return typeof value === "string" ? otherTexts(value, name) : [];
  }
}

function otherTexts(text: string, name: string): string[] {
  if (URL_LIKE.test(text)) return /^[^/]*\/\/[^/?#]+\/[^?#\s]*$/.test(text) ? [`${text}x`] : [];
  if (/^\d{4}-\d\d-\d\d(T|$)/.test(text))
    return [`${Number(text.slice(0, 4)) + 4}${text.slice(4)}`];
  if (ADDRESS.test(text) || /^[0-9a-f-]{32,}$/i.test(text)) return [];
  if (name.includes("base64"))
    return [Buffer.concat([Buffer.from(text, "base64"), Buffer.from("x")]).toString("base64")];
  if (/^#?[0-9a-f]{6}$/i.test(text))
    return [text.replace(/.$/, (last) => (last === "1" ? "2" : "1"))];
  const counted = text.replace(/\d{1,9}/, (digits) => String(Number(digits) + 1));
  const isCode = /^\s*[{[<]|\n|[;}]\s*$/.test(text);
  return [...new Set([counted, ...(isCode ? otherCodes(text) : [`${text}x`])])].filter(
    (each) => each !== text,
  );
}

/** Code with one of its strings changed. Some are keywords, so there are several to try. */
function otherCodes(code: string): string[] {
  return [...code.matchAll(/"([a-z]+)?(?:[^"\\]|\\.)*"(\s*:)?/gi)]
    .filter(([, word, colon]) => word && !colon)
    .slice(0, 3)
    .map(({ index, 1: word = "" }) => index + 1 + word.length)
    .map((end) => `${code.slice(0, end)}x${code.slice(end)}`);
}
