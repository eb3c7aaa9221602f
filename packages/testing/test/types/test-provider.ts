import { type Definition, type Provider, s, unknown } from "@planwright/provider";
import { testProvider } from "../../src/index.ts";
import { book, books, definitions, dust, loan, shelf, total } from "../fixtures/shelf.ts";

const running = await testProvider(shelf, definitions, { config: { folder: unknown() } });
// @ts-expect-error: a misspelt argument
await testProvider(shelf, definitions, { config: { fodler: "." } });
// @ts-expect-error: a wrong type
await testProvider(shelf, definitions, { config: { folder: 1 } });
await testProvider(shelf as Provider, definitions, { config: { anything: 1 } });

(await running.call(total, { start: 1n, pages: [2] })) satisfies bigint;
// @ts-expect-error: a wrong argument
await running.call(total, { start: 1n, pages: ["2"] });
await running.call(total as Definition, { anything: 1 });

(await running.open(loan, { reader: "a" })).result.card satisfies string;
// @ts-expect-error: a missing argument
await running.open(loan, {});

const [found] = await running.list(books, { prefix: "a" });
found?.identity.title satisfies string | undefined;
found?.state?.shelved satisfies string | undefined;

// @ts-expect-error: a wrong element
await running.invoke(dust, { rooms: [1] });

running.resource(book).identity?.title satisfies string | undefined;
await running.resource(book).import({ identity: { title: "a" } });
// @ts-expect-error: not in the identity
await running.resource(book).import({ identity: { author: "a" } });

const name = s.string().formerly("title");
const renamed = running.resource(
  shelf.resource("renamed", {
    schema: { name, size: s.int(), parts: s.list(s.object({ name })).optional() },
    create: ({ planned }) => planned,
    read: ({ state }) => state,
    delete() {},
  }),
);
await renamed.plan({ title: "a", size: 1, parts: [{ title: "b" }, { name: "c" }] });
// @ts-expect-error: a wrong type under the old name
await renamed.plan({ title: 1, size: 1 });
// @ts-expect-error: the other arguments are still required
await renamed.plan({ name: "a" });
