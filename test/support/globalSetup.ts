import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function createDataHome(): void {
  process.env.TEST_DATA_HOME = mkdtempSync(join(tmpdir(), "card-games-"));
}
