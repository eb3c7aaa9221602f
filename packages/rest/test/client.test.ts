import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { createClient } from "../src/index.ts";
import { serve } from "./server.ts";

const { signal } = new AbortController();

async function clientOf(answer, options = {}) {
  const server = await serve(answer);
  const endpoint = server.endpoint + (options.base ?? "");
  return { ...server, client: createClient({ retry: { delay: 1 }, ...options, endpoint }) };
}

const ok = () => [200, {}];
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("URLs", () => {
  test.each([
    { path: "/a/{id}", params: { id: "../b/7?x#y" }, url: "/v1/a/..%2Fb%2F7%3Fx%23y" },
    { path: "/a/{id}", params: { id: "%2e%2e" }, url: "/v1/a/%252e%252e" },
    { path: "a/{id}/", params: { id: 2n ** 64n }, url: "/v1/a/18446744073709551616/" },
    { path: "//a", url: "/v1/a" },
    {
      path: "/a?v=1",
      query: { t: ["x y", "&"], n: 0, no: null },
      url: "/v1/a?v=1&t=x%20y&t=%26&n=0",
    },
  ])("$path gives $url", async ({ path, url, ...options }) => {
    const { client, lines } = await clientOf(ok, { base: "/v1/" });
    await client.get(path, { ...options, signal });
    expect(lines()).toEqual([`GET ${url}`]);
  });

  test("what would reach another object is refused, and nothing is sent", async () => {
    const { client, requests } = await clientOf(ok);
    for (const id of ["", ".", "..", null, undefined, {}]) {
      await expect(client.delete("/a/{id}", { params: { id }, signal })).rejects.toThrow(
        "Cannot put id",
      );
    }
    for (const path of ["/a#x/7", "/a/../b", "/a/%2E", "/a/.\t./b", "/a\\..\\b"]) {
      await expect(client.delete(path, { signal })).rejects.toThrow("Invalid path");
    }
    expect(requests).toEqual([]);
  });
});

describe("bodies", () => {
  test("numbers keep every digit, both ways", async () => {
    const text = '{"n":12345678901234567890.123456789}';
    const { client, requests } = await clientOf(() => [200, text]);
    await client.post("/", { body: await client.get("/", { signal }), signal });
    expect(requests[1].text).toBe(text);
  });

  test("forms", async () => {
    const { client, requests } = await clientOf(ok);
    const body = { a: "x&y", l: [1, 2], o: { k: true }, no: null };
    for (const contentType of ["application/x-www-form-urlencoded", "multipart/form-data"]) {
      await client.post("/", { body, contentType, signal });
      const { text, headers } = requests.at(-1);
      expect([...(await new Response(text, { headers }).formData())].join(" ")).toBe(
        "a,x&y l,1 l,2 o[k],true",
      );
    }
  });

  test.each(["utf8", "utf16le"])("a reply in %s with a byte order mark", async (encoding) => {
    const { client } = await clientOf(() => [200, Buffer.from('\ufeff"é"', encoding)]);
    expect(await client.get("/", { signal })).toBe("é");
  });

  test.each(["", "null"])("find does not take 200 with %j for gone", async (body) => {
    const { client } = await clientOf(() => [200, body]);
    await expect(client.find("/a", { signal })).rejects.toThrow("The reply to GET /a is empty");
  });

  test("a reply past the limit is refused, and not asked for again", async () => {
    const { client, requests } = await clientOf(() => [200, "x".repeat(101)], {
      maxReplyBytes: 100,
    });
    await expect(client.get("/a", { signal })).rejects.toThrow("too large");
    expect(requests).toHaveLength(1);
  });
});

