import fc from "fast-check";
import { RUN_COUNT } from "./runCount";

fc.configureGlobal({ seed: RUN_COUNT, numRuns: RUN_COUNT });
