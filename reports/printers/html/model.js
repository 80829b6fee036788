// The page's data, as page_data.cpp writes it, and the sums that the views share. The scripts of this folder
// are joined into one, so they share a scope.

/**
 * Both sides list their passes by the same columns and their resources by the same rows, with null where one
 * side lacks it, so nothing jumps when the switch is flipped.
 * @typedef {{number: number, name: string, graph: string, about: string, runs: boolean, renderPass: number,
 *            alive: number}} Pass
 * @typedef {{name: string, about: string, memoryless: boolean, allocated: number, avoided: number}} Resource
 * @typedef {{first: number, last: number, passes: number, why: string}} RenderPass
 * @typedef {[number, number, string, number, number, number, number, boolean]} PackedMark
 * @typedef {{label: string, plan: string, fps: number, total: number, peak: number, passes: (Pass|null)[],
 *            resources: (Resource|null)[], renderPasses: RenderPass[], marks: PackedMark[]}} Side
 * @typedef {{kilobyte: number, isDiff: boolean, shown: number, texts: string[], sides: Side[],
 *            changes: Record<number, {tag: string, text: string}>}} PageData
 * @typedef {{column: number, row: number, kind: string, bytes: number, why: string, factors: string,
 *            cause: number, assumed: boolean}} Mark
 * @typedef {{columns: Mark[][], rows: Mark[][], columnBytes: number[]}} SideIndex
 */

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent || "");

/**
 * Each kind has a letter or shape as well as a colour.
 * @type {Record<string, {symbol: string, title: string}>}
 */
const MARK_KINDS = {
    load: {symbol: "L", title: "Load"},
    store: {symbol: "S", title: "Store"},
    resolve: {symbol: "R", title: "Resolve"},
    sample: {symbol: "T", title: "Texture sample"},
    storage: {symbol: "U", title: "Storage or copy"},
    clear: {symbol: "c", title: "Clear"},
    draw: {symbol: "●", title: "Stays on the tile"},
    fetch: {symbol: "f", title: "Framebuffer fetch"},
    discard: {symbol: "×", title: "Discard"},
    idle: {symbol: "–", title: "Declared, moves nothing"},
    skip: {symbol: "", title: "No transfer"},
};
const PRICED_KINDS = ["load", "store", "resolve", "sample", "storage"];

const indexes = data.sides.map(indexSide);

/** @param {Side} side @returns {SideIndex} */
function indexSide(side) {
    /** @type {SideIndex} */
    const index = {columns: side.passes.map(() => []), rows: side.resources.map(() => []), columnBytes: []};
    for (const [column, row, kind, bytes, why, factors, cause, assumed] of side.marks) {
        const mark = {column, row, kind, bytes, why: data.texts[why], factors: data.texts[factors], cause, assumed};
        index.columns[column].push(mark);
        index.rows[row].push(mark);
    }
    index.columnBytes = index.columns.map(sumBytes);
    return index;
}

/** @param {Mark[]} marks */
function sumBytes(marks) {
    return marks.reduce((sum, mark) => sum + mark.bytes, 0);
}

/** @param {number} side */
function otherSide(side) {
    return 1 - side;
}

/**
 * Ties go to the even digit, as in the tables that the program prints.
 * @param {number} value @param {number} digits
 */
function fixed(value, digits) {
    const scaled = value * 10 ** digits;
    const isTie = Math.abs(scaled % 1) === 0.5;
    return (isTie ? (2 * Math.round(scaled / 2)) / 10 ** digits : value).toFixed(digits);
}

/** @param {number} bytes */
function sizeText(bytes) {
    const megabyte = data.kilobyte ** 2;
    if (Math.abs(bytes) < data.kilobyte) return `${bytes} B`;
    if (Math.abs(bytes) < Math.floor(megabyte / 10)) return `${fixed(bytes / data.kilobyte, 1)} KB`;
    return `${fixed(bytes / megabyte, 1)} MB`;
}

/** @param {number} bytesAFrame @param {number} fps */
function rateText(bytesAFrame, fps) {
    const rate = Math.round(bytesAFrame * fps);
    const megabyte = data.kilobyte ** 2;
    if (rate >= data.kilobyte ** 3) return `${fixed(rate / data.kilobyte ** 3, 2)} GB/s`;
    return rate < 10 * megabyte ? `${sizeText(rate)}/s` : `${fixed(rate / megabyte, 0)} MB/s`;
}

/**
 * Megabytes, short enough for a cell.
 * @param {number} bytes
 */
function cellNumber(bytes) {
    const megabytes = bytes / data.kilobyte ** 2;
    if (bytes === 0) return "";
    if (megabytes < 0.05) return "<0.1";
    return megabytes < 100000 ? fixed(megabytes, megabytes < 1000 ? 1 : 0) : megabytes.toExponential(0);
}

/**
 * Strings become text nodes, so a user's name is never read as markup.
 * @param {string} tag @param {string} className @param {...(Node|string)} children
 */
function element(tag, className, ...children) {
    const node = document.createElement(tag);
    if (className) node.className = className;
    node.append(...children);
    return node;
}

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}