test.each([
  { body: { message: "port is bad", field: "port" }, detail: "port is bad", path: "port" },
  { body: { error: { message: "No", param: "a" } }, detail: "a: No", path: "a" },
  {
    body: { detail: [{ loc: ["body", "a", 0], msg: "Short" }] },
    detail: "a.0: Short",
    path: "a.0",
  },
  {
    body: { errors: [{ detail: "Taken", source: { pointer: "/data/attributes/name" } }] },
    detail: "name: Taken",
    path: "name",
  },
  { body: { title: "Bad", errors: { a: ["b"] } }, detail: '{"title":"Bad","errors":{"a":["b"]}}' },
  {
    body: { detail: "Invalid", validation_errors: { a: ["b"] } },
    detail: '{"detail":"Invalid","validation_errors":{"a":["b"]}}',
  },
  { body: "<h1>Bad</h1><script>x</script>", detail: "Bad" },
])("an error has the status, message and field: $detail", async ({ body, detail, path }) => {
  const { client } = await clientOf(() => [422, body]);
  const error = await failure(client.post("/a?key=k", { body: {}, signal }));
  expect(error).toMatchObject({
    message: "POST /a failed with status 422",
    status: 422,
    detail,
    path,
  });
});

describe("retries", () => {
  test.each([
    { method: "POST", first: [429], sent: 2 },
    { method: "POST", first: [503], sent: 2 },
    { method: "POST", first: [502], sent: 1 },
    { method: "POST", first: "drop", sent: 1 },
    { method: "PATCH", first: "drop", sent: 1 },
    { method: "PUT", first: "drop", sent: 2 },
    { method: "GET", first: [504], sent: 2 },
    { method: "GET", first: [500], sent: 1 },
    { method: "GET", first: [429, "", { "retry-after": "86400" }], sent: 1 },
  ])("$method after $first is sent $sent times", async ({ method, first, sent }) => {
    const { client, requests } = await clientOf((_, count) => (count === 1 ? first : ok()));
    await client.send(method, "/", { signal }).catch(() => {});
    expect(requests).toHaveLength(sent);
  });

  test("Retry-After holds the next attempt back, and an abort ends the wait with the reply", async () => {
    const controller = new AbortController();
    const { client, requests } = await clientOf(() => {
      setTimeout(100).then(() => controller.abort());
      return [429, "", { "retry-after": "600" }];
    });
    await expect(client.get("/", { signal: controller.signal })).rejects.toThrow("status 429");
    expect(requests).toHaveLength(1);
  });

  test("they end with the last reply", async () => {
    const { client, requests } = await clientOf(() => [503], { retry: { attempts: 3, delay: 1 } });
    await expect(client.get("/", { signal })).rejects.toThrow("status 503");
    expect(requests).toHaveLength(3);
  });
});

test("no more requests than `concurrency` are in flight", async () => {
  let [now, most] = [0, 0];
  const slow = async () => {
    most = Math.max(most, ++now);
    await setTimeout(5);
    now--;
    return ok();
  };
  const { client, requests } = await clientOf(slow, { concurrency: 2 });
  await Promise.all(Array.from({ length: 9 }, () => client.get("/", { signal })));
  expect(requests).toHaveLength(9);
  expect(most).toBeLessThanOrEqual(2);
});

