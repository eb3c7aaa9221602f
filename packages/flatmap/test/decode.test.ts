test.each([[null], ["text"], [[]]])("%j is refused as no flatmap", (attributes) => {
  expect(() => decodeFlatmap(attributes as never, { kind: "object", attributes: {} })).toThrow(
    "an object of strings",
  );
});
