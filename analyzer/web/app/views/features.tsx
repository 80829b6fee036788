// Where the bytes go: a bar for each feature, which opens into its passes and their transfers.
import type { Analysis } from "../../protocol.ts";
import { Alerts, Fold, Sections } from "../report/report.tsx";
import { numberIn, rowsOf, tableOf, type Row } from "../report/table.tsx";
import { grouped } from "../grouped.ts";
import { Change } from "./total.tsx";

/** The Passes tab has the rest, and draws only what is in sight. */
const mostPasses = 200;

/** The report's sections that belong under the chart. */
const sectionsBelow = new Set(["fixes", "findings", "notes"]);

function Transfers({ rows }: { rows: Row[] }) {
  const passes = grouped(rows, (row) => `${row["pass_index"]?.text} ${row["pass"]?.text}`);
  return (
    <div class="transfers">
      {passes.slice(0, mostPasses).map(([key, inPass]) => (
        <section key={key}>
          <h3>
            <small>Pass {inPass[0]?.["pass_index"]?.text}</small> {inPass[0]?.["pass"]?.text}
          </h3>
          {inPass.map((row, index) => (
            <div key={index} class="transfer">
              <span class={`kind ${row["kind"]?.value}`}>{row["kind"]?.text}</span>
              <span>
                {row["resource"]?.text}
                <small>{row["cause"]?.text}</small>
              </span>
              <span class="product">
                {row["factors"]?.text} = <b>{row["bytes"]?.text} MB</b>
              </span>
            </div>
          ))}
        </section>
      ))}
      {passes.length > mostPasses && <p class="faint">The Passes tab has the other passes.</p>}
      {passes.length === 0 && <p class="faint">It has no transfer of its own.</p>}
    </div>
  );
}

export function Features({ analysis: { report, own } }: { analysis: Analysis }) {
  const table = tableOf(report, "features");
  const titleOf = (key: string): string | undefined =>
    table?.columns.find((column) => column.key === key)?.title;
  const now = new Map(rowsOf(table).map((row) => [String(row["feature"]?.value), row]));
  const before = new Map(own?.features.map((feature) => [feature.name, feature]));
  // The project's own order, so that bars stay in place while a slider moves.
  const names = [...new Set([...before.keys(), ...now.keys()])];
  const bytesOf = (name: string): number => numberIn(now.get(name)?.["bytes"]);
  const most = names.reduce((bytes, name) => Math.max(bytes, bytesOf(name), before.get(name)?.bytes ?? 0), 1);
  const transfers = new Map(
    grouped(rowsOf(tableOf(report, "transfers")), (row) => String(row["feature"]?.value)),
  );
  const remarks =
    report.sections.find(({ id }) => id === "features")?.blocks.filter((block) => block !== table) ?? [];
  const asides = ["saving_bytes", "undeclared_bytes"].filter(titleOf);

  return (
    <>
      <Alerts report={{ alerts: report.alerts.filter(({ topic }) => topic !== "What-if") }} />
      <p class="faint">{report.subtitle}</p>
      <div class="chart" style={{ "--asides": asides.length }}>
        <div class="chart-row chart-head">
          <span>{titleOf("feature")}</span>
          <span class="track">{own && "The outline is before your changes"}</span>
          <span class="number">{titleOf("bytes")}</span>
          {asides.map((key) => (
            <span key={key} class="number aside">
              {titleOf(key)}
            </span>
          ))}
        </div>
        {names.map((name) => {
          const was = before.get(name);
          const summary = (
            <span class="chart-row">
              <span class="name">{now.get(name)?.["feature"]?.text ?? name}</span>
              <span class="track">
                <i class="fill" style={{ "--share": bytesOf(name) / most }} />
                {was && was.bytes > 0 && <i class="was" style={{ "--share": was.bytes / most }} />}
                {was && was.change.bytes !== 0 && <Change amount={was.change} />}
              </span>
              <b class="number">{now.get(name)?.["bytes"]?.text ?? "-"}</b>
              {asides.map((key) => (
                <span key={key} class="number aside">
                  {now.get(name)?.[key]?.text}
                </span>
              ))}
            </span>
          );
          return (
            <Fold key={name} class="feature" summary={summary}>
              <Transfers rows={transfers.get(name) ?? []} />
            </Fold>
          );
        })}
      </div>
      <Sections sections={[{ id: "", title: "", folded: false, blocks: remarks }]} />
      <Sections sections={report.sections.filter(({ id }) => sectionsBelow.has(id))} />
      <footer>{report.footer}</footer>
    </>
  );
}
