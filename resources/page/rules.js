// The rules of both puzzles. tests/app/page_posix_test.cpp holds them to the core's, move by move.
"use strict";

/**
 * Cells are numbered row by row.
 * @typedef {{kind: "red" | "blue" | "player" | "box", cell: number, hasDropped: boolean}} Piece
 * @typedef {{pieces: Piece[], depth: number, moves: number, outcome: "playing" | "won" | "lost"}} State
 * @typedef {{puzzle: "marbles" | "boxes", rows: string[]}} Board
 */

/** Up, down, left and right, as rows and columns. */
const DIRECTIONS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @type {(across: number, down: number) => number} The one that is nearest to this shift. */
const directionOf = (across, down) => (Math.abs(down) > Math.abs(across) ? Number(down > 0) : 2 + Number(across > 0));

class Rules {
  /** @param {Board} board */
  constructor(board) {
    this.isOfMarbles = board.puzzle === "marbles";
    this.rows = board.rows.length;
    this.columns = board.rows[0].length;
    this.symbols = board.rows.join("");
  }

  /** @returns {State} */
  start() {
    /** @type {Record<string, Piece["kind"] | undefined>} */
    const kinds = this.isOfMarbles ? { R: "red", B: "blue" } : { S: "player", "+": "player", B: "box", "*": "box" };
    const pieces = [...this.symbols].flatMap((symbol, cell) => {
      const kind = kinds[symbol];
      return kind ? [{ kind, cell, hasDropped: false }] : [];
    });
    return { pieces, depth: 0, moves: 0, outcome: this.outcomeOf(pieces) };
  }

  /**
   * The same state if nothing moves. Pieces keep their places in the list, so that they can be animated.
   * @param {State} state
   * @param {number} direction
   * @returns {State}
   */
  after(state, direction) {
    if (state.outcome !== "playing") return state;
    const pieces = state.pieces.map((piece) => ({ ...piece }));
    if (this.isOfMarbles) this.tilt(pieces, direction);
    else this.step(pieces, direction);
    const moved = pieces.filter((piece, index) => piece.cell !== state.pieces[index].cell);
    if (moved.length === 0) return state;
    const counts = moved.some((piece) => piece.kind !== "player");
    return { pieces, depth: state.depth + Number(counts), moves: state.moves + 1, outcome: this.outcomeOf(pieces) };
  }

  /**
   * Its row and its column.
   * @param {number} cell
   */
  placeOf(cell) {
    return [Math.floor(cell / this.columns), cell % this.columns];
  }

  /** @param {number} cell */
  isTarget(cell) {
    return "T*+".includes(this.symbols[cell]);
  }

  /**
   * Undefined at a wall or the edge.
   * @param {number} cell
   * @param {number} direction
   */
  beside(cell, direction) {
    const [down, across] = DIRECTIONS[direction];
    const column = (cell % this.columns) + across;
    const next = cell + down * this.columns + across;
    return column >= 0 && column < this.columns && (this.symbols[next] ?? "#") !== "#" ? next : undefined;
  }

  /**
   * @param {Piece[]} marbles
   * @param {number} direction
   */
  tilt(marbles, direction) {
    const sign = direction % 2 === 0 ? 1 : -1;
    const leadersFirst = marbles.filter((marble) => !marble.hasDropped).sort((a, b) => sign * (a.cell - b.cell));
    const stopped = new Set();
    for (const marble of leadersFirst) {
      let next = this.beside(marble.cell, direction);
      while (next !== undefined && !stopped.has(next) && !marble.hasDropped) {
        marble.cell = next;
        marble.hasDropped = this.symbols[next] === "O";
        next = this.beside(next, direction);
      }
      if (!marble.hasDropped) stopped.add(marble.cell);
    }
  }

  /**
   * @param {Piece[]} pieces
   * @param {number} direction
   */
  step(pieces, direction) {
    const player = pieces.find((piece) => piece.kind === "player");
    const next = player && this.beside(player.cell, direction);
    if (!player || next === undefined) return;
    const box = pieces.find((piece) => piece.cell === next);
    if (box) {
      const beyond = this.beside(next, direction);
      if (beyond === undefined || pieces.some((piece) => piece.cell === beyond)) return;
      box.cell = beyond;
    }
    player.cell = next;
  }

  /**
   * @param {Piece[]} pieces
   * @returns {State["outcome"]}
   */
  outcomeOf(pieces) {
    if (pieces.some((piece) => piece.kind === "blue" && piece.hasDropped)) return "lost";
    const isAstray = (/** @type {Piece} */ piece) =>
      piece.kind === "red" ? !piece.hasDropped : piece.kind === "box" && !this.isTarget(piece.cell);
    return pieces.some(isAstray) ? "playing" : "won";
  }
}
