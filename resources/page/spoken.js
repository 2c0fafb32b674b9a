// The board and the position in words, for a screen reader.
"use strict";

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {typeof ENGLISH} words
 */
function positionInWords(rules, state, words) {
  const MOST_PIECES = 20;
  const playerFirst = [...state.pieces].sort((a, b) => Number(b.kind === "player") - Number(a.kind === "player"));
  return playerFirst.filter((piece) => !piece.hasDropped).slice(0, MOST_PIECES).map(({ kind, cell }) => {
    const [row, column] = rules.placeOf(cell);
    return words.pieceAt(words.pieces[kind], row + 1, column + 1);
  }).join(" ");
}

/**
 * What never moves, row by row: "Row 2: wall, 3 floor, target."
 * @param {Rules} rules
 * @param {typeof ENGLISH} words
 */
function mapInWords(rules, words) {
  const ground = rules.symbols.replace(/[*+]/g, "T").replace(/[^#OT]/g, ".");
  return Array.from({ length: rules.rows }, (_, row) => {
    const runs = ground.slice(row * rules.columns, (row + 1) * rules.columns).match(/(.)\1*/g) ?? [];
    return words.row(row + 1, runs.map((run) => `${run.length > 1 ? `${run.length} ` : ""}${words.ground[run[0]]}`).join(", "));
  }).join(" ");
}
