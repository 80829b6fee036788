import { useState } from "preact/hooks";

import type { Scenario } from "../../protocol.ts";
import type { Engine } from "../engine/engine.ts";
import { useAnswer } from "../engine/use_answer.ts";
import { optionWords, pathWord } from "../engine/words.ts";
import { ReportView } from "../report/report.tsx";
import { Logo, OpenMenu, type Opener } from "./open_menu.tsx";
import { Pickers } from "./pickers.tsx";
import { copying, reportSavings, SaveMenu, stemOf } from "./save_menu.tsx";
import { Answered } from "./status.tsx";

interface ComparisonProps {
  engine: Engine;
  paths: [string, string];
  opener: Opener;
}

export function Comparison({ engine, paths, opener }: ComparisonProps) {
  const [[old, now], setPaths] = useState(paths);
  const [options, setOptions] = useState<Scenario["options"]>({});
  const words = [pathWord(old), pathWord(now), ...optionWords(options)];
  const source = useAnswer(engine, { call: "describe", words: [pathWord(now), ...optionWords(options)] });
  const diff = useAnswer(engine, { call: "diff", words });
  const savings = [...reportSavings(engine, ["diff", ...words], stemOf(now)), copying(diff.value?.command)];
  return (
    <div class="workspace">
      <header>
        <h1>
          <Logo /> <span>Comparison</span>
        </h1>
        <Pickers
          engine={engine}
          pickers={source.value?.pickers ?? []}
          options={options}
          onChange={setOptions}
        />
        <OpenMenu opener={opener} />
        <SaveMenu engine={engine} savings={savings} />
      </header>
      <main>
        <div class="sides">
          <span>
            <small>Old</small> {old}
          </span>
          <button onClick={() => setPaths([now, old])}>⇄ Swap</button>
          <span>
            <small>New</small> {now}
          </span>
        </div>
        <div class="panel">
          <Answered asked={diff}>{({ report }) => <ReportView report={report} />}</Answered>
        </div>
      </main>
    </div>
  );
}
