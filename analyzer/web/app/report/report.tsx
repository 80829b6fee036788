// The Report tree, as the page shows it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { Block, Report, Section } from "../../protocol.ts";
import { TableView } from "./table.tsx";

function BlockView({ block }: { block: Block }) {
  switch (block.type) {
    case "table":
      return <TableView table={block} />;
    case "paragraph":
      return <p class={block.tone}>{block.text}</p>;
    case "command":
      return (
        <p>
          {block.label} <code>{block.command}</code>
        </p>
      );
    case "figures":
      return (
        <dl class="figures">
          {block.figures.map(({ title, figure, detail, tone }) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd class={`figure ${tone}`}>{figure}</dd>
              <dd>{detail}</dd>
            </div>
          ))}
        </dl>
      );
    case "items":
      return (
        <ul class="items">
          {block.items.map(({ label, text, details, tone }, index) => (
            <li key={index}>
              {label && <b class={tone}>{label}</b>}
              <div>
                {text}
                {details.map((detail, line) => (
                  <small key={line}>{detail}</small>
                ))}
              </div>
            </li>
          ))}
        </ul>
      );
  }
}

/** Its content is made only once it is opened, since a folded table can be long. */
export function Fold({
  summary,
  class: name,
  children,
}: {
  summary: ComponentChildren;
  class: string;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <details class={name} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

export function Sections({ sections }: { sections: Section[] }) {
  return (
    <>
      {sections.map(({ title, folded, blocks }, index) => {
        const content = blocks.map((block, place) => <BlockView key={place} block={block} />);
        return folded ? (
          <Fold key={title} class="section" summary={title}>
            {content}
          </Fold>
        ) : (
          <section key={title || index} class={title ? "section" : "untitled"}>
            {title && <h2>{title}</h2>}
            {content}
          </section>
        );
      })}
    </>
  );
}

export function Alerts({ report }: { report: Pick<Report, "alerts"> }) {
  return (
    <>
      {report.alerts.map(({ topic, text, severity }) => (
        <p key={text} class={`alert ${severity}`}>
          <b>{topic}</b> {text}
        </p>
      ))}
    </>
  );
}

export function ReportView({ report }: { report: Report }) {
  return (
    <>
      <Alerts report={report} />
      <p class={`headline ${report.tone}`}>{report.headline}</p>
      {report.subtitle && <p class="faint">{report.subtitle}</p>}
      <Sections sections={report.sections} />
      <footer>{report.footer}</footer>
    </>
  );
}
