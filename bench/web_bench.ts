// The app's times in Chromium. `bench/web` runs it. CPU time is that of all the browser's processes.
import * as fs from "node:fs";

import { App, appFile, launch } from "../tests/analyzer/web/browser.ts";
import { copied, written } from "../tests/analyzer/web/inputs.ts";

function median(values: number[]): string {
  return (values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0).toFixed(0);
}

/** The example, with 10,000 more assets and their .meta files, and a Library of 5,000 files. */
function largeProject(): string {
  const name = copied("corpus/project", "large");
  const kinds = ["cs", "cs", "cs", "prefab", "prefab", "asset", "mat", "png", "png", "fbx"];
  for (let index = 0; index < 10_000; index++) {
    const path = `${name}/Assets/Folder${index % 20}/Part${index % 500}/File${index}.${kinds[index % 10]}`;
    written(path, "x".repeat(2000));
    written(`${path}.meta`, `fileFormatVersion: 2\nguid: f${index.toString(16).padStart(31, "1")}\n`);
    if (index % 2 === 0) written(`${name}/Library/Artifacts/${index % 256}/${index}`, "x");
  }
  return name;
}

/** From a slider's event to the new total in the page. */
function timeOneChange(value: string): Promise<number> {
  const slider = document.querySelector<HTMLInputElement>('[aria-label="Render Scale slider"]');
  const total = document.querySelector(".total .figure b");
  if (!slider || !total) throw new Error("The slider is not there.");
  return new Promise((resolve) => {
    const start = performance.now();
    const watcher = new MutationObserver(() => resolve(performance.now() - start));
    watcher.observe(total, { subtree: true, characterData: true, childList: true });
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  });
}

async function main(): Promise<void> {
  const browser = await launch();
  const session = await browser.newBrowserCDPSession();
  const cpuTimes = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
  };
  const measure = async (
    title: string,
    runs: number,
    job: (app: App, run: number) => Promise<number>,
    shared?: App,
  ) => {
    const [times, cpu] = [[] as number[], [] as number[]];
    for (let run = 0; run < runs; run++) {
      const app = shared ?? (await App.start(browser));
      const before = await cpuTimes();
      times.push(await job(app, run));
      cpu.push([...(await cpuTimes())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0));
      if (!shared) await app.page.close();
      else await app.page.locator('.inspector[aria-busy="false"]').waitFor();
    }
    console.log(`${title}: ${median(times)} ms, ${median(cpu)} ms of CPU (medians of ${runs})`);
  };
  const timed = async (job: Promise<void>): Promise<number> => {
    const start = performance.now();
    await job;
    return performance.now() - start;
  };

  console.log(`tilecost.html: ${fs.statSync(appFile).size} bytes`);
  await measure("Ready", 5, async ({ page }) => {
    await page.reload();
    return (await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime))
      .jsonValue()
      .then(Number);
  });

  const app = await App.start(browser);
  await app.startFrom("Example project");
  await app.page.locator("select[name=quality]").selectOption({ label: "High" });
  await app.click("Features");
  await app.page.locator('.inspector[aria-busy="false"]').waitFor();
  await measure(
    "A control's change",
    15,
    ({ page }, run) => page.evaluate(timeOneChange, String(1.1 + run / 20)),
    app,
  );
  await app.page.close();

  const large = largeProject();
  await measure("20,000 files, dropped", 3, (fresh) => timed(fresh.drop(large)));
  await browser.close();
}

void main();
