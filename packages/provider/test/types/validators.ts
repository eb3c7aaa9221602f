import { defineProvider, type Shape, s, v } from "../../src/index.ts";

const maybe = s.string().optional();
const schema = { a: maybe, b: maybe, id: s.string().computed(), tls: s.object({ key: maybe }) };
const provider = defineProvider({ name: "p" });
const read = () => ({ id: "" });

s.object(schema).validate(v.exactlyOneOf(["a", "b"]), v.requiredWith("a", ["tls.key"]));
// error: "bb"
s.object(schema).validate(v.conflictsWith("a", ["bb"]));
// error: "id"
s.object(schema).validate(v.atLeastOneOf(["a", "id"]));
s.object(schema as Shape).validate(v.atLeastOneOf(["any", "name"]));

provider.dataSource("one", { schema, read, validate: v.exactlyOneOf(["a", "tls.key"]) });
provider.dataSource("many", {
  schema,
  read,
  validate: [v.exactlyOneOf(["a", "b"]), ({ a }) => (a === "" ? "is empty" : undefined)],
});
// error: "tls.kye"
provider.dataSource("wrong", { schema, read, validate: v.exactlyOneOf(["a", "tls.kye"]) });

s.enum(["a"]).validate(v.length({ max: 1 }), v.anyOf([v.ip(), v.cidr()]), v.noneOf(["b"]));
s.bigint().validate(v.range({ min: 0 }), v.oneOf([1, 2]), v.multipleOf(2));
s.decimal().validate(v.range({ below: 10n }));
s.list(s.object(schema)).validate(v.unique());
s.map(s.int()).validate(v.keys(v.uuid()));
// error: Check<string>
s.int().validate(v.length({ max: 1 }));
// error: Check<AnyNumber>
s.string().validate(v.range({ max: 1 }));
// error: is not assignable
s.string().validate(v.oneOf([1]));
// error: MapValidator
s.string().validate(v.keys(v.uuid()));
