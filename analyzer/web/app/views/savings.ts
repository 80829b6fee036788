// What can be saved of one project or file.
import type { Report, Scenario, Source } from "../../protocol.ts";
import type { Engine } from "../engine/engine.ts";
import { scenarioWords } from "../engine/words.ts";
import { download, reportSavings, saveWritten, stemOf, type Saving } from "./save_menu.tsx";

export const budgetName = "tilecost.json";
const baselineName = "tilecost.baseline.json";

function linesOf({ sections }: Report): string[] {
  return sections
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => {
      if (block.type === "command") return [block.label, block.command];
      return block.type === "paragraph" ? [block.text] : [];
    });
}

export function savingsFor(engine: Engine, source: Source, scenario: Scenario): Saving[] {
  const { path, options, edits } = scenario;
  const stem = stemOf(path);
  const words = scenarioWords(scenario);
  const patch: Saving = {
    label: "Patch",
    hint: "Your changed settings, for the project's files",
    disabled: Object.keys(edits).length === 0,
    run: async () => {
      const file = `${stem}.patch`;
      const { bytes, notes } = await engine.ask({ call: "patch", words: [...words, `--output=${file}`] });
      if (bytes.length > 0) download(file, new Uint8Array(bytes));
      return [bytes.length > 0 ? `Saved ${file}.` : "There is nothing to patch.", ...linesOf(notes)].join(
        "\n",
      );
    },
  };
  const settings: Saving = {
    label: "Settings file",
    hint: "These settings, to open again or share",
    run: () => {
      const file = `${stem}.settings.json`;
      const { device, compression: _compression, units: _units, ...rest } = options;
      // A settings file names no device, so it gets what the device stood for.
      const implied = source.pickers.filter(
        ({ key }) => device && (key === "resolution" || key === "platform"),
      );
      const stated = Object.fromEntries(implied.map(({ key, otherwise }) => [key, otherwise]));
      const own = scenarioWords({ ...scenario, options: { ...stated, ...rest } });
      return saveWritten(engine, [["import", ...own, "--settings", `--output=${file}`]], [file]);
    },
  };
  // The gate judges the files as they are, and every scene of them.
  const budget: Saving = {
    label: "Budget and baseline",
    hint: "For CI, to keep the cost from rising",
    run: async () => {
      const folder = source.is_project ? `${path}/` : "";
      const { scene: _scene, quality: _quality, ...rest } = options;
      const named = `--budget=${folder}${budgetName}`;
      const init = ["check", "--init", ...scenarioWords({ path, options: rest, edits: {} }), named];
      const paths = [folder + budgetName, folder + baselineName];
      const saved = await saveWritten(engine, [init], paths);
      const place = source.is_project ? `in the folder ${path}` : `beside ${path}`;
      return `${saved}\nPut both ${place}. They hold the cost of the files as they are, without your changes here.`;
    },
  };
  return [
    ...reportSavings(engine, ["analyze", ...words], stem),
    ...(source.is_project ? [patch] : []),
    ...(source.has_settings ? [settings] : []),
    budget,
  ];
}
