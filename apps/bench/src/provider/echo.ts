import { defineProvider, type Schema, serve } from "@planwright/provider";

/** Serves resources with no API behind them, so that only the SDK is measured. */
export function serveEchoes(name: string, schemas: Record<string, () => Schema>) {
  const provider = defineProvider({ name });
  const resources = Object.entries(schemas).map(([type, schema]) =>
    provider.resource(type, {
      schema,
      create: ({ planned }) => ({ ...planned, id: "id" }),
      read: ({ state }) => state,
      update: ({ planned }) => planned,
      delete: () => {},
    }),
  );
  return serve(provider, resources);
}
