// Real use of the app. Its figures and downloads are held against the native program's.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import type { BrowserContextOptions } from "playwright-core";

import { App, appFile, launch } from "./browser.ts";
import {
  copied,
  corpusFiles,
  edit,
  inScratch,
  native,
  projects,
  run,
  runAndTake,
  written,
} from "./inputs.ts";

const browser = launch();
after(async () => (await browser).close());

function inApp(story: string, use: (app: App) => Promise<void>, options?: BrowserContextOptions): void {
  test(story, async () => {
    const app = await App.start(await browser, options);
    await use(app);
    assert.deepEqual(app.faults, []);
    await app.page.close();
  });
}

function nativeTotal(...words: string[]): string {
  const { out, err } = run(native, ["analyze", ...words]);
  const total = /([\d.,]+ .?B)\s+a\s+frame\s+between/.exec(out)?.[1];
  assert.ok(total, out + err);
  return total;
}

async function expectNativeFile(app: App, item: string, words: string[]): Promise<void> {
  for (const [name, bytes] of await app.save(item)) {
    const [, wanted] = runAndTake(native, [...words, `--output=${name}`], [name]);
    assert.ok(wanted?.equals(bytes), `${name} differs`);
  }
}

const allProjects = projects();
const frame = copied("corpus/frames/deferred.json");

test("the app is at most 6 MB", () => assert.ok(fs.statSync(appFile).size <= 6_000_000));

inApp("from a project's overview to a what-if, its passes and its downloads", async (app) => {
  const { page } = app;
  const name = allProjects.includes("north-star") ? "north-star" : "example";
  await app.choose("Choose a folder", name);
  await page.locator("select[name=device]").selectOption("mali-g78");
  await app.settled();
  const cell = page.locator(".matrix button").last();
  const price = await cell.locator("b").innerText();
  await cell.click();
  assert.ok(price.endsWith(await app.total()));
  const own = await app.total();
  const scene = await page.locator(".pickers select[name=scene] option:checked").innerText();
  const quality = await page.locator(".pickers select[name=quality] option:checked").innerText();
  const words = [name, "--device=mali-g78", `--scene=${scene}`, `--quality=${quality}`];
  assert.equal(own, nativeTotal(...words));

  // The price that a control promises is the change that follows.
  const offer = page.locator(".setting", { hasText: "Render Scale" }).locator(".prices button").first();
  await page.locator('.inspector[aria-busy="false"]').waitFor();
  const [scale = "", ...promised] = (await offer.innerText()).split(" ");
  await offer.click();
  words.push(`--set=render-scale=${scale}`);
  assert.equal(await app.total(), nativeTotal(...words));
  assert.equal(await app.text(".total .own .change"), promised.join(" "));
  assert.equal(await app.text(".total .own small"), `from ${own}`);

  await page.locator(".feature summary").first().click();
  assert.match(await page.locator(".transfer").first().innerText(), /because[^]*\d+x\d+ x .* = [\d.]+ MB/);
  await app.click("Passes");
  const grid = page.frameLocator("iframe");
  await grid.locator(".cell.paid").first().click();
  assert.match(await grid.locator("#details").innerText(), /\d+ × \d+[^]*because/);

  await app.menu("Save");
  await app.click("Copy the command line");
  await page.locator(".said").waitFor();
  const command = (await app.text(".said span")).split("\n").at(-1) ?? "";
  const saved = [...(await app.save("JSON")).values()].join("");
  assert.equal(
    run("bash", ["-c", `${command.replace("tilecost", '"$0"')} --format json`, native]).out,
    saved,
  );
  for (const [item, ending] of [
    ["Workbook", "xlsx"],
    ["Report page", "html"],
  ] as const) {
    const [bytes] = (await app.save(item)).values();
    run("bash", ["-c", `${command.replace("tilecost", '"$0"')} -o r.${ending}`, native]);
    assert.ok(bytes?.equals(fs.readFileSync(inScratch(`r.${ending}`))), `${item} differs`);
  }

  await app.click("Undo Render Scale");
  assert.equal(await app.total(), own);
});

