import { join } from "node:path";
import { fromPyPi, launch, type Server } from "../server.ts";

export const prefect: Server = {
  name: "prefect",
  title: "Prefect 3.9.1",
  // Its update merges, and keeps as null a member that it is told to remove.
  overrides: ["block_document: { update: { body: { merge_existing_data: false } } },"],

  async start(directory, port) {
    const home = await fromPyPi("prefect", "3.9.1");
    const endpoint = `http://127.0.0.1:${port}/api`;
    const env = {
      DO_NOT_TRACK: "1",
      PREFECT_API_URL: endpoint,
      PREFECT_CLI_PROMPT: "false",
      PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY: "false",
      PREFECT_HOME: directory,
      PREFECT_SERVER_ANALYTICS_ENABLED: "false",
      PREFECT_SERVER_DATABASE_TIMEOUT: "60",
    };
    // Without its services, nothing that a case creates ever runs.
    const words = `server start --host 127.0.0.1 --port ${port} --no-services --no-ui --analytics-off`;
    const stop = await launch(
      [join(home, "bin/prefect"), ...words.split(" ")],
      env,
      `${endpoint}/health`,
    );
    return { endpoint, document: `${endpoint}/openapi.json`, headers: {}, stop };
  },

  async cases({ make, tag }) {
    const name = `x${tag}`;
    const { id: flow_id = "" } = await make("POST", "/flows/", { name: `parent${tag}` });
    const { id: block_type_id = "" } = await make("POST", "/block_types/", {
      name: `parent${tag}`,
      slug: `parent${tag}`,
    });
    const fields = { title: tag, properties: { size: { type: "integer" } } };
    const { id: block_schema_id = "" } = await make("POST", "/block_schemas/", {
      block_type_id,
      fields,
    });
    await make("POST", "/work_pools/", { name: `parent${tag}`, type: "process" });
    const described = {
      update: ["description", "Second"],
      drift: ["PATCH", { description: "Drift" }],
    } as const;
    const trigger = { type: "event", posture: "Reactive", expect: ["a.b"], threshold: 1 };
    const actions = [{ type: "do-nothing" }];
    return {
      artifact: {
        config: { key: name, type: "markdown", data: "# First", description: "First" },
        path: "/artifacts/{id}",
        update: ["data", "# Second"],
        drift: ["PATCH", { data: "# Drift" }],
        remove: ["description", null],
      },
      automation: {
        config: { name, description: "First", enabled: false, tags: ["a"], trigger, actions },
        path: "/automations/{id}",
        update: described.update,
        drift: [
          "PUT",
          { name, description: "Drift", enabled: false, tags: ["a"], trigger, actions },
        ],
        remove: ["tags", []],
      },
      block_document: {
        config: { name, block_type_id, block_schema_id, data: { size: 1 } },
        path: "/block_documents/{id}",
        update: ["data", { size: 2 }],
        drift: ["PATCH", { data: { size: 3 } }],
        remove: ["data", {}],
      },
      block_type: {
        config: { name, slug: name, description: "First", code_example: "x = 1" },
        path: "/block_types/{id}",
        ...described,
        remove: ["code_example", null],
      },
      deployment: {
        config: {
          name,
          flow_id,
          description: "First",
          paused: true,
          tags: ["a", "b"],
          parameters: { n: 1 },
        },
        path: "/deployments/{id}",
        ...described,
        remove: ["tags", []],
      },
      flow: {
        config: { name, tags: ["a"], labels: { team: "x" } },
        path: "/flows/{id}",
        update: ["tags", ["b"]],
        drift: ["PATCH", { tags: ["c"] }],
        remove: ["tags", []],
      },
      flow_run: {
        config: { name, flow_id, flow_version: "1", tags: ["a"] },
        path: "/flow_runs/{id}",
        update: ["flow_version", "2"],
        drift: ["PATCH", { flow_version: "3" }],
        remove: ["tags", []],
      },
      task_run: {
        config: { name, task_key: name, dynamic_key: "0" },
        path: "/task_runs/{id}",
        update: ["name", `y${tag}`],
        drift: ["PATCH", { name: `z${tag}` }],
      },
      v2_concurrency_limit: {
        config: { name, limit: 3, active: false },
        path: "/v2/concurrency_limits/{id}",
        update: ["limit", 4],
        drift: ["PATCH", { limit: 9 }],
        remove: ["active", true],
      },
      variable: {
        config: { name, value: { a: [1, "b"] }, tags: ["a"] },
        path: "/variables/{id}",
        update: ["value", "second"],
        drift: ["PATCH", { value: 3 }],
        remove: ["tags", []],
      },
      work_pool: {
        config: { name, type: "process", description: "First", concurrency_limit: 3 },
        path: "/work_pools/{name}",
        ...described,
        remove: ["concurrency_limit", null],
      },
      work_pool_queue: {
        config: {
          work_pool_name: `parent${tag}`,
          name,
          description: "First",
          concurrency_limit: 3,
        },
        path: "/work_pools/{work_pool_name}/queues/{name}",
        ...described,
        remove: ["concurrency_limit", null],
      },
      work_queue: {
        config: { name, description: "First", is_paused: true },
        path: "/work_queues/{id}",
        ...described,
        remove: ["is_paused", false],
      },
    };
  },
};
