// The npm package's program: the whole command line, on the real disk and the real streams.
import { spawnSync } from "node:child_process";
import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { isatty } from "node:tty";

import createProgram, { type NodeFileSystem } from "tilecost-program";

const couldNotRun = 2;
const notStarted = -1;
const killedBySignal = 128;
/** In Emscripten's numbering, which is not the system's. */
const tryAgain = 6;

/** Runs a capture's converter: `run_program` in C++ says how. */
function runProgram(words: string, logPath: string): number {
  const [program = "", ...rest] = words.split("\0");
  const log = openSync(logPath, "w");
  const { status, signal } = spawnSync(program, rest, { stdio: ["ignore", log, log] });
  closeSync(log);
  return status ?? (signal ? killedBySignal + constants.signals[signal] : notStarted);
}

/** A parent may hand down a pipe that does not block, and C's streams take "try again" for a failure. */
function waiting<Args extends unknown[]>(transfer: (...args: Args) => number): (...args: Args) => number {
  const never = new Int32Array(new SharedArrayBuffer(4));
  return (...args) => {
    for (;;) {
      try {
        return transfer(...args);
      } catch (error) {
        if ((error as { errno?: number }).errno !== tryAgain) throw error;
        Atomics.wait(never, 0, 0, 1);
      }
    }
  };
}

/** Emscripten takes every standard stream for a terminal, and every named file for one that can seek. */
function useRealStreams(files: NodeFileSystem): void {
  for (const number of [0, 1, 2]) files.getStream(number).tty = isatty(number);
  const open = files.open;
  files.open = (...args) => {
    const stream = open(...args);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
  files.read = waiting(files.read);
  files.write = waiting(files.write);
}

async function main(): Promise<void> {
  const code = new WebAssembly.Module(readFileSync(join(__dirname, "tilecost.wasm")));
  const program = await createProgram({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(code, imports)),
    preRun: [({ ENV }) => Object.assign(ENV, process.env, { TMPDIR: tmpdir() })],
  });
  program.runProgram = runProgram;
  useRealStreams(program.FS);
  process.exitCode = program.callMain(process.argv.slice(2));
}

// Node's own status for an error is 1, which here would mean "over budget".
main().catch((error: unknown) => {
  console.error(`tilecost: Internal error: ${String(error)}`);
  console.error("  This is a fault in tilecost. Please report it, with the input.");
  process.exitCode = couldNotRun;
});
