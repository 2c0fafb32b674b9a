// The moves that a tap stands for, as in the window: a tilt, a walk, or the pushes that take one box to a cell.
"use strict";

/** @type {(state: State, kind: Piece["kind"]) => number[]} */
const cellsOf = (state, kind) => state.pieces.filter((piece) => piece.kind === kind && !piece.hasDropped).map((piece) => piece.cell);

/**
 * The shortest walks from a cell. The search ends once it has reached all the wanted cells.
 * @param {Rules} rules
 * @param {number} from
 * @param {(cell: number) => boolean} hasBox
 * @param {number[]} wanted
 */
function walksFrom(rules, from, hasBox, wanted) {
  const walks = new Map([[from, ""]]);
  // A Map also visits what is added while it is walked, so it is its own queue.
  for (const [cell, walk] of walks) {
    if (wanted.every((each) => walks.has(each))) break;
    DIRECTIONS.forEach((_, direction) => {
      const next = rules.beside(cell, direction);
      if (next !== undefined && !walks.has(next) && !hasBox(next)) walks.set(next, walk + direction);
    });
  }
  return walks;
}

/**
 * For each cell that a box can be pushed to while the others stay: the path with the fewest pushes, then moves.
 * @param {Rules} rules
 * @param {State} state
 * @param {number} start The box's cell.
 */
function pushesOfBox(rules, state, start) {
  const others = new Set(cellsOf(state, "box").filter((cell) => cell !== start));
  /** @type {(cell: number | undefined) => cell is number} */
  const isFree = (cell) => cell !== undefined && !others.has(cell);
  /** @type {Map<number, string>} */
  const paths = new Map();
  const seen = new Set();
  let layer = [{ box: start, player: cellsOf(state, "player")[0], path: "" }];
  while (layer.length > 0) {
    /** @type {Map<number, (typeof layer)[0]>} By the box's cell and the side that it came from. */
    const next = new Map();
    for (const { box, player, path } of layer) {
      const sides = DIRECTIONS.map((_, direction) => rules.beside(box, direction));
      const walks = walksFrom(rules, player, (cell) => cell === box || others.has(cell), sides.filter(isFree));
      sides.forEach((to, direction) => {
        const walk = walks.get(sides[direction ^ 1] ?? -1);
        if (!isFree(to) || walk === undefined) return;
        const [key, longer] = [4 * to + direction, path + walk + direction];
        if (!seen.has(key) && longer.length < (next.get(key)?.path.length ?? Infinity)) next.set(key, { box: to, player: box, path: longer });
      });
    }
    for (const key of next.keys()) seen.add(key);
    layer = [...next.values()].sort((a, b) => a.path.length - b.path.length);
    for (const { box, path } of layer) if (box !== start && !paths.has(box)) paths.set(box, path);
  }
  return paths;
}

/**
 * A tilt towards that side of the first red, or a walk. Empty if the tap stands for nothing.
 * @param {Rules} rules
 * @param {State} state
 * @param {number} cell
 */
function movesTowards(rules, state, cell) {
  if (!rules.isOfMarbles) {
    const boxes = new Set(cellsOf(state, "box"));
    return walksFrom(rules, cellsOf(state, "player")[0], (each) => boxes.has(each), [cell]).get(cell) ?? "";
  }
  const [[row, column], [redRow, redColumn]] = [cell, Math.min(...cellsOf(state, "red"))].map((each) => rules.placeOf(each));
  return row === redRow && column === redColumn ? "" : String(directionOf(column - redColumn, row - redRow));
}
