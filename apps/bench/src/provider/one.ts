import { serveEchoes } from "./echo.ts";
import { flatSchema } from "./schemas.ts";

await serveEchoes("one", { flat_0: flatSchema });
