// Which columns and rows the grid shows. Only one window of passes is in the document at a time.

/**
 * A slot is a place on the screen for a column. `edges` holds where each begins, in pixels, and where the last ends.
 * @typedef {{columns: number[], rows: number[], slots: Map<number, number>, edges: number[]}} Layout
 * @typedef {{column?: number, row?: number, renderPass?: number}} Choice
 * @typedef {{side: number, filter: string, start: number, choice: Choice, others: Choice[]}} View
 */

const WINDOW_PASSES = 250;
const CELL_PIXELS = 46;
/** For a pass that uses no resource. */
const NARROW_PIXELS = 26;

/**
 * The pass of a column on this side or, where it lacks one, on the other.
 * @param {number} side @param {number} column
 */
function passAt(side, column) {
    return /** @type {Pass} */ (data.sides[side].passes[column] || data.sides[otherSide(side)].passes[column]);
}

/** @param {number} side @param {number} row */
function resourceAt(side, row) {
    return /** @type {Resource} */ (data.sides[side].resources[row] || data.sides[otherSide(side)].resources[row]);
}

/** @param {{name: string}|null} named @param {string} filter */
function nameMatches(named, filter) {
    return named !== null && named.name.normalize("NFKC").toLowerCase().includes(filter);
}

/**
 * The rows that a column uses on either side; under a filter, those that it or they match.
 * @param {number} column @param {string} filter
 */
function matchingRows(column, filter) {
    const wholeColumn = !filter || data.sides.some((side) => nameMatches(side.passes[column], filter));
    return indexes.flatMap((index, side) =>
        index.columns[column]
            .map((mark) => mark.row)
            .filter((row) => wholeColumn || nameMatches(data.sides[side].resources[row], filter)));
}

/** @param {string} filter */
function matchingColumns(filter) {
    return [...data.sides[0].passes.keys()].filter(
        (column) => !filter || data.sides.some((side) => nameMatches(side.passes[column], filter)) ||
            matchingRows(column, filter).length > 0);
}

/**
 * Rows come in the order of first use, so the marks run down a diagonal.
 * @param {number[]} columns @param {string} filter @returns {Layout}
 */
function layOut(columns, filter) {
    const rows = [...new Set(columns.flatMap((column) => matchingRows(column, filter)))];
    const edges = [0];
    for (const column of columns) {
        const isIdle = !data.changes[column] && indexes.every((index) => index.columns[column].length === 0);
        edges.push(edges[edges.length - 1] + (isIdle ? NARROW_PIXELS : CELL_PIXELS));
    }
    return {columns, rows, edges, slots: new Map(columns.map((column, slot) => [column, slot]))};
}
