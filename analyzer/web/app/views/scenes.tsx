// Every scene by every quality level.
import type { Overview } from "../../protocol.ts";
import type { Engine } from "../engine/engine.ts";
import { useAnswer } from "../engine/use_answer.ts";
import { Alerts, Sections } from "../report/report.tsx";
import { grouped } from "../grouped.ts";
import { Answered } from "./status.tsx";

interface Place {
  scene: string;
  quality: string;
}

interface MatrixProps {
  current: Place;
  /** Of the scenes, by their paths. */
  labels: Map<string, string>;
  /** Without the keys that the project has no value for. */
  onOpen(place: Partial<Place>): void;
}

function Matrix({ cells, current, labels, onOpen }: MatrixProps & Pick<Overview, "cells">) {
  const qualities = [...new Set(cells.map(({ quality }) => quality))];
  const most = cells.reduce((bytes, { total }) => Math.max(bytes, total?.bytes ?? 0), 1);
  const cellView = (cell: Overview["cells"][number] | undefined) =>
    cell && (
      <button
        class={cell.total ? "" : "unbuilt"}
        aria-current={cell.scene === current.scene && cell.quality === current.quality}
        style={{ "--share": (cell.total?.bytes ?? 0) / most }}
        title={cell.detail}
        onClick={() =>
          onOpen({ ...(cell.scene && { scene: cell.scene }), ...(cell.quality && { quality: cell.quality }) })
        }
      >
        <b>
          {cell.at_least && <abbr title="At least: something in it is not priced">≥ </abbr>}
          {cell.total?.text ?? "Not priced"}
        </b>
        <small>{cell.detail}</small>
      </button>
    );
  return (
    <div class="scrolls">
      <table class="matrix">
        <thead>
          <tr>
            <th scope="col">Scene</th>
            {qualities.map((quality) => (
              <th key={quality} scope="col">
                {quality}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grouped(cells, ({ scene }) => scene).map(([scene, row]) => (
            <tr key={scene}>
              <th scope="row" title={scene}>
                {labels.get(scene)}
              </th>
              {qualities.map((quality) => (
                <td key={quality}>{cellView(row.find((cell) => cell.quality === quality))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Scenes({ engine, words, ...matrix }: MatrixProps & { engine: Engine; words: string[] }) {
  const overview = useAnswer(engine, { call: "overview", words });
  return (
    <Answered asked={overview}>
      {({ report, cells }) => (
        <>
          <Alerts report={report} />
          <p class="headline">{report.headline}</p>
          <Matrix cells={cells} {...matrix} />
          <p class="faint">These are the project's own settings. Click a cell to open it.</p>
          <Sections sections={report.sections.filter(({ id }) => id === "notes")} />
        </>
      )}
    </Answered>
  );
}
