import { rmSync } from "node:fs";

export default function removeDataHome(): void {
  rmSync(process.env.TEST_DATA_HOME as string, { recursive: true });
}
