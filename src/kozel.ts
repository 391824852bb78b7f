#!/usr/bin/env node
import "./console/checkNodeVersion";
import { runProgram } from "./console/program";
import { main } from "./kozel/cli/program";
import { OPTIONS } from "./kozel/config";

runProgram({ name: "kozel", title: "Kozel", options: OPTIONS, example: "--level casual --review" }, main);
