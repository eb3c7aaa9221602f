import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Json } from "@planwright/provider";
import { type Case, fromPyPi, launch, type Server } from "../server.ts";

const settings = (port: number) => `[server:main]
use = egg:waitress#main
host = 127.0.0.1
port = ${port}
[app:main]
use = egg:kinto
kinto.includes = kinto.plugins.accounts
kinto.storage_backend = kinto.core.storage.memory
kinto.cache_backend = kinto.core.cache.memory
kinto.permission_backend = kinto.core.permission.memory
kinto.userid_hmac_secret = test-only
multiauth.policies = account
multiauth.policy.account.use = kinto.plugins.accounts.AccountsPolicy
kinto.account_create_principals = system.Everyone
kinto.account_write_principals = account:admin
kinto.bucket_create_principals = account:admin
`;

export const kinto: Server = {
  name: "kinto",
  title: "Kinto 26.5.0",
  overrides: [],

  async start(directory, port) {
    const home = await fromPyPi("kinto", "26.5.0");
    await writeFile(join(directory, "kinto.ini"), settings(port));
    const endpoint = `http://127.0.0.1:${port}/v1`;
    const stop = await launch(
      [join(home, "bin/pserve"), join(directory, "kinto.ini")],
      {},
      `${endpoint}/`,
    );
    const body = JSON.stringify({ data: { password: "test" } });
    await fetch(`${endpoint}/accounts/admin`, {
      method: "PUT",
      body,
      headers: { "content-type": "application/json" },
    });
    return {
      endpoint,
      document: `${endpoint}/__api__`,
      headers: { Authorization: `Basic ${btoa("admin:test")}` },
      stop,
    };
  },

  async cases({ make, tag }) {
    const [bucket_id, collection_id] = [`parent${tag}`, "parent"];
    await make("PUT", `/buckets/${bucket_id}`, {});
    await make("PUT", `/buckets/${bucket_id}/collections/${collection_id}`, {});
    const object = (
      parent: Case["config"],
      path: string,
      member: string,
      [first, second, drift]: Json[],
      rest = {},
    ): Case => ({
      config: {
        ...parent,
        id: `x${tag}`,
        data: { ...rest, [member]: first ?? null },
        permissions: { read: ["system.Authenticated"] },
      },
      path: `${path}/{id}`,
      update: ["data", { ...rest, [member]: second ?? null }, `data.${member}`, second],
      drift: ["PATCH", { data: { [member]: drift ?? null } }],
      remove: ["permissions", null, "permissions.read"],
    });
    const texts = ["first", "second", "drift"];
    return {
      account: object({}, "/accounts", "note", texts, { password: "hush-hush" }),
      bucket: object({}, "/buckets", "note", texts),
      bucket_collection: object(
        { bucket_id },
        "/buckets/{bucket_id}/collections",
        "cache_expires",
        [60, 120, 5],
      ),
      bucket_collection_record: object(
        { bucket_id, collection_id },
        "/buckets/{bucket_id}/collections/{collection_id}/records",
        "title",
        texts,
      ),
      bucket_group: object({ bucket_id }, "/buckets/{bucket_id}/groups", "members", [
        ["account:a"],
        ["account:b"],
        ["account:c"],
      ]),
    };
  },
};
