import {
  type CamelCased,
  type Config,
  dataSourceSchema,
  type Json,
  type Result,
  type State,
  s,
  toCamelCase,
  toSnakeCase,
  waitFor,
} from "../../src/index.ts";
import { same } from "./same.ts";

const schema = {
  id: s.string().computed(),
  sha_256: s.string(),
  service_tier: s.enum(["free", "paid"]).default("free"),
  by_name: s.map(s.block({ log_level: s.string().optional() })),
  free_form: s.dynamic(),
  the_pair: s.tuple([s.string(), s.objectType({ inner_key: s.bool() })]),
  password: s.string().optional().writeOnly(),
};

interface Camel {
  id: string;
  sha256: string;
  serviceTier: "free" | "paid";
  byName: Record<string, { logLevel: string | null }>;
  freeForm: Json;
  thePair: [string, { innerKey: boolean }];
}
declare const state: State<typeof schema>;
declare const reply: Camel;
declare const sparse: { sha256?: string; eTag: 1 } | null;

const camel = toCamelCase(schema, state);
same<typeof camel, Camel>();
same<CamelCased<typeof schema>, Camel>();
const snake = toSnakeCase(schema, reply);
same<typeof snake, typeof state>();
const partial = toSnakeCase(schema, sparse);
same<typeof partial, { sha_256?: string; eTag: 1 } | null>();
// error: is missing the following properties
export const incomplete: Result<typeof schema> = toSnakeCase(schema, { sha256: "f" });

const lookup = dataSourceSchema(schema, { required: ["sha_256"], optional: ["id"] });
same<Config<typeof lookup>, { sha_256: string; id?: string | undefined }>();
same<keyof State<typeof lookup>, Exclude<keyof typeof schema, "password">>();
same<State<typeof lookup>["service_tier"], "free" | "paid">();
same<State<typeof lookup>["by_name"], Record<string, { log_level: string | null }> | null>();
// error: "nmae"
dataSourceSchema(schema, { required: ["nmae"] });

declare const signal: AbortSignal;
const ready = waitFor(async () => sparse, { signal, until: ({ eTag }) => eTag === 1 });
same<Awaited<typeof ready>, NonNullable<typeof sparse>>();