inApp("a budget gives plans, and a plan's patch gives its total", async (app) => {
  const { page } = app;
  const name = copied("corpus/project", "to fit");
  await app.drop(name);
  await page.locator("select[name=quality]").selectOption({ label: "High" });
  const limit = Math.floor(parseFloat(await app.total()) * 0.6);
  await app.click("Fit a budget");
  await page.getByLabel("Budget", { exact: true }).fill("lots");
  await app.click("Find plans");
  assert.match(await app.text(".panel .problem"), /lots/);
  await page.getByLabel("Budget", { exact: true }).fill(String(limit));
  await app.click("Find plans");
  await app.click("Apply");
  const total = await app.total();
  assert.ok(parseFloat(total) <= limit);
  assert.ok((await app.text(".plans article:first-child h2")).includes(total));

  const [input] = (await app.save("Patch")).values();
  assert.equal(run("patch", ["-p1"], { cwd: inScratch(name), input }).status, 0);
  assert.equal(nativeTotal(name, "--quality=High"), total);
});

inApp("the saved budget is the program's, and guards the project", async (app) => {
  const name = copied("corpus/project", "guarded");
  await app.drop(name);
  const saved = await app.save("Budget and baseline", 2);
  const cwd = inScratch(name);
  assert.equal(run(native, ["check", "--init", "."], { cwd }).status, 0);
  for (const [file, bytes] of saved)
    assert.equal(String(bytes), fs.readFileSync(inScratch(name, file), "utf8"));

  edit(`${name}/Assets/Settings/High.asset`, /m_RenderScale: .*/, "m_RenderScale: 2");
  await app.drop(name);
  // Saving another budget leaves the project's own to be checked.
  await app.save("Budget and baseline", 2);
  await app.click("Budget check");
  assert.match(await app.text(".panel"), /Render Scale/);
  assert.equal(await app.page.locator(".headline.bad").count(), 1);
});

inApp("every report on the corpus and the projects is the native one", async (app) => {
  for (const name of [...corpusFiles(), ...allProjects]) {
    await app.drop(name);
    if (run(native, ["analyze", name]).status === 0) {
      await expectNativeFile(app, "JSON", ["analyze", name]);
    } else {
      // A project opens on its overview.
      const cause = /^tilecost: (.+)/.exec(run(native, ["sweep", name]).err)?.[1];
      const shown = await app.text(".problem");
      assert.ok(cause && shown.includes(cause), `${name}: ${shown}`);
    }
  }
});

inApp("the starting points open, also by keyboard", async (app) => {
  await app.page.keyboard.press("Tab");
  await app.page.keyboard.press("Tab");
  await app.page.keyboard.press("Tab");
  await app.page.keyboard.press("Enter");
  await app.page.locator(".matrix").waitFor();
  assert.equal(await app.total(), nativeTotal("example"));
  await app.page.getByLabel("Render Scale slider").press("PageDown");
  assert.notEqual(await app.total(), nativeTotal("example"));

  await app.menu("Open");
  await app.startFrom("Example capture");
  const capture = copied("corpus/captures/deferred-shadows.renderdoc.xml.gz");
  assert.equal(await app.total(), nativeTotal(capture));
  await expectNativeFile(app, "Workbook", ["analyze", capture]);
  for (const tab of ["Advice", "Full report"]) {
    await app.click(tab);
    assert.notEqual(await app.text(".headline"), "");
  }

  await app.menu("Open");
  await app.startFrom("Blank settings");
  await app.page.getByLabel("Render Scale", { exact: true }).fill("0.5");
  await app.page.keyboard.press("Enter");
  const total = await app.total();
  for (const [name, bytes] of await app.save("Settings file"))
    assert.equal(nativeTotal(written(name, bytes)), total);
});

inApp("two files are compared, and two folders of one name", async (app) => {
  const other = copied("corpus/frames/taa.json");
  await app.drop(other, frame);
  await expectNativeFile(app, "JSON", ["diff", frame, other]);
  await app.click("Swap");
  await expectNativeFile(app, "Report page", ["diff", other, frame]);

  const [old, now] = [copied("corpus/project", "old/game"), copied("corpus/project", "new/game")];
  for (const level of ["Low", "High"])
    edit(`${now}/Assets/Settings/${level}.asset`, /m_RenderScale: .*/, "m_RenderScale: 2");
  await app.drop(old);
  await app.menu("Open");
  await app.choose("Compare with a folder", now);
  assert.match(await app.text(".headline"), /rises/);
  await expectNativeFile(app, "JSON", ["diff", old, now]);
});

