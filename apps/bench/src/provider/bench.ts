import { serveEchoes } from "./echo.ts";
import { documentSchema, firewallSchema, nestedSchema } from "./schemas.ts";

await serveEchoes("bench", {
  firewall: () => firewallSchema(),
  nested: nestedSchema,
  document: documentSchema,
});
