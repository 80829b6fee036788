// The app in Chromium, from disk, as a person uses it.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

import { inScratch, root } from "./inputs.ts";

export const appFile = join(root, "build/web/tilecost.html");
const appAddress = pathToFileURL(appFile).href;

export function launch(): Promise<Browser> {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export class App {
  /** Every request, console error and uncaught exception. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.context().on("request", (request) => {
      const address = request.url();
      if (address !== appAddress && !/^(blob|data):/.test(address)) this.faults.push(`Requested ${address}`);
    });
  }

  static async start(browser: Browser, options: BrowserContextOptions = {}): Promise<App> {
    const app = new App(await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options }));
    app.page.setDefaultTimeout(120_000);
    await app.page.goto(appAddress);
    await app.page.waitForFunction(() => performance.getEntriesByName("ready").length > 0);
    return app;
  }

  /** Until the engine has answered all that the page asked. */
  async settled(): Promise<void> {
    const busy = '.working, [aria-busy="true"]:not(.inspector)';
    await this.page.waitForFunction((selector) => !document.querySelector(selector), busy);
  }

  /** Does `act`, and waits until something new is open or refused. */
  private async opening(act: () => Promise<unknown>): Promise<void> {
    const result = ".workspace, .toasts.top .problem";
    await this.page
      .locator(result)
      .evaluateAll((all) => all.forEach((one) => one.setAttribute("data-old", "")));
    await act();
    await this.page.locator(`:is(${result}):not([data-old])`).waitFor();
    await this.settled();
  }

  async beginDrop(...names: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: names.map((name) => inScratch(name)), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
    await session.detach();
  }

  drop(...names: string[]): Promise<void> {
    return this.opening(() => this.beginDrop(...names));
  }

  /** Through the dialog that `button` opens. */
  choose(button: string, name: string): Promise<void> {
    return this.opening(async () => {
      const [dialog] = await Promise.all([
        this.page.waitForEvent("filechooser"),
        this.button(button).click(),
      ]);
      await dialog.setFiles(inScratch(name));
    });
  }

  startFrom(button: string): Promise<void> {
    return this.opening(() => this.button(button).click());
  }

  button(name: string) {
    return this.page.getByRole("button", { name }).first();
  }

  menu(label: string): Promise<void> {
    return this.page.locator("header summary", { hasText: label }).click();
  }

  async click(name: string): Promise<void> {
    await this.button(name).click();
    await this.settled();
  }

  async text(selector: string): Promise<string> {
    return (await this.page.locator(selector).allInnerTexts()).join("\n");
  }

  async total(): Promise<string> {
    await this.settled();
    return this.text(".total .figure b");
  }

  /** Returns the bytes of each download, by its name. */
  async save(item: string, count = 1): Promise<Map<string, Buffer>> {
    const paths = new Map<string, Promise<string>>();
    const all = this.page.waitForEvent(
      "download",
      (one) => paths.set(one.suggestedFilename(), one.path()).size === count,
    );
    await this.menu("Save");
    await this.page.locator(".menu-item", { hasText: item }).click();
    await all;
    const files = new Map<string, Buffer>();
    for (const [name, path] of paths) files.set(name, fs.readFileSync(await path));
    return files;
  }
}