inApp("a bad file gets its cause, and what was open stays", async (app) => {
  await app.drop(frame);
  const total = await app.total();
  written("no project/notes.txt", "");
  const cases: [string, RegExp][] = [
    [written("empty.json", ""), /empty/],
    [written("cut.json", '{"version": 1,\n "passes": ['), /cut\.json:2/],
    [written("cut.json.gz", gzipSync(fs.readFileSync(inScratch(frame))).subarray(0, 300)), /cut short/],
    [written("picture.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1")), /not a kind of file/],
    [written("frame.rdc", "RDOC"), /renderdoccmd convert/],
    ["no project", /Unity project/],
  ];
  for (const [name, cause] of cases) {
    await app.drop(name);
    assert.match(await app.text(".problem"), cause);
    assert.equal(await app.total(), total);
  }
  await app.click("Close");
  await app.menu("Options");
  await app.page.getByLabel("Resolution").fill("wide");
  await app.page.keyboard.press("Enter");
  await app.settled();
  assert.match(await app.text(".panel .problem"), /wide/);
  await app.page.getByLabel("Resolution").fill("720p");
  await app.page.keyboard.press("Enter");
  assert.equal(await app.total(), nativeTotal(frame, "--resolution=720p"));
});

inApp("a long capture shows its progress, and can be cancelled", async (app) => {
  // A gzip file may hold many parts. These unpack to gigabytes of blank lines in the middle of a capture.
  const text = gunzipSync(fs.readFileSync(inScratch(copied("corpus/captures/msaa-resolve.gfxr10.jsonl.gz"))));
  const cut = text.indexOf("\n") + 1;
  const blanks = Array<Buffer>(500).fill(gzipSync(`${" ".repeat(1023)}\n`.repeat(1 << 13)));
  written(
    "long.jsonl.gz",
    Buffer.concat([gzipSync(text.subarray(0, cut)), ...blanks, gzipSync(text.subarray(cut))]),
  );
  // The page itself clicks at the first sign of progress, so that the end of the reading cannot come first.
  await app.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const cancel = document.querySelector<HTMLButtonElement>(".working progress[value] + button");
      if (!cancel) return;
      watcher.disconnect();
      cancel.click();
      document.body.dataset.cancelled = "yes";
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await app.beginDrop("long.jsonl.gz");
  await app.page.locator("body[data-cancelled]").waitFor({ state: "attached" });
  await app.settled();
  assert.equal(await app.page.locator(".start").count(), 1);
  await app.drop(frame);
  assert.equal(await app.total(), nativeTotal(frame));
});

inApp("names that hold markup stay text", async (app) => {
  const markup = "<img src=x onerror=alert(1)><script>影";
  const name = copied("corpus/frames/forward-mobile.json", `-${markup}.json`);
  edit(name, /DrawOpaqueObjects/g, `</script>${markup}`);
  const project = copied("corpus/project", `${markup} 'game'`);
  edit(`${project}/ProjectSettings/QualitySettings.asset`, "name: High", `name: ${markup}`);
  for (const opened of [project, name]) {
    await app.drop(opened);
    let seen = "";
    for (const tab of await app.page.locator(".tabs button:visible").all()) {
      await tab.click();
      await app.settled();
      seen += await app.text("#app");
      assert.equal(await app.page.locator("#app img, #app script").count(), 0);
    }
    assert.ok(seen.includes(markup));
  }
  await app.click("Passes");
  await app.page.frameLocator("iframe").getByText(markup).first().waitFor();
});

inApp("the policy refuses a connection", async (app) => {
  const fetched = await app.page.evaluate(() =>
    fetch("data:,").then(
      () => true,
      () => false,
    ),
  );
  assert.equal(fetched, false);
  assert.match(app.faults.splice(0).join(), /Content Security Policy/);
});

inApp(
  "every view fits a phone's width",
  async (app) => {
    await app.startFrom("Example project");
    for (const tab of await app.page.locator(".tabs button").all()) {
      await tab.click();
      await app.settled();
      assert.equal(
        await app.page.evaluate(() => document.documentElement.scrollWidth),
        375,
        await tab.innerText(),
      );
    }
  },
  { viewport: { width: 375, height: 720 }, colorScheme: "dark" },
);
