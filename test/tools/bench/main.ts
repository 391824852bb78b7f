// npm run bench, or npm run bench -- quick

import { benchmarkCalibration } from "./calibration";
import { benchmarkCoach } from "./coach";
import { benchmarkConcentration } from "./concentration";
import { benchmarkKozelSpeed } from "./kozelSpeed";
import { benchmarkSavedGames } from "./savedGames";
import { benchmarkStartUp } from "./startUp";
import { benchmarkStrength } from "./strength";

/** The fraction of each sample to run. */
const scale = process.argv[2] === "quick" ? 0.01 : 1;

benchmarkCalibration(scale);
benchmarkStartUp(scale);
benchmarkSavedGames(scale);
benchmarkConcentration(scale);
benchmarkKozelSpeed(scale);
benchmarkCoach(scale);
benchmarkStrength(scale);
