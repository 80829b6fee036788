// The npm package, installed from its file, against the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import {
  copied,
  corpusFiles,
  edit,
  inScratch,
  native,
  projects,
  root,
  run,
  runAndTake,
  written,
} from "./inputs.ts";

const prefix = inScratch("npm");
execFileSync("npm", [
  "install",
  "--global",
  "--offline",
  "--prefix",
  prefix,
  join(root, "build/web/tilecost.tgz"),
]);
const packaged = join(prefix, "bin/tilecost");
const frame = copied("corpus/frames/deferred.json", "遅延 描画.json");

/** Returns the exit status. */
function expectSame(words: string[], outputs: string[] = []): number | null {
  const whole = [...words, ...outputs.map((name) => `--output=${name}`)];
  const [outcome, ...files] = runAndTake(packaged, whole, outputs);
  const [wanted, ...wantedFiles] = runAndTake(native, whole, outputs);
  assert.deepEqual(outcome, wanted, whole.join(" "));
  for (const [index, file] of files.entries()) {
    const other = wantedFiles[index];
    assert.ok(file && other ? file.equals(other) : file === other, `${outputs[index]} of ${words.join(" ")}`);
  }
  return outcome.status;
}

/** "$0" is the program. */
function expectSameInShell(line: string, status: number): void {
  const outcome = run("bash", ["-o", "pipefail", "-c", line, packaged]);
  assert.deepEqual(outcome, run("bash", ["-o", "pipefail", "-c", line, native]), line);
  assert.equal(outcome.status, status, line);
}

const reports = ["r.json", "r.html", "r.xlsx", "r.csv", "r.md"];

test("every report on the corpus is the native one", () => {
  for (const name of corpusFiles())
    assert.equal(expectSame(["analyze", name, "--device=mali-g78"], reports), 0);
});

test("every report on the projects is the native one, and so is every refusal", () => {
  for (const name of projects()) {
    expectSame(["analyze", name], reports);
    expectSame(["sweep", name], ["r.json"]);
  }
});

test("the other commands give the native results", () => {
  const project = copied("corpus/project", "game");
  const table = join(root, "corpus/calibration/mali-g76/counters.csv");
  assert.equal(expectSame(["settings", project], ["r.json"]), 0);
  assert.equal(expectSame(["advise", project, "--quality=High", "--fit=90 MB"], ["r.json", "r.patch"]), 0);
  assert.equal(expectSame(["diff", frame, project], ["r.json", "r.xlsx"]), 0);
  assert.equal(expectSame(["import", frame], ["r.json"]), 0);
  assert.equal(expectSame(["calibrate", table, "--device=mali-g76"]), 0);
  assert.equal(expectSame(["devices"]), 0);
  // Sizes beyond 32 bits.
  assert.equal(expectSame(["analyze", frame, "--resolution=32768x32768", "--fps=1000"], reports), 0);
});

test("the gate passes, fails and refuses with 0, 1 and 2", () => {
  const cwd = inScratch(copied("corpus/project", "gated"));
  for (const words of [["--init", "."], []]) {
    assert.equal(run(packaged, ["check", ...words], { cwd }).status, 0);
  }
  const check = ["check", "--budget=gated/tilecost.json"];
  edit("gated/Assets/Settings/High.asset", /m_RenderScale: .*/, "m_RenderScale: 2");
  assert.equal(expectSame(check, ["r.sarif", "r.xml", "r.md"]), 1);
  const env = { ...process.env, GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: inScratch("summary.md") };
  assert.match(run(packaged, check, { env }).out, /^::error /m);
  assert.ok(fs.statSync(inScratch("summary.md")).size > 0);
  written("gated/tilecost.json", "{");
  assert.equal(expectSame(check), 2);
});

test("a budget's glob finds its frames", () => {
  copied("corpus/frames", "globbed");
  const init = ["check", "--init", "globbed/lesson-*.json", "--budget=glob.json"];
  const files = ["glob.json", "glob.baseline.json"];
  const made = runAndTake(packaged, init, files);
  assert.equal(made[0].status, 0);
  assert.deepEqual(made, runAndTake(native, init, files));
});

test("streams behave as the native program's do", () => {
  copied("corpus/captures/vkcube.renderdoc.xml.gz");
  expectSameInShell(`"$0" analyze - < vkcube.renderdoc.xml.gz`, 0);
  expectSameInShell(`(sleep 1; cat "${frame}") | "$0" analyze - --format json | (sleep 1; cat)`, 0);
  expectSameInShell(`"$0" analyze <(cat "${frame}")`, 0);
  expectSameInShell(`"$0" import "${frame}" -o /dev/stdout | cat`, 0);
  expectSameInShell(`"$0" analyze "${frame}" > /dev/full`, 2);
  expectSameInShell(`"$0" analyze - < /dev/null`, 2);
  expectSameInShell(`"$0" analyze missing.json`, 2);
});

test("files are replaced whole or not at all", () => {
  const kept = written("out/kept.json", "old");
  assert.equal(run(packaged, ["analyze", frame, "-o", kept, "-o", "out/absent/r.html"]).status, 2);
  assert.equal(fs.readFileSync(inScratch(kept), "utf8"), "old");
  assert.equal(expectSame(["analyze", frame, "-o", `./${frame}`]), 2);

  fs.chmodSync(inScratch(kept), 0o600);
  fs.symlinkSync("kept.json", inScratch("out/link.json"));
  assert.equal(run(packaged, ["analyze", frame, "-o", "out/link.json"]).status, 0);
  assert.match(fs.readFileSync(inScratch(kept), "utf8"), /total_bytes/);
  assert.equal(fs.statSync(inScratch(kept)).mode & 0o777, 0o600);
  assert.deepEqual(fs.readdirSync(inScratch("out")), ["kept.json", "link.json"]);
});

test("a capture's converter is started", () => {
  written("text.xml", gunzipSync(fs.readFileSync(join(root, "corpus/captures/vkcube.renderdoc.xml.gz"))));
  written("cube.rdc", "RDOC");
  fs.chmodSync(inScratch(written("bin/renderdoccmd", '#!/bin/sh\ncp text.xml "$5"\n')), 0o755);
  expectSameInShell(`PATH="$PWD/bin:$PATH" "$0" analyze cube.rdc`, 0);
});
