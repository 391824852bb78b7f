// npm run bench runs every section. Arguments select sections, and "quick" shrinks the samples:
//   npm run bench -- coach strength quick

import { validateEnum } from "../../../src/util/validation";
import { benchmarkCalibration } from "./calibration";
import { benchmarkCoach } from "./coach";
import { benchmarkConcentration } from "./concentration";
import { benchmarkExplanations } from "./explanations";
import { benchmarkGrades } from "./grades";
import { benchmarkKozelSpeed } from "./kozelSpeed";
import { benchmarkSavedGames } from "./savedGames";
import { benchmarkStartUp } from "./startUp";
import { benchmarkStrength } from "./strength";

const SECTIONS = {
  calibration: benchmarkCalibration,
  start: benchmarkStartUp,
  saves: benchmarkSavedGames,
  concentration: benchmarkConcentration,
  classes: benchmarkKozelSpeed,
  coach: benchmarkCoach,
  grades: benchmarkGrades,
  explanations: benchmarkExplanations,
  strength: benchmarkStrength,
};

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== "quick");
/** The fraction of each sample to run. */
const scale = args.includes("quick") ? 0.01 : 1;

for (const name of names) validateEnum("a section", name, Object.keys(SECTIONS));
for (const [name, runSection] of Object.entries(SECTIONS))
  if (names.length === 0 || names.includes(name)) runSection(scale);
