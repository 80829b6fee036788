// The state of the page, and what each control does to it.

/** @type {View} */
const view = {side: data.shown, filter: "", start: 0, choice: firstChoice(), others: []};
let shownColumns = matchingColumns("");
let layout = layOut([], "");

/**
 * The page opens on its most expensive cell; for a diff, on the cell that changed most.
 * @returns {Choice}
 */
function firstChoice() {
    let best = {weight: -Infinity, choice: {}};
    indexes[data.shown].columns.forEach((marks, column) => {
        /** @type {Map<number, number>} */
        const weights = new Map();
        const add = (/** @type {Mark} */ {row, bytes}, /** @type {number} */ sign) =>
            bytes > 0 && weights.set(row, (weights.get(row) || 0) + sign * bytes);
        marks.forEach((mark) => add(mark, 1));
        if (data.isDiff) indexes[0].columns[column].forEach((mark) => add(mark, -1));
        for (const [row, bytes] of weights) {
            if (Math.abs(bytes) > best.weight) best = {weight: Math.abs(bytes), choice: {column, row}};
        }
    });
    return best.choice;
}

/** @param {string} selector */
function gridPart(selector) {
    return /** @type {HTMLElement} */ (byId("grid").querySelector(selector));
}

function followScroll() {
    const grid = byId("grid");
    const slotsBefore = (/** @type {number} */ pixels) => layout.edges.filter((edge) => edge <= pixels).length - 1;
    const first = slotsBefore(grid.scrollLeft);
    const inSight = slotsBefore(grid.scrollLeft + grid.clientWidth - gridPart(".label").offsetWidth) - first;
    byId("overview").hidden = shownColumns.length <= inSight + 3;
    frameOverview(byId("strip"), view.start + first, inSight, shownColumns.length);
}

function drawChoice() {
    drawDetails(byId("details"), view.side, view.choice);
    return markChoice(byId("grid"), view.side, view.choice, view.others);
}

function draw() {
    const columns = shownColumns.slice(view.start, view.start + WINDOW_PASSES);
    layout = layOut(columns, view.filter);
    drawGrid(byId("grid"), view.side, layout);
    drawOverview(byId("strip"), view.side, shownColumns);
    [...byId("switch").children].forEach((button, side) => {
        button.setAttribute("aria-pressed", `${side === view.side}`);
    });
    byId("pager").hidden = shownColumns.length <= WINDOW_PASSES;
    byId("window").textContent = `${view.start + 1} to ${view.start + columns.length} of ${shownColumns.length} passes`;
    byId("no-match").hidden = !view.filter || columns.length > 0;
    drawChoice();
    followScroll();
}

/** @param {string} text */
function setFilter(text) {
    view.filter = text.trim().normalize("NFKC").toLowerCase();
    view.start = 0;
    shownColumns = matchingColumns(view.filter);
}

/**
 * Scrolls the grid, and only the grid, if `node` lies under its frozen edges or outside it.
 * @param {HTMLElement} node
 */
function bringIntoSight(node) {
    const grid = byId("grid");
    const box = node.getBoundingClientRect();
    const left = gridPart(".label").getBoundingClientRect().right;
    const right = grid.getBoundingClientRect().right;
    const top = gridPart(".head").getBoundingClientRect().bottom;
    const bottom = gridPart(".foot").getBoundingClientRect().top;
    if (!node.matches(".label") && (box.left < left || box.left + CELL_PIXELS > right)) {
        grid.scrollLeft += box.left - (2 * left + right) / 3;
    }
    if (node.closest(".body") && (box.top < top || box.bottom > bottom)) grid.scrollTop += box.top - (top + bottom) / 2;
}

/** @param {Choice} choice @param {Choice[]} others */
function choose(choice, others = []) {
    view.choice = choice;
    view.others = others;
    const {column, renderPass} = choice;
    const wanted = renderPass === undefined ? column : data.sides[view.side].renderPasses[renderPass].first;
    if (wanted !== undefined && !shownColumns.slice(view.start, view.start + WINDOW_PASSES).includes(wanted)) {
        if (!shownColumns.includes(wanted)) setFilter((/** @type {HTMLInputElement} */ (byId("filter")).value = ""));
        const slot = shownColumns.indexOf(wanted);
        view.start = slot - (slot % WINDOW_PASSES);
        draw();
    }
    const chosen = drawChoice();
    if (chosen) bringIntoSight(chosen);
    const firstCell = choice.row === undefined && gridPart(`.cell[data-choice^='{"column":${wanted},']`);
    if (firstCell) bringIntoSight(firstCell);
}

