// The whole frame in one strip, for frames wider than the screen. A click goes to that pass.

const OVERVIEW_BARS = 300;

/**
 * Each bar stands for a run of passes and shows the most expensive of them.
 * @param {HTMLElement} strip @param {number} side @param {number[]} columns
 */
function drawOverview(strip, side, columns) {
    const tallest = indexes.flatMap((index) => index.columnBytes).reduce((a, b) => Math.max(a, b), 1);
    const peak = Math.max(1, ...data.sides.map((each) => each.peak));
    const bytes = indexes[side].columnBytes;
    const step = Math.ceil(columns.length / OVERVIEW_BARS);
    strip.replaceChildren(element("i", "seen"));
    for (let first = 0; first < columns.length; first += step) {
        const run = columns.slice(first, first + step);
        const column = run.reduce((a, b) => (bytes[b] > bytes[a] ? b : a));
        const alive = Math.max(...run.map((each) => (data.sides[side].passes[each] || {alive: 0}).alive));
        const bar = element("div", run.some((each) => data.changes[each]) ? "slice changed" : "slice");
        bar.style.setProperty("--traffic", `${(100 * bytes[column]) / tallest}%`);
        bar.style.setProperty("--alive", `${(100 * alive) / peak}%`);
        strip.append(choosing(bar, {column}, `${passAt(side, column).name}: ${sizeText(bytes[column])}`));
    }
}

/**
 * Frames the passes that the grid has in sight.
 * @param {HTMLElement} strip @param {number} first @param {number} count @param {number} total
 */
function frameOverview(strip, first, count, total) {
    strip.style.setProperty("--from", `${(100 * first) / total}%`);
    strip.style.setProperty("--wide", `${(100 * Math.min(count, total - first)) / total}%`);
}
