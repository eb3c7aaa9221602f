import { serveEchoes } from "./echo.ts";
import { flatSchema } from "./schemas.ts";

const types = Array.from({ length: 1000 }, (_, index) => [`flat_${index}`, flatSchema]);

await serveEchoes("many", Object.fromEntries(types));
