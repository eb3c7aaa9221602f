import type { PlannedAction } from "@planwright/testing";

/** An edit to the examples, and the plan that it must lead to. */
export interface Scene {
  readonly narration: string;
  readonly address: string;
  readonly action: PlannedAction;
  /** Text of the configuration, and what takes its place. */
  readonly replace?: readonly (readonly [string, string])[];
  readonly files?: Readonly<Record<string, string>>;
}

/** The examples that the demo starts from. */
export const resourceTypes = ["rest_object", "tour", "cluster", "site", "cdn", "stage"];

export const scenes: readonly Scene[] = [
  {
    narration:
      "A list becomes an object. The computed output is planned with no type, so it may follow.",
    address: "sample_rest_object.note",
    action: "update",
    replace: [['tags = ["draft"]', "tags = { published = true }"]],
  },
  {
    narration:
      "A new name updates in place, though cities requires replacement and has computed children.",
    address: "sample_tour.magic",
    action: "update",
    replace: [['"john"', '"bob"']],
  },
  {
    narration:
      "A new token generation: admin_token is marked unknown, while version and since stay known.",
    address: "sample_cluster.main",
    action: "update",
    replace: [["token_generation = 1", "token_generation = 2"]],
  },
  {
    narration: "A respelt domain is no change, so nothing is left unknown.",
    address: "sample_site.home",
    action: "no-op",
    replace: [["Example.com", "EXAMPLE.COM"]],
  },
  {
    narration: "An edited file changes the hash, and that alone makes modified_on unknown.",
    address: "sample_site.home",
    action: "update",
    files: { "public/index.html": "<h1>Hello again</h1>\n" },
  },
  {
    narration: "An object inside an object is a real value: no list of one, and no [0].",
    address: "sample_cdn.edge",
    action: "update",
    replace: [['"marketing"', '"sales"']],
  },
  {
    narration: "Maps hold objects under any key, and a route keeps its id when its target changes.",
    address: "sample_stage.test",
    action: "update",
    replace: [
      ['"DEBUG"', '"ERROR"'],
      ["orders-v1", "orders-v2"],
    ],
  },
];
