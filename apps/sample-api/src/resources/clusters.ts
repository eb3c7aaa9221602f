import * as v from "valibot";
import { ApiError, byMethod, notFound } from "../http.ts";
import {
  integer,
  object,
  optional,
  parseInput,
  requireUnchanged,
  requireUnique,
  text,
} from "../input.ts";
import type { Resource } from "../resource.ts";
import { hashPassword, passwordMatches, randomId } from "../secrets.ts";

interface Pool {
  id: string;
  name: string;
  size: number;
  zone?: string;
}

interface Cluster {
  id: string;
  name: string;
  phase: "provisioning" | "ready";
  revision: number;
  createdAt: string;
  nodePools?: Pool[];
  tokenGeneration?: number | string;
  adminToken: string;
  passwordHash?: string;
}

const poolInput = object({
  name: text,
  size: v.nullish(integer(0, 10_000), 1),
  zone: optional(v.pipe(text, v.toLowerCase())),
});

const input = object({
  name: text,
  nodePools: optional(v.array(poolInput)),
  tokenGeneration: optional(v.union([v.number(), v.string()])),
  password: optional(text),
});

export const clusters: Resource<Cluster> = {
  newId: () => randomId("cluster"),
  write(body, { id, prior, now }) {
    const { name, nodePools, tokenGeneration, password } = parseInput(input, body);
    const keepsToken = prior !== undefined && prior.tokenGeneration === tokenGeneration;
    return {
      id,
      name,
      phase: prior ? "ready" : "provisioning",
      revision: (prior?.revision ?? 0) + 1,
      createdAt: prior?.createdAt ?? now,
      nodePools: nodePools && identifyPools(nodePools, prior?.nodePools ?? []),
      tokenGeneration,
      adminToken: keepsToken ? prior.adminToken : randomId("admin", 16),
      passwordHash: password === undefined ? prior?.passwordHash : hashPassword(password),
    };
  },
  view({ passwordHash, revision, createdAt, ...cluster }) {
    const once = (word: string) =>
      cluster.phase === "ready" ? `${word} (revision ${revision})` : "provisioning";
    return {
      ...cluster,
      status: { version: "1.31.2", clusterStatus: once("running") },
      health: { since: createdAt, state: once("healthy") },
      hasPassword: passwordHash !== undefined,
    };
  },
  afterRead: (cluster) => (cluster.phase === "ready" ? cluster : { ...cluster, phase: "ready" }),
  below(request, { stored: { passwordHash }, segments }) {
    if (segments.join("/") !== "login") throw notFound(request.path);
    return byMethod(request, {
      POST: () => {
        const { password } = parseInput(object({ password: text }), request.body);
        if (passwordHash && passwordMatches(password, passwordHash)) return { status: 204 };
        throw new ApiError(403, "password is wrong.", "password");
      },
    });
  },
};

function identifyPools(pools: v.InferOutput<typeof poolInput>[], prior: Pool[]): Pool[] {
  requireUnique("nodePools", pools, "name");
  const byName = new Map(prior.map((pool) => [pool.name, pool]));
  return pools.map((pool, index) => {
    const before = byName.get(pool.name);
    if (before) requireUnchanged(`nodePools.${index}.zone`, before.zone, pool.zone);
    return { id: before?.id ?? randomId("pool"), ...pool };
  });
}
