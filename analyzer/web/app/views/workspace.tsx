// One project or file: its settings at the left, its total on top, and a tab for each question.
import { useState } from "preact/hooks";

import type { Edits, Scenario } from "../../protocol.ts";
import type { Engine } from "../engine/engine.ts";
import { useAnswer } from "../engine/use_answer.ts";
import { pathWord, scenarioWords } from "../engine/words.ts";
import { ReportView } from "../report/report.tsx";
import { tableOf } from "../report/table.tsx";
import { Features } from "./features.tsx";
import { FitBudget, type FitForm } from "./fit.tsx";
import { Inspector } from "./inspector.tsx";
import { Logo, OpenMenu, type Opener } from "./open_menu.tsx";
import { Pickers } from "./pickers.tsx";
import { copying, SaveMenu } from "./save_menu.tsx";
import { budgetName, savingsFor } from "./savings.ts";
import { Scenes } from "./scenes.tsx";
import { Answered, Problem } from "./status.tsx";
import { Total } from "./total.tsx";

const tabTitles = {
  scenes: "Scenes",
  settings: "Settings",
  features: "Features",
  passes: "Passes",
  fit: "Fit a budget",
  advice: "Advice",
  report: "Full report",
  gate: "Budget check",
};
type Tab = keyof typeof tabTitles;

/** So that a drag's next total is not kept waiting by the prices of all other values. */
const controlsDelay = 150;

interface AskProps {
  engine: Engine;
  words: string[];
}

function Passes({ engine, words }: AskProps) {
  const grid = useAnswer(engine, { call: "grid", words }, controlsDelay);
  return (
    <Answered asked={grid}>
      {(page) => <iframe key={page} title="Passes and resources" sandbox="allow-scripts" srcdoc={page} />}
    </Answered>
  );
}

function CommandReport({ engine, call, words }: AskProps & { call: "advise" | "check" }) {
  const asked = useAnswer(engine, { call, words }, controlsDelay);
  return <Answered asked={asked}>{({ report }) => <ReportView report={report} />}</Answered>;
}

function Tabs({ tabs, tab, onChange }: { tabs: Tab[]; tab: Tab; onChange(tab: Tab): void }) {
  return (
    <nav class="tabs" aria-label="Views">
      {tabs.map((one) => (
        <button key={one} class={`tab-${one}`} aria-current={one === tab} onClick={() => onChange(one)}>
          {tabTitles[one]}
        </button>
      ))}
    </nav>
  );
}

export function Workspace({ engine, path, opener }: { engine: Engine; path: string; opener: Opener }) {
  const [options, setOptions] = useState<Scenario["options"]>({});
  // Each quality level has its own asset, and so its own changes.
  const [editsByQuality, setEditsByQuality] = useState(new Map<string, Edits>());
  const [chosenTab, setTab] = useState<Tab>();
  const [fitForm, setFitForm] = useState<FitForm>({ limit: "", keep: [] });
  const [hasBudget] = useState(() => engine.files.some((file) => file.path === `${path}/${budgetName}`));

  const own = scenarioWords({ path, options, edits: {} });
  const described = useAnswer(engine, { call: "describe", words: own });
  const source = described.value;
  const pickerOf = (key: string) => source?.pickers.find((picker) => picker.key === key);
  const chosen = (key: string): string => options[key] ?? pickerOf(key)?.otherwise ?? "";
  const edits = editsByQuality.get(chosen("quality")) ?? {};
  const setEdits = (next: Edits): void =>
    setEditsByQuality(new Map(editsByQuality).set(chosen("quality"), next));
  const scenario = { path, options, edits };
  const words = scenarioWords(scenario);
  const analysis = useAnswer(engine, { call: "analyze", words });
  const controls = useAnswer(
    engine,
    source?.has_settings ? { call: "controls", words } : null,
    controlsDelay,
  );

  if (!source) return described.error ? <Problem error={described.error} onRetry={described.retry} /> : null;

  const offered: Partial<Record<Tab, boolean>> = {
    scenes: source.is_project,
    settings: source.has_settings,
    fit: source.has_settings,
    features:
      source.has_settings || (analysis.value !== undefined && !!tableOf(analysis.value.report, "features")),
    gate: hasBudget,
  };
  const tabs = (Object.keys(tabTitles) as Tab[]).filter((one) => offered[one] ?? true);
  const tab = chosenTab ?? (source.is_project ? "scenes" : offered.features ? "features" : "report");
  const { scene: _scene, quality: _quality, frame: _frame, ...overviewOptions } = options;

  return (
    <div class={`workspace showing-${tab}`}>
      <header>
        <h1>
          <Logo /> <span title={source.name}>{source.name}</span>
        </h1>
        <Pickers engine={engine} pickers={source.pickers} options={options} onChange={setOptions} />
        <OpenMenu opener={opener} />
        <SaveMenu
          engine={engine}
          savings={[...savingsFor(engine, source, scenario), copying(analysis.value?.command)]}
        />
      </header>
      <main>
        <Total analysis={analysis} edits={edits} onChange={setEdits} />
        <Tabs tabs={tabs} tab={tab} onChange={setTab} />
        <div class={`panel panel-${tab}`} key={tab}>
          {tab === "scenes" && (
            <Scenes
              engine={engine}
              words={scenarioWords({ path, options: overviewOptions, edits: {} })}
              labels={new Map(pickerOf("scene")?.choices.map(({ value, label }) => [value, label]))}
              current={{ scene: chosen("scene"), quality: chosen("quality") }}
              onOpen={(cell) => {
                setOptions({ ...overviewOptions, ...cell });
                setTab("features");
              }}
            />
          )}
          {(tab === "features" || tab === "settings") && (
            <Answered asked={analysis}>{(value) => <Features analysis={value} />}</Answered>
          )}
          {tab === "passes" && <Passes engine={engine} words={words} />}
          {tab === "fit" && (
            <FitBudget
              key={own.join(" ")}
              engine={engine}
              scenario={scenario}
              controls={controls.value ?? []}
              form={fitForm}
              onForm={setFitForm}
              onApply={setEdits}
            />
          )}
          {tab === "advice" && <CommandReport engine={engine} call="advise" words={words} />}
          {tab === "report" && (
            <Answered asked={analysis}>{({ report }) => <ReportView report={report} />}</Answered>
          )}
          {tab === "gate" && (
            <CommandReport
              engine={engine}
              call="check"
              words={[`--budget=${pathWord(path)}/${budgetName}`]}
            />
          )}
        </div>
      </main>
      {source.has_settings && <Inspector controls={controls} edits={edits} onChange={setEdits} />}
    </div>
  );
}
