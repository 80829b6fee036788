// `bundle BUILD SOURCES` turns Emscripten's output in BUILD into tilecost.html and tilecost.tgz. ./build runs it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { build, type BuildOptions } from "esbuild";

const [out = "", sources = ""] = process.argv.slice(2);
const root = resolve("../..");
const version = /project\(tilecost VERSION (\S+)/.exec(text(join(root, "CMakeLists.txt")))?.[1] ?? "";
const largestApp = 6_000_000;

const examples = {
  project: "corpus/project",
  capture: "corpus/captures/deferred-shadows.renderdoc.xml.gz",
};

const licences = {
  "Boost.Program_options": "/usr/share/doc/libboost-program-options-dev/copyright",
  Eigen: "/usr/share/doc/libeigen3-dev/copyright",
  fmt: "/usr/share/doc/libfmt-dev/copyright",
  nlohmann_json: "/usr/share/doc/nlohmann-json3-dev/copyright",
  libxlsxwriter: join(sources, "libxlsxwriter/License.txt"),
  libyaml: join(sources, "libyaml/License"),
  pugixml: join(sources, "pugixml/LICENSE.md"),
  simdjson: join(sources, "simdjson/LICENSE"),
  utf8proc: join(sources, "utf8proc/LICENSE.md"),
  zlib: join(sources, "zlib/README"),
  Emscripten: join(execFileSync("em-config", ["EMSCRIPTEN_ROOT"]).toString().trim(), "LICENSE"),
  Preact: "node_modules/preact/LICENSE",
};
const notices = Object.entries(licences)
  .map(([name, file]) => `==== ${name} ====\n\n${text(file)}`)
  .join("\n");

function text(path: string): string {
  return fs.readFileSync(path, "utf8");
}

async function bundled(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["es2022", "safari16.4"],
    alias: { "tilecost-program": join(out, "tilecost.js"), "tilecost-engine": join(out, "tilecost_app.js") },
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

async function makePackage(): Promise<void> {
  const folder = join(out, "package");
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  const program = await bundled("cli/main.ts", { platform: "node", target: "node20", minify: false });
  fs.writeFileSync(join(folder, "tilecost.js"), `#!/usr/bin/env node\n${program}`, { mode: 0o755 });
  fs.copyFileSync(join(out, "tilecost.wasm"), join(folder, "tilecost.wasm"));
  fs.copyFileSync(join(root, "README.md"), join(folder, "README.md"));
  fs.cpSync(join(root, "docs"), join(folder, "docs"), { recursive: true });
  fs.cpSync(join(root, "corpus/schemas"), join(folder, "schemas"), { recursive: true });
  fs.writeFileSync(join(folder, "THIRD-PARTY.txt"), notices);
  const description = "A price and a cause for every byte that a frame moves between tile memory and DRAM";
  const manifest = {
    name: "tilecost",
    version,
    description,
    type: "commonjs",
    bin: { tilecost: "tilecost.js" },
    engines: { node: ">=20" },
  };
  fs.writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  execFileSync("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder });
  fs.renameSync(join(out, `tilecost-${version}.tgz`), join(out, "tilecost.tgz"));
}

/** Its files' bytes as Base64, by their paths from the example's own name down. */
function exampleFiles(example: string): Record<string, string> {
  const top = join(root, example);
  const below = fs.statSync(top).isFile() ? [""] : fs.readdirSync(top, { recursive: true, encoding: "utf8" });
  const files = below.map((path) => join(top, path)).filter((path) => fs.statSync(path).isFile());
  return Object.fromEntries(
    files.toSorted().map((path) => [relative(dirname(top), path), fs.readFileSync(path, "base64")]),
  );
}

function hashOf(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

/** The app shows the report page's grid in a frame, which inherits the app's policy. */
function gridScripts(): string[] {
  const page = join(out, "grid.html");
  const frame = join(root, "corpus/frames/forward-direct.json");
  execFileSync(process.execPath, [join(out, "package/tilecost.js"), "analyze", frame, "-o", page]);
  return [...text(page).matchAll(/<script>(.*?)<\/script>/gs)].map((match) => match[1] ?? "");
}

function packed(content: string | Buffer): string {
  return gzipSync(content, { level: 9 }).toString("base64");
}

async function makeApp(): Promise<void> {
  const worker = await bundled("worker/main.ts");
  const define = { WORKER_SOURCE: JSON.stringify(worker), VERSION: JSON.stringify(version) };
  const script = await bundled("app/main.tsx", { define });
  const blanks: Record<string, string> = {
    hashes: [script, ...gridScripts()].map(hashOf).join(" "),
    style: await bundled("app/style/app.css"),
    engine: packed(fs.readFileSync(join(out, "tilecost_app.wasm"))),
    examples: packed(
      JSON.stringify({ project: exampleFiles(examples.project), capture: exampleFiles(examples.capture) }),
    ),
    licences: packed(notices),
    script,
  };
  const page = text("app/tilecost.html").replace(/@(\w+)@/g, (_, name: string) => blanks[name] ?? "");
  fs.writeFileSync(join(out, "tilecost.html"), page);
  // An unoptimized build, for development, is larger.
  if (Buffer.byteLength(page) > largestApp) console.warn(`tilecost.html is over ${largestApp} bytes.`);
}

await makePackage();
await makeApp();
