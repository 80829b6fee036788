// The panel beside the grid: the multiplication, reason and cause of whatever was clicked.

const LISTED_MARKS = 100;

/** @param {string} text @param {Choice} choice */
function link(text, choice) {
    return choosing(element("button", "link", text), choice, "Show it in the grid");
}

/** @param {string} clause */
function sentence(clause) {
    return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** @param {number} side @param {Mark} mark @param {HTMLElement|null} subject */
function markDetails(side, mark, subject) {
    const price = element("span", "price", mark.bytes > 0 ? sizeText(mark.bytes) : "free");
    const item = element("li", "", element("h4", "", chip(mark.kind), MARK_KINDS[mark.kind].title, price));
    if (subject) item.append(element("p", "", subject));
    if (mark.bytes > 0) {
        const factors = mark.factors.replace(/ ?x ?(?=\d)/g, " × ");
        item.append(element("p", "product", `${factors} = ${mark.bytes.toLocaleString("en-US")}\u00a0B`));
    }
    item.append(element("p", "", sentence(mark.why)));
    if (mark.cause >= 0) {
        const cause = link(passTitle(side, mark.cause), {column: mark.cause, row: mark.row});
        item.append(element("p", "", "Cause: ", cause));
    }
    if (mark.assumed) item.append(element("p", "quiet", "Assumed: the graph cannot see whether it happens."));
    return item;
}

/** @param {number} side @param {Mark[]} marks @param {(mark: Mark) => HTMLElement|null} subject */
function markList(side, marks, subject) {
    const list = element("ul", "marks");
    for (const mark of marks.slice(0, LISTED_MARKS)) list.append(markDetails(side, mark, subject(mark)));
    if (marks.length > LISTED_MARKS) list.append(element("li", "quiet", `And ${marks.length - LISTED_MARKS} more.`));
    return list;
}

/** @param {Mark[]} marks */
function largestFirst(marks) {
    return marks.filter((mark) => mark.bytes > 0).sort((a, b) => b.bytes - a.bytes);
}

/**
 * What the choice costs on each side.
 * @param {number} side @param {(side: number) => Mark[]} marksOn
 */
function bothSides(side, marksOn) {
    return element("table", "both", ...data.sides.map(({label, fps}, each) => {
        const bytes = sumBytes(marksOn(each));
        return element("tr", each === side ? "shown" : "", element("th", "", label),
            element("td", "", sizeText(bytes)), element("td", "", rateText(bytes, fps)));
    }));
}

/** @param {number} side @param {number} column @param {number} row */
function cellDetails(side, column, row) {
    const marksOn = (/** @type {number} */ each) => indexes[each].columns[column].filter((mark) => mark.row === row);
    return [
        element("h3", "", link(resourceAt(side, row).name, {row})),
        element("p", "quiet", "in ", link(passTitle(side, column), {column})),
        bothSides(side, marksOn),
        markList(side, marksOn(side), () => null),
    ];
}

/** @param {number} side @param {number} column */
function passDetails(side, column) {
    const pass = passAt(side, column);
    const present = data.sides[side].passes[column] !== null;
    const parts = [
        element("h3", "", passTitle(side, column)),
        element("p", "quiet", present ? `Pass ${pass.number}, ${pass.about}` : "Not at this place in this frame"),
        bothSides(side, (each) => indexes[each].columns[column]),
    ];
    if (data.changes[column]) parts.push(element("p", "changed", data.changes[column].text));
    if (present && pass.renderPass >= 0) {
        parts.push(element("p", "", "In ", link(`render pass ${pass.renderPass}`, {renderPass: pass.renderPass})));
    }
    const subject = (/** @type {Mark} */ {row}) => link(resourceAt(side, row).name, {column, row});
    return [...parts, markList(side, largestFirst(indexes[side].columns[column]), subject)];
}

/** @param {number} side @param {number} row */
function resourceDetails(side, row) {
    const resource = data.sides[side].resources[row];
    const parts = [
        element("h3", "", resourceAt(side, row).name),
        element("p", "quiet", resource ? resource.about : "Not in this frame"),
        bothSides(side, (each) => indexes[each].rows[row]),
    ];
    const {allocated, avoided} = resource || {allocated: 0, avoided: 0};
    if (allocated > 0) parts.push(element("p", "", `Allocates ${sizeText(allocated)}.`));
    if (avoided > 0) parts.push(element("p", "", `Memoryless: ${sizeText(avoided)} is never allocated.`));
    const subject = (/** @type {Mark} */ {column}) => link(passTitle(side, column), {column, row});
    return [...parts, markList(side, largestFirst(indexes[side].rows[row]), subject)];
}

/** @param {number} side @param {number} renderPass */
function renderPassDetails(side, renderPass) {
    const {first, last, passes, why} = data.sides[side].renderPasses[renderPass];
    const name = (/** @type {number} */ column) => link(passTitle(side, column), {column});
    const members = passes > 1 ? [`${passes} passes, from `, name(first), " to ", name(last)] : [name(first)];
    const marks = indexes[side].columns.slice(first, last + 1).flat();
    const bytes = sumBytes(marks);
    const subject = (/** @type {Mark} */ {column, row}) => link(resourceAt(side, row).name, {column, row});
    return [
        element("h3", "", `Render pass ${renderPass}`),
        element("p", "quiet", ...members),
        element("p", "product", `In all: ${sizeText(bytes)} a frame, ${rateText(bytes, data.sides[side].fps)}`),
        element("p", "", `Why it ends: ${why}.`),
        markList(side, largestFirst(marks), subject),
    ];
}

/** @param {HTMLElement} panel @param {number} side @param {Choice} choice */
function drawDetails(panel, side, {column, row, renderPass}) {
    if (renderPass !== undefined) panel.replaceChildren(...renderPassDetails(side, renderPass));
    else if (column !== undefined && row !== undefined) panel.replaceChildren(...cellDetails(side, column, row));
    else if (column !== undefined) panel.replaceChildren(...passDetails(side, column));
    else if (row !== undefined) panel.replaceChildren(...resourceDetails(side, row));
    else panel.replaceChildren(element("p", "quiet", "Nothing in this frame moves a byte."));
    panel.scrollTop = 0;
}
