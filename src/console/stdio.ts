// Synchronous line input and output. Off a terminal it uses file descriptors, because process.stdout loses
// output and does not detect a closed pipe in a program that never yields.

import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { Refusal } from "../util/errors";

const MAX_LINE_BYTES = 4096;
/** A longer line is assumed to be endless, and counts as the end of the input. */
const MAX_DISCARDED_BYTES = 2 ** 28;
const RETRY_DELAY_MS = 5;
const EXIT_IO_ERROR = 74;
const EXIT_BROKEN_PIPE = 141;

/** Undefined is the end of the input, and an invalid line is a Refusal. */
type Line = string | Refusal | undefined;

const TOO_LONG = new Refusal(`that line is longer than the limit of ${MAX_LINE_BYTES} bytes`);

/** node:tty is slow to load, and a pipe or a file does not need it. */
export const loadTty = (): typeof import("node:tty") => require("node:tty");

function isTty(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice() && loadTty().isatty(descriptor);
}

const ttyDescriptors = [0, 1, 2].filter(isTty);
export const isStdoutTty: boolean = ttyDescriptors.includes(1);
export const isInteractive: boolean = isStdoutTty && ttyDescriptors.includes(0);

export function isTerminalClosed(): boolean {
  return !ttyDescriptors.every(isTty);
}

/** A descriptor may be non-blocking. Any other error is returned. */
function retryOnEagain(operation: () => number): number | NodeJS.ErrnoException {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return error as NodeJS.ErrnoException;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_DELAY_MS);
    }
  }
}

function exitWithIoError(message: string): never {
  writeText(`${message}\n`, 2);
  process.exit(EXIT_IO_ERROR);
}

export function writeText(text: string, descriptor: 1 | 2 = 1): void {
  if (ttyDescriptors.includes(descriptor)) {
    // Only the stream writes ♣ correctly to a Windows console. The next read detects a closed terminal.
    const stream = descriptor === 1 ? process.stdout : process.stderr;
    if (stream.listenerCount("error") === 0) stream.on("error", () => {});
    return void stream.write(text);
  }
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length;) {
    const result = retryOnEagain(() => writeSync(descriptor, bytes, offset));
    if (typeof result === "number") offset += result;
    else if (descriptor === 2) return;
    else if (result.code === "EPIPE" || result.code === "ECONNRESET") process.exit(EXIT_BROKEN_PIPE);
    else exitWithIoError(`The output cannot be written: ${result.message}`);
  }
}

const chunk = Buffer.alloc(65536);
/** One character per byte, so that lines can be split and measured before they are decoded. */
let inputBuffer = "";
let pendingCarriageReturn = false;
let isInLongLine = false;
let isEof = false;

function fillBuffer(): boolean {
  const result = retryOnEagain(() => readSync(0, chunk));
  if (typeof result !== "number" && !isTerminalClosed())
    exitWithIoError(`The input cannot be read: ${result.message}`);
  isEof = typeof result !== "number" || result === 0;
  if (!isEof) inputBuffer += chunk.toString("latin1", 0, result as number);
  return !isEof;
}

/** Reads until the buffer has a line ending, and returns its index, or -1 at a long line or the end of input. */
function findLineEnding(): number {
  for (;;) {
    // The LF of a CRLF may arrive after its line has been returned.
    if (pendingCarriageReturn && inputBuffer !== "") {
      inputBuffer = inputBuffer.replace(/^\n/, "");
      pendingCarriageReturn = false;
    }
    const index = inputBuffer.search(/[\r\n]/);
    if (index >= 0 || inputBuffer.length > MAX_LINE_BYTES || isEof || !fillBuffer()) return index;
  }
}

/** Returns the bytes up to the next LF, CRLF or CR, or a prefix of over MAX_LINE_BYTES of a longer line. */
function consumeLine(): string | undefined {
  const endIndex = findLineEnding();
  if (endIndex < 0) {
    const remainder = inputBuffer;
    inputBuffer = "";
    isInLongLine = remainder.length > MAX_LINE_BYTES;
    return remainder || undefined;
  }
  const line = inputBuffer.slice(0, endIndex);
  pendingCarriageReturn = inputBuffer[endIndex] === "\r";
  inputBuffer = inputBuffer.slice(endIndex + 1);
  isInLongLine = false;
  return line;
}

function readFromDescriptor(): Line {
  for (let discardedCount = 0; isInLongLine; discardedCount += consumeLine()?.length ?? 0)
    if (discardedCount > MAX_DISCARDED_BYTES) return undefined;
  const bytes = consumeLine();
  return bytes && (bytes.length > MAX_LINE_BYTES ? TOO_LONG : Buffer.from(bytes, "latin1").toString());
}

function readFromTerminal(): Line {
  if (isEof) return undefined;
  // Loaded after the first prompt is printed, and never for a pipe.
  const readlineSync = require("readline-sync") as typeof import("readline-sync");
  let answer: string;
  try {
    answer = readlineSync.question("", { history: false, bufferSize: 2 * MAX_LINE_BYTES });
  } catch {
    return undefined;
  }
  // Only the raw input distinguishes Ctrl-D (Ctrl-Z on Windows) from Enter. The fallback reader leaves it empty.
  const rawInput = readlineSync.getRawInput() || answer;
  isEof = rawInput.endsWith("\0") || rawInput.startsWith("\x1a");
  const line = rawInput.replace(/^\x1a.*|\r?\n$|\0$/s, "");
  if (isEof && line === "") return undefined;
  if (isEof) writeText("\n");
  return Buffer.byteLength(line) > MAX_LINE_BYTES ? TOO_LONG : line;
}

/** readline-sync reads the controlling terminal, which a process need not have. */
function hasControllingTerminal(): boolean {
  return process.platform === "win32" || retryOnEagain(() => (closeSync(openSync("/dev/tty", "r")), 0)) === 0;
}

export function readLine(): Line {
  if (isTerminalClosed()) return undefined;
  return isInteractive && hasControllingTerminal() ? readFromTerminal() : readFromDescriptor();
}

/** Node aborts if it cannot restore a closed terminal's settings at exit, but it skips a closed descriptor. */
export function installExitHandler(): void {
  process.on("exit", () => ttyDescriptors.forEach((fd) => isTty(fd) || closeSync(fd)));
}
