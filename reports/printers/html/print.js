// On paper nothing scrolls, so the grid is printed in bands that each fit the page's width.

const BAND_PASSES = 16;
const MOST_PRINTED_PASSES = 480;
const PAPER_PIXELS = 660;

/** @param {HTMLElement} paper @param {number} side @param {number[]} columns @param {string} filter */
function drawBands(paper, side, columns, filter) {
    paper.replaceChildren();
    const printed = columns.slice(0, MOST_PRINTED_PASSES);
    for (let first = 0; first < printed.length; first += BAND_PASSES) {
        const band = paper.appendChild(element("div", "grid"));
        drawGrid(band, side, layOut(printed.slice(first, first + BAND_PASSES), filter));
        const pixels = (/** @type {string} */ name) => parseFloat(band.style.getPropertyValue(name));
        band.style.setProperty("zoom", `${Math.min(0.8, PAPER_PIXELS / (pixels("--label") + pixels("--track")))}`);
    }
    if (printed.length === columns.length) return;
    paper.append(element("p", "", `The first ${printed.length} of ${columns.length} passes. The workbook has all.`));
}
