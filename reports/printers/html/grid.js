// The grid: passes across, resources down. It holds an element for each use, none for an empty cell.

const NAME_ANGLE = Math.PI / 4;
const LONGEST_NAME_PIXELS = 300;

/** Passes with these names also show their number. */
const repeatedNames = new Set(data.sides.flatMap(({passes}) => {
    const seen = new Set();
    return passes.flatMap((pass) => (pass && seen.size === seen.add(pass.name).size ? [pass.name] : []));
}));

/** @param {number} side @param {number} column */
function passTitle(side, column) {
    const {name, number, graph} = passAt(side, column);
    return repeatedNames.has(name) ? `${name} (${graph ? `${graph}, ` : ""}pass ${number})` : name;
}

/** @param {string} kind */
function chip(kind) {
    return element("i", PRICED_KINDS.includes(kind) ? `chip priced ${kind}` : "chip", MARK_KINDS[kind].symbol);
}

/** @param {HTMLElement} node @param {Layout} layout @param {number} first @param {number} last */
function placed(node, {edges}, first, last = first) {
    const width = edges[last + 1] - edges[first];
    node.style.left = `${edges[first]}px`;
    node.style.width = `${width}px`;
    node.classList.toggle("narrow", width < CELL_PIXELS);
    return node;
}

/**
 * A button that opens `choice` in the details.
 * @param {HTMLElement} node @param {Choice} choice @param {string} title
 */
function choosing(node, choice, title) {
    node.dataset.choice = JSON.stringify(choice);
    node.title = title;
    return node;
}

/** @param {string} className @param {HTMLElement} label @param {HTMLElement[]} items */
function gridRow(className, label, items) {
    const track = element("div", "track");
    for (const item of items) track.append(item);
    label.classList.add("label");
    return element("div", `row ${className}`, label, track);
}

/** @param {string} title @param {string} about */
function rowTitle(title, about) {
    return element("div", "", element("b", "", title), element("small", "", about));
}

/** @param {number} side @param {number} column */
function passTag(side, column) {
    const pass = data.sides[side].passes[column];
    if (data.changes[column]) return data.changes[column].tag;
    return pass && !pass.runs ? "not run" : "";
}

/** @param {number} side @param {number} column */
function passName(side, column) {
    const pass = passAt(side, column);
    const tag = passTag(side, column);
    const name = element("button", "pass-name", pass.name);
    // In front, since a long name is cut at its end.
    if (repeatedNames.has(pass.name)) name.prepend(element("small", "", `#${pass.number} `));
    if (tag) name.prepend(element("em", data.changes[column] ? "tag change" : "tag", tag));
    name.classList.toggle("absent", !data.sides[side].passes[column] || !pass.runs);
    return choosing(name, {column}, passTitle(side, column));
}

/**
 * The names are slanted, so the longest decides the height of their row.
 * @param {HTMLElement} grid @param {Layout} layout
 */
function fitNames(grid, layout) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    const family = getComputedStyle(grid).fontFamily;
    pen.font = `13px ${family}`;
    const longest = (/** @type {(side: number) => string} */ text) =>
        Math.min(LONGEST_NAME_PIXELS, Math.max(pen.measureText(text(0)).width, pen.measureText(text(1)).width) + 8);
    let height = 40;
    const cells = layout.edges[layout.columns.length];
    let width = cells;
    layout.columns.forEach((column, slot) => {
        const length = longest((side) => {
            const {name, number} = passAt(side, column);
            return `${passTag(side, column)} ${name}${repeatedNames.has(name) ? ` #${number}` : ""}`;
        });
        height = Math.max(height, length * Math.sin(NAME_ANGLE) + 14);
        width = Math.max(width, (layout.edges[slot] + layout.edges[slot + 1]) / 2 + length * Math.cos(NAME_ANGLE) + 8);
    });
    pen.font = `600 13px ${family}`;
    let label = layout.rows.reduce((most, row) => Math.max(most, longest((side) => resourceAt(side, row).name)), 236);
    pen.font = `11px ${family}`;
    for (const row of layout.rows) {
        label = Math.max(label, longest((side) => {
            const {memoryless, about} = resourceAt(side, row);
            return memoryless ? `memoryless    ${about}` : about;
        }));
    }
    grid.style.setProperty("--names", `${Math.ceil(height)}px`);
    grid.style.setProperty("--track", `${Math.ceil(width)}px`);
    grid.style.setProperty("--cells", `${cells}px`);
    grid.style.setProperty("--label", `${Math.ceil(label) + 16}px`);
}

