import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { testProvider } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { sample } from "../src/provider.ts";
import { restObject } from "../src/rest-object.ts";

/** An API with one object, 7. `habits` gives the reply to a method, as [status, body, headers]. */
async function apiWith(habits) {
  const requests = [];
  let stored = {};
  const server = createServer(async (request, response) => {
    const sent = await text(request);
    if (sent) stored = JSON.parse(sent);
    requests.push(`${request.method} ${request.url}`);
    const object = { ...stored, id: 7 };
    const [status, body, headers] = habits[request.method]?.(object, request.url) ?? [200, object];
    response.writeHead(status, headers).end(typeof body === "object" ? JSON.stringify(body) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const config = { endpoint: `http://127.0.0.1:${server.address().port}` };
  const thing = (await testProvider(sample, [restObject], { config })).resource(restObject);
  return { thing, requests };
}

const config = (body, path = "/things") => ({ path, body });

test.each([
  { name: "a POST that gives a Location", POST: () => [201, "", { location: "/things/7" }] },
  { name: "a POST that gives the id alone", POST: () => [201, { id: 7 }] },
  { name: "a POST that gives nothing for our own id", POST: () => [204], own: { id: 7 } },
  { name: "a PUT that gives nothing", PUT: () => [204] },
  { name: "a PUT that gives plain text", PUT: () => [200, "OK"] },
  { name: "a PUT that gives a part", PUT: () => [200, { id: 7, updated: true }] },
])("after $name, output is the whole object", async ({ own, ...habits }) => {
  const { thing } = await apiWith(habits);
  for (const n of [1, 2]) {
    const state = await thing.apply(config({ ...own, n }), { converges: false });
    expect([state.id, state.output]).toEqual(["7", { id: 7, n }]);
  }
});

test("an id keeps every digit", async () => {
  const id = "123456789012345678901234567890";
  const { thing } = await apiWith({ POST: () => [201, `{"id":${id}}`] });
  expect((await thing.apply(config({}))).id).toBe(id);
});

test.each([
  { path: "/things/", url: "/things/7" },
  { path: "things", url: "/things/7" },
  { path: "/things?v=1&next=/a/", url: "/things/7?v=1&next=/a/" },
  { path: "/things/?v=1", url: "/things/7?v=1" },
  { path: "/", url: "/7" },
])("an object of $path is at $url, and imports from there", async ({ path, url }) => {
  const { thing, requests } = await apiWith({});
  await thing.apply(config({ n: 1 }, path));
  expect(requests.at(-1)).toBe(`GET ${url}`);
  await thing.import(url);
  expect((await thing.plan(config({ n: 1 }, path))).action).toBe("no-op");
});

test("a key that the API never returns is no drift, but one that it loses is", async () => {
  const hidden = { password: undefined };
  const reply = (object) => [200, { ...object, ...hidden }];
  const { thing } = await apiWith({ POST: reply, GET: reply });
  await thing.apply(config({ name: "a", password: "p" }));
  hidden.name = undefined;
  await thing.refresh();
  expect((await thing.refresh()).body).toEqual({ name: null, password: "p" });
});

test("decomposed accents are no drift", async () => {
  const { thing } = await apiWith({
    GET: (object) => [200, JSON.stringify(object).normalize("NFD")],
  });
  expect((await thing.apply(config({ é: "é" }))).body).toEqual({ é: "é" });
});

test("a body that is an array drifts where the API returns it bare", async () => {
  let stored = [1];
  const { thing } = await apiWith({ GET: () => [200, stored] });
  await thing.apply(config([1]));
  stored = [2];
  expect((await thing.refresh()).body).toEqual([2]);
});

test("an empty reply to GET is an error, and the object is saved", async () => {
  const { thing } = await apiWith({ GET: () => [204] });
  await expect(thing.apply(config({ n: 1 }))).rejects.toThrow(
    "The reply to GET /things/7 is empty",
  );
  expect(thing.state).toMatchObject({ id: "7", body: { n: 1 } });
});

test("an error page is shown as text, with the redirect that led to it", async () => {
  const page = "<html><style>p { color: red }</style><h1>Sign in</h1>\n<p>first.</p></html>";
  const { thing } = await apiWith({
    POST: () => [302, "", { location: "/login" }],
    GET: () => [401, page],
  });
  await expect(thing.apply(config({}))).rejects.toThrow(
    "POST /things, redirected to /login, failed with status 401: Sign in first.",
  );
});