/**
 * A report's Show button speaks of the plan that ships, whatever the grid was showing.
 * @param {Choice[]} places
 */
function showPlaces(places) {
    view.side = data.shown;
    setFilter((/** @type {HTMLInputElement} */ (byId("filter")).value = ""));
    view.choice = {};
    draw();
    const [first, ...others] = places.map(({column, row}) => {
        const isEmptyCell = column !== undefined &&
            !indexes.some((index) => index.columns[column].some((mark) => mark.row === row));
        return isEmptyCell ? {column} : {column, row};
    });
    choose(first, others);
    byId("frame").scrollIntoView();
}

/**
 * Narrows the grid to a name, and goes to the first pass or texture that has it.
 * @param {string} text
 */
function search(text) {
    setFilter(text);
    draw();
    if (!view.filter) return;
    const column = shownColumns.find((each) => nameMatches(passAt(view.side, each), view.filter));
    const row = layout.rows.find((each) => nameMatches(resourceAt(view.side, each), view.filter));
    if (column !== undefined) choose({column});
    else if (row !== undefined) choose({row});
}

/** @param {number} side */
function flipTo(side) {
    const {renderPass} = view.choice;
    // Each side numbers its own render passes.
    if (renderPass !== undefined) view.choice = {column: data.sides[view.side].renderPasses[renderPass].first};
    view.side = side;
    draw();
}

/** @param {number} windows */
function turnWindow(windows) {
    const start = view.start + windows * WINDOW_PASSES;
    if (start < 0 || start >= shownColumns.length) return;
    view.start = start;
    draw();
    byId("grid").scrollTo(0, 0);
}

function drawLegend() {
    for (const [kind, {symbol, title}] of Object.entries(MARK_KINDS)) {
        const priced = PRICED_KINDS.includes(kind);
        const samples = priced ? [chip(kind), element("i", `swatch fill ${kind}`)] : [chip(kind)];
        if (symbol) byId(priced ? "paid-legend" : "free-legend").append(element("span", "", ...samples, title));
    }
    byId("free-legend").append(element("span", "on-tile", element("i", "life"), "Memoryless"));
    if (data.isDiff) byId("paid-legend").append(element("span", "", "+ and − are the change from Old to New"));
}

function start() {
    data.sides.forEach(({label, total}, side) => {
        const button = element("button", "", element("b", "", label), ` ${sizeText(total)}`);
        button.addEventListener("click", () => flipTo(side));
        byId("switch").append(button);
    });
    document.addEventListener("click", ({target}) => {
        const node = target instanceof Element && target.closest("[data-choice], [data-places]");
        if (!(node instanceof HTMLElement)) return;
        if (node.dataset.places) showPlaces(JSON.parse(node.dataset.places));
        else choose(JSON.parse(node.dataset.choice || "{}"));
    });
    byId("filter").addEventListener("input", ({target}) => search(/** @type {HTMLInputElement} */ (target).value));
    // The browser would leave a focused cell under the frozen edges.
    byId("grid").addEventListener("focusin", ({target}) => {
        if (target instanceof HTMLElement && target.matches("button:focus-visible")) bringIntoSight(target);
    });
    byId("skip").addEventListener("click", () => byId("details").focus());
    window.addEventListener("beforeprint", () => drawBands(byId("paper"), view.side, shownColumns, view.filter));
    window.addEventListener("afterprint", () => byId("paper").replaceChildren());
    byId("earlier").addEventListener("click", () => turnWindow(-1));
    byId("later").addEventListener("click", () => turnWindow(1));
    byId("grid").addEventListener("scroll", followScroll);
    window.addEventListener("resize", followScroll);
    drawLegend();
    draw();
    choose(view.choice);
}

start();
