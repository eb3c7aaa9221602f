// The operations of a Swagger 2.0 or OpenAPI 3 document, in one form.
import { type Schema, Schemas } from "./schema.ts";
import { list, type Node, record, type Tree, text } from "./tree.ts";

export interface Parameter {
  readonly name: string;
  readonly in: string;
  readonly required: boolean;
  readonly description: string | undefined;
  readonly schema: Schema;
}

export interface Response {
  readonly status: string;
  readonly description: string;
  readonly schema: Schema | undefined;
}

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/** A path without its parameters' names, its last slash or `.json`. Paths of one shape are the same path. */
export function shapeOf(path: string): string {
  return path.replace(/\{[^{}]*\}/g, "{}").replace(/(\/|\.json)$/, "");
}

export class Api {
  readonly tree: Tree;
  readonly schemas: Schemas;
  readonly operations: readonly Endpoint[];
  readonly #byShape = new Map<string, Endpoint>();

  constructor(tree: Tree) {
    this.tree = tree;
    this.schemas = new Schemas(tree);
    this.operations = Object.entries(record(tree.root.paths)).flatMap(([path, value]) => {
      const item = path.startsWith("/") ? tree.resolve(value) : {};
      return METHODS.filter((method) => item[method.toLowerCase()]).map(
        (method) => new Endpoint(this, method, path, item),
      );
    });
    for (const each of this.operations.toReversed())
      this.#byShape.set(`${each.method} ${each.shape}`, each);
  }

  at(method: string, path: string): Endpoint | undefined {
    return this.#byShape.get(`${method} ${shapeOf(path)}`);
  }
}

/** A method on a path. Its parts are read on demand, so a fault in one spoils only the resources that use it. */
export class Endpoint {
  readonly method: string;
  readonly path: string;
  readonly shape: string;
  readonly node: Node;
  readonly #api: Api;
  readonly #item: Node;

  constructor(api: Api, method: string, path: string, item: Node) {
    this.method = method;
    this.path = path;
    this.shape = shapeOf(path);
    this.node = record(item[method.toLowerCase()]);
    this.#api = api;
    this.#item = item;
  }

  get request(): string {
    return `${this.method} ${this.path}`;
  }

  get parameters(): Parameter[] {
    const nodes = new Map(this.#parameterNodes().map((each) => [`${each.in} ${each.name}`, each]));
    return [...nodes.values()].map((each) => ({
      name: String(each.name),
      in: String(each.in),
      required: each.required === true,
      description: text(each.description),
      // Swagger 2.0 puts a parameter's keywords on the parameter itself.
      schema: this.#api.schemas.of(each.schema ?? each),
    }));
  }

  get body(): { readonly contentType: string; readonly schema: Schema } | undefined {
    const { tree, schemas } = this.#api;
    const content = record(tree.resolve(this.node.requestBody).content);
    const parameters = this.#parameterNodes();
    const form = parameters.filter((each) => each.in === "formData");
    const whole = parameters.find((each) => each.in === "body");
    const consumes = list(this.node.consumes ?? tree.root.consumes).map(String);
    if (whole)
      return {
        contentType:
          preferred(consumes.filter((type) => type.includes("json"))) ?? "application/json",
        schema: schemas.of(whole.schema),
      };
    if (form.length > 0) {
      const properties = Object.fromEntries(form.map((each) => [each.name, each]));
      const required = form.filter((each) => each.required).map((each) => each.name);
      const contentType = preferred(consumes.filter((type) => type.includes("form")));
      return {
        contentType: contentType ?? "application/x-www-form-urlencoded",
        schema: schemas.of({ properties, required }),
      };
    }
    const contentType = preferred(Object.keys(content));
    if (!contentType) return undefined;
    return {
      contentType: contentType.includes("*") ? "application/json" : contentType,
      schema: schemas.of(record(content[contentType]).schema),
    };
  }

  /** The responses that are successes. */
  get responses(): Response[] {
    const all = record(this.node.responses);
    const statuses = Object.keys(all).filter((status) => status.startsWith("2"));
    return (statuses.length === 0 && all.default ? ["default"] : statuses).map((status) => {
      const response = this.#api.tree.resolve(all[status]);
      const content = record(response.content);
      const schema =
        response.schema ?? record(content[preferred(Object.keys(content)) ?? ""]).schema;
      return {
        status,
        description: text(response.description) ?? "",
        schema: schema ? this.#api.schemas.of(schema) : undefined,
      };
    });
  }

  get reply(): Schema | undefined {
    return this.responses.find(({ schema }) => schema)?.schema;
  }

  #parameterNodes(): Node[] {
    return [...list(this.#item.parameters), ...list(this.node.parameters)].map((each) =>
      this.#api.tree.resolve(each),
    );
  }
}

const MEDIA_TYPES = [
  /^application\/json\b/,
  /^(?!.*json-patch).*json/,
  /\*/,
  /urlencoded/,
  /form-data/,
  /./,
];

function preferred(types: readonly string[]): string | undefined {
  return MEDIA_TYPES.map((pattern) => types.find((type) => pattern.test(type))).find(Boolean);
}
