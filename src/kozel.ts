#!/usr/bin/env node
import { runProgram } from "./console/program";
import { OPTIONS } from "./kozel/cli/config";
import { main } from "./kozel/cli/program";

runProgram({ name: "kozel", title: "Kozel", options: OPTIONS, example: "--level casual --review" }, main);