/**
 * One scale serves both sides, so that flipping the switch shows the difference.
 * @param {number} side @param {Layout} layout
 */
function trafficBars(side, layout) {
    const tallest = Math.max(1, ...indexes.flatMap((index) => layout.columns.map((at) => index.columnBytes[at])));
    return layout.columns.flatMap((column, slot) => {
        const bytes = indexes[side].columnBytes[column];
        if (bytes === 0) return [];
        const bar = element("button", "bar");
        for (const kind of PRICED_KINDS) {
            const part = sumBytes(indexes[side].columns[column].filter((mark) => mark.kind === kind));
            if (part === 0) continue;
            bar.appendChild(element("i", `fill ${kind}`)).style.height = `${Math.max(1, (48 * part) / tallest)}px`;
        }
        bar.append(element("span", "", cellNumber(bytes)));
        return [placed(choosing(bar, {column}, `${passTitle(side, column)}: ${sizeText(bytes)}`), layout, slot)];
    });
}

/** @param {number} side @param {Layout} layout */
function mergeBars(side, layout) {
    /** @type {Map<number, [number, number]>} */
    const spans = new Map();
    layout.columns.forEach((column, slot) => {
        const pass = data.sides[side].passes[column];
        if (!pass || pass.renderPass < 0) return;
        const [first] = spans.get(pass.renderPass) || [slot];
        spans.set(pass.renderPass, [first, slot]);
    });
    return [...spans].map(([renderPass, [first, last]]) => {
        const {passes, why} = data.sides[side].renderPasses[renderPass];
        const text = layout.edges[last + 1] - layout.edges[first] > 80 ? `${passes} merged` : "";
        const bar = element("button", passes > 1 ? "merge joined" : "merge", element("span", "", text));
        return placed(choosing(bar, {renderPass}, `Render pass ${renderPass}: ${why}`), layout, first, last);
    });
}

/** @param {number} side @param {Layout} layout */
function memoryBars(side, layout) {
    const peak = Math.max(1, ...data.sides.map((each) => each.peak));
    return layout.columns.flatMap((column, slot) => {
        const pass = data.sides[side].passes[column];
        if (!pass) return [];
        const fill = element("i", "fill alive");
        fill.style.height = `${(28 * pass.alive) / peak}px`;
        const bar = element("button", "bar", fill, element("span", "", cellNumber(pass.alive)));
        return [placed(choosing(bar, {column}, `${sizeText(pass.alive)} alive during ${pass.name}`), layout, slot)];
    });
}

/**
 * The marks of a row that the layout shows, by column.
 * @param {number} side @param {number} row @param {Layout} layout
 */
function cellsOfRow(side, row, layout) {
    /** @type {Map<number, Mark[]>} */
    const cells = new Map();
    for (const mark of indexes[side].rows[row]) {
        if (!layout.slots.has(mark.column)) continue;
        const marks = cells.get(mark.column) || [];
        marks.push(mark);
        cells.set(mark.column, marks);
    }
    return cells;
}

/**
 * @param {number} side
 * @param {{column: number, row: number}} at @param {Mark[]} marks @param {number} otherBytes
 */
function gridCell(side, at, marks, otherBytes) {
    const bytes = sumBytes(marks);
    const kinds = [...new Set(marks.map((mark) => mark.kind))].filter((kind) => MARK_KINDS[kind].symbol);
    const symbols = (kinds.length > 3 ? kinds.filter((kind) => PRICED_KINDS.includes(kind)) : kinds).map(chip);
    const cell = element("button", bytes > 0 ? "cell paid" : "cell", element("span", "chips", ...symbols));
    const number = element("span", "", cellNumber(bytes));
    if (data.isDiff && bytes !== otherBytes) {
        const rose = side === 1 ? bytes > otherBytes : otherBytes > bytes;
        cell.classList.add(rose ? "rose" : "fell");
        number.textContent = `${rose ? "+" : "−"}${cellNumber(Math.abs(bytes - otherBytes))}`;
    }
    cell.append(number);
    const title = `${passTitle(side, at.column)}, ${resourceAt(side, at.row).name}: ${sizeText(bytes)}`;
    cell.setAttribute("aria-label", title);
    return choosing(cell, at, title);
}