describe("credentials", () => {
  const secrets = {
    name: "acme",
    headers: { "X-Own": "hush1" },
    auth: [
      { bearer: "hush2\n" },
      { header: "X-Key", key: "hush3" },
      { query: "key", key: "hush4" },
    ],
  };

  test("each kind is sent, also after a redirect within the origin", async () => {
    const { client, requests } = await clientOf(
      ({ url }) => (url.startsWith("/a?") ? [307, "", { location: "/a/" }] : ok()),
      secrets,
    );
    await client.post("/a", { body: [1], signal });
    expect(requests[1]).toMatchObject({
      method: "POST",
      url: "/a/?key=hush4",
      text: "[1]",
      headers: {
        authorization: "Bearer hush2",
        "x-own": "hush1",
        "x-key": "hush3",
        "user-agent": "terraform-provider-acme/dev",
      },
    });
    const basic = await clientOf(ok, {
      auth: [{ username: "a", password: "é" }, { bearer: null }],
    });
    await basic.client.get("/", { signal });
    expect(basic.requests[0].headers.authorization).toBe("Basic YTrDqQ==");
  });

  test("none follows a redirect or a next page to another origin, and nor does a body", async () => {
    const other = await serve(() => [200, [2]]);
    const { client } = await clientOf(
      ({ url }) =>
        url.startsWith("/list")
          ? [200, [1], { link: `<${other.endpoint}/2>; rel="next"` }]
          : [307, "", { location: other.endpoint }],
      secrets,
    );
    await client.get("/", { signal, headers: { "x-call": "hush5" } });
    expect(await Array.fromAsync(client.list("/list", { signal }))).toEqual([1, 2]);
    await expect(client.post("/", { body: "hush6", signal })).rejects.toThrow("leads to");
    expect(other.lines()).toEqual(["GET /", "GET /2"]);
    expect(JSON.stringify(other.requests)).not.toContain("hush");
  });

  test("none reaches the log", async () => {
    const lines = [];
    const log = { enabled: () => true, debug: (...line) => lines.push(line) };
    const { client } = await clientOf(() => [200, { issued: "hush5" }], secrets);
    await client.post("/a?sig=hush6", {
      body: { name: "n", o: { clientSecret: "hush7" } },
      signal,
      log,
    });
    expect(lines).toMatchObject([
      [expect.stringMatching(/^POST .*\/a$/), { status: 200, body: { name: "n" } }],
    ]);
    expect(JSON.stringify(lines)).not.toContain("hush");
  });

  test("an OAuth token is shared, and renewed when it is refused or expires", async () => {
    let [issued, valid, lifetime] = [0, 1, 3600];
    const auth = { tokenUrl: "/token", clientId: "id", clientSecret: "s", scopes: ["a", "b"] };
    const { client, requests } = await clientOf(
      ({ url, headers }) => {
        if (url === "/token") return [200, { access_token: `t${++issued}`, expires_in: lifetime }];
        return headers.authorization === `Bearer t${valid}` ? ok() : [401];
      },
      { auth, concurrency: 1 },
    );
    const three = () => Promise.all([1, 2, 3].map(() => client.post("/", { signal })));
    await three();
    expect(requests[0]).toMatchObject({
      text: "grant_type=client_credentials&scope=a+b",
      headers: { authorization: "Basic aWQ6cw==" },
    });
    valid = 2;
    await three();
    expect(issued).toBe(2);
    [valid, lifetime] = [3, 0];
    await client.get("/", { signal });
    [valid, requests.length] = [4, 0];
    await client.get("/", { signal });
    expect(requests.map(({ url }) => url)).toEqual(["/token", "/"]);
    valid = 0;
    await expect(client.get("/", { signal })).rejects.toThrow("status 401");
  });
});

describe("paging", () => {
  const all = [1, 2, 3, 4, 5];
  function pages({ url, text }) {
    const query = text
      ? JSON.parse(text)
      : Object.fromEntries(new URL(url, "http://x").searchParams);
    const from = Number(query.from ?? ((query.page ?? 1) - 1) * 2);
    const next = from + 2 < all.length ? from + 2 : null;
    const link = next ? `</p,q>; rel="prev", <?from=${next}>; rel="next"` : "";
    return [
      200,
      { data: all.slice(from, from + 2), next, url: next && `/?from=${next}` },
      { link },
    ];
  }

  test.each([
    { paging: { by: "link" } },
    { paging: { by: "url", next: "url" } },
    { paging: { by: "cursor", param: "from", next: "next" } },
    { paging: { by: "page", param: "page" } },
    { paging: { by: "offset", param: "from" } },
    { paging: { by: "offset", param: "from" }, method: "POST", body: {} },
  ])("by $paging.by", async (options) => {
    const { client } = await clientOf(pages);
    expect(await Array.fromAsync(client.list("/", { items: "data", ...options, signal }))).toEqual(
      all,
    );
  });

  test("a page is fetched only when it is wanted", async () => {
    const { client, requests } = await clientOf(pages);
    for await (const item of client.list("/", { items: "data", signal })) if (item === 2) break;
    expect(requests).toHaveLength(1);
  });

  test("an API that ignores the parameter does not go on for ever", async () => {
    const { client } = await clientOf(() => [200, { data: [1], next: "c" }]);
    const list = (paging, items = "data") =>
      Array.fromAsync(client.list("/", { items, paging, signal }));
    expect(await list({ by: "page", param: "p" })).toEqual([1]);
    await expect(list({ by: "cursor", param: "p", next: "next" })).rejects.toThrow("circle");
    await expect(list(undefined, "rows")).rejects.toThrow("is not a list");
  });
});
