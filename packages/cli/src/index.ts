export type { ProviderSettings } from "./project/settings.ts";