/**
 * From a resource's first use to its last, as far as the layout shows it.
 * @param {number} side @param {number} row @param {Layout} layout
 */
function lifeLine(side, row, layout) {
    const used = indexes[side].rows[row].filter((mark) => passAt(side, mark.column).runs);
    if (used.length === 0) return [];
    const first = layout.columns.findIndex((column) => column >= used[0].column);
    const past = layout.columns.findIndex((column) => column > used[used.length - 1].column);
    const last = (past < 0 ? layout.columns.length : past) - 1;
    if (first < 0 || last <= first) return [];
    return [placed(element("div", "lifetime", element("i", "life")), layout, first, last)];
}

/** @param {number} side @param {number} row @param {Layout} layout */
function resourceRow(side, row, layout) {
    const resource = resourceAt(side, row);
    const present = data.sides[side].resources[row] !== null;
    const memoryless = present && resource.memoryless;
    const about = element("small", "", present ? resource.about : "not in this frame");
    if (memoryless) about.prepend(element("em", "tag memoryless", "memoryless"));
    const label = element("button", present ? "" : "absent", element("b", "", resource.name), about);

    const cells = cellsOfRow(side, row, layout);
    const others = cellsOfRow(otherSide(side), row, layout);
    const columns = [...new Set([...cells.keys(), ...others.keys()])].sort((a, b) => a - b);
    const items = lifeLine(side, row, layout);
    for (const column of columns) {
        const otherBytes = sumBytes(others.get(column) || []);
        if (!cells.has(column) && !(data.isDiff && otherBytes > 0)) continue;
        const cell = gridCell(side, {column, row}, cells.get(column) || [], otherBytes);
        items.push(placed(cell, layout, layout.slots.get(column) || 0));
    }
    return gridRow(memoryless ? "resource on-tile" : "resource", choosing(label, {row}, resource.name), items);
}

/** @param {HTMLElement} grid @param {number} side @param {Layout} layout */
function drawGrid(grid, side, layout) {
    fitNames(grid, layout);
    const names = layout.columns.map((column, slot) =>
        placed(element("div", "slant", passName(side, column)), layout, slot));
    const {label, plan, total, peak} = data.sides[side];
    const head = element("div", "head",
        gridRow("names", rowTitle(label, plan), names),
        gridRow("bars", rowTitle("Traffic by pass, MB", `${sizeText(total)} a frame`), trafficBars(side, layout)),
        gridRow("merges", element("div", "", element("b", "", "Render passes")), mergeBars(side, layout)));
    const body = element("div", "body");
    layout.columns.forEach((column, slot) => {
        body.append(placed(element("i", data.changes[column] ? "column changed" : "column"), layout, slot));
    });
    for (const row of layout.rows) body.append(resourceRow(side, row, layout));
    if (layout.rows.length === 0) body.append(element("p", "nothing", "No pass here uses a texture or a buffer."));
    const memory = rowTitle("Memory alive, MB", `peak ${sizeText(peak)}`);
    grid.replaceChildren(head, body, gridRow("bars foot", memory, memoryBars(side, layout)));
}

/**
 * Outlines what is chosen, and the cells of the passes that cause it. Returns the chosen element.
 * @param {HTMLElement} grid @param {number} side @param {Choice} choice @param {Choice[]} others outlined too
 */
function markChoice(grid, side, choice, others) {
    /** @param {Choice} wanted @returns {HTMLElement|null} */
    const find = (wanted) => grid.querySelector(`[data-choice='${JSON.stringify(wanted)}']`);
    /** @param {Choice} wanted @param {string} className */
    const outline = (wanted, className) => {
        const node = find(wanted);
        if (node) node.classList.add(className);
    };
    grid.querySelectorAll(".chosen, .cause").forEach((node) => node.classList.remove("chosen", "cause"));
    const {column, row} = choice;
    if (column !== undefined && row !== undefined) {
        outline({column}, "chosen");
        for (const mark of indexes[side].columns[column]) {
            if (mark.row === row && mark.cause >= 0) outline({column: mark.cause, row}, "cause");
        }
    }
    for (const each of [choice, ...others]) outline(each, "chosen");
    for (const each of others) outline({column: each.column}, "chosen");
    return find(choice);
}
