// The API's OpenAPI document. Like most, it leaves out some habits, such as which fields are fixed once created.
type Schema = Record<string, unknown>;

const string = { type: "string" };
const boolean = { type: "boolean" };
const int32 = { type: "integer", format: "int32" };
const own = (schema: Schema): Schema => ({ ...schema, readOnly: true });
const array = (items: Schema): Schema => ({ type: "array", items });
const map = (values: Schema): Schema => ({ type: "object", additionalProperties: values });
const object = (properties: Record<string, Schema>, ...required: string[]): Schema => ({
  type: "object",
  properties,
  required,
});
const id = own(string);

const schemas = {
  Cdn: object(
    {
      id,
      label: string,
      ips: array(string),
      hostnames: array(string),
      object_nested_scheme_property: object({
        name: string,
        object_property: object({ account: string }),
      }),
      origin: array(
        object(
          { id, host: string, port: { ...int32, default: 443 }, weight: { type: "number" } },
          "host",
        ),
      ),
    },
    "label",
    "ips",
    "hostnames",
  ),
  Cluster: object(
    {
      id,
      name: string,
      nodePools: array(
        object({ id, name: string, size: { ...int32, default: 1 }, zone: string }, "name"),
      ),
      tokenGeneration: string,
      password: { ...string, writeOnly: true },
      adminToken: own(string),
      phase: own(string),
      status: own(object({ version: string, clusterStatus: string })),
      health: own(object({ since: string, state: string })),
    },
    "name",
  ),
  Site: object(
    {
      id,
      name: string,
      domain: string,
      assets: object({ directory: string, asset_manifest_sha256: string }),
      created_on: own(string),
      modified_on: own(string),
    },
    "name",
  ),
  Stage: object(
    {
      id,
      name: string,
      method_setting: map(
        object({
          metrics_enabled: boolean,
          logging_level: { enum: ["OFF", "ERROR", "WARN", "INFO", "DEBUG", "TRACE"] },
          data_trace_enabled: boolean,
        }),
      ),
      routes: map(object({ id, target: string }, "target")),
      parameters: {},
    },
    "name",
  ),
  Tour: object(
    {
      id,
      name: string,
      cities: object({ season: string, computed: own(string), revision: own(int32) }, "season"),
    },
    "name",
    "cities",
  ),
};

function pathsOf(name: string): [string, Schema][] {
  const json = (schema: Schema) => ({ content: { "application/json": { schema } } });
  const one = { $ref: `#/components/schemas/${name}` };
  const reply = (status: number, schema: Schema) => ({
    responses: { [status]: { description: "Success.", ...json(schema) } },
  });
  const collection = `/${name.toLowerCase()}s`;
  const page = object({ items: array(one), next_cursor: { type: ["string", "null"] } });
  return [
    [
      collection,
      {
        get: { parameters: [{ name: "cursor", in: "query", schema: string }], ...reply(200, page) },
        post: { requestBody: json(one), ...reply(201, one) },
      },
    ],
    [
      `${collection}/{id}`,
      {
        parameters: [{ name: "id", in: "path", required: true, schema: string }],
        get: reply(200, one),
        put: { requestBody: json(one), ...reply(200, one) },
        delete: { responses: { 204: { description: "Deleted." } } },
      },
    ],
  ];
}

export const document = {
  openapi: "3.1.0",
  info: { title: "the sample API", version: "1" },
  security: [{ token: [] }],
  paths: Object.fromEntries(Object.keys(schemas).flatMap(pathsOf)),
  components: { schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
};
