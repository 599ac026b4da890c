import { join } from "node:path";

export default {
  resolve: { alias: { frame: join(import.meta.dirname, "src/frame/index.ts") } },
  test: { environment: "happy-dom", include: ["src/**/*.test.ts"], testTimeout: 60_000 },
};
