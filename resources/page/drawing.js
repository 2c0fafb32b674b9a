// One board as SVG, in which a cell is one unit. The shapes are those in page.html.
"use strict";

/**
 * One depth of the search: its count of states, and the cells of their reds or boxes, and of their blues.
 * @typedef {{states: number, cells: number[][]}} Layer
 */

class Drawing {
  /**
   * @param {Element} svg
   * @param {Rules} rules
   * @param {number[]} outside The cells beyond the walls, which are left blank.
   */
  constructor(svg, rules, outside) {
    this.svg = svg;
    this.rules = rules;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `0 0 ${rules.columns} ${rules.symbols.length / rules.columns}`);
    const blank = new Set(outside);
    const cells = [...rules.symbols].map((_, cell) => cell).filter((cell) => !blank.has(cell));
    this.add("path", "floor").setAttribute("d", this.squares(cells, 0));
    this.earlier = this.add("path", "earlier");
    this.warm = this.add("path", "warm");
    this.add("path", "wall").setAttribute("d", this.squares(cells.filter((cell) => rules.symbols[cell] === "#"), 0));
    for (const cell of cells) {
      if (rules.symbols[cell] === "O") this.addShape("hole", cell);
      if (rules.isTarget(cell)) this.addShape("target", cell);
    }
    this.sprites = rules.start().pieces.map((piece) => this.addShape(piece.kind, piece.cell));
    this.marks = this.add("g", "marks");
  }

  /** @param {State} state */
  show(state) {
    state.pieces.forEach((piece, index) => {
      const sprite = this.sprites[index];
      sprite.style.transform = this.placeOf(piece.cell);
      sprite.classList.toggle("dropped", piece.hasDropped);
      sprite.classList.toggle("home", this.rules.isTarget(piece.cell));
    });
  }

  /** @param {Layer[]} layers Up to the frontier. None shows no search. */
  showSearch(layers) {
    const [first, second] = layers[layers.length - 1]?.cells ?? [[], []];
    const cellsOf = (/** @type {Layer[]} */ some) => [...new Set(some.flatMap((layer) => layer.cells.flat()))];
    this.svg.classList.toggle("searching", layers.length > 0);
    this.earlier.setAttribute("d", this.squares(cellsOf(layers), 0.02));
    this.warm.setAttribute("d", this.squares(cellsOf(layers.slice(-1)), 0.02));
    this.marks.replaceChildren();
    for (const cell of first) this.marks.append(this.addShape(this.rules.isOfMarbles ? "red" : "box", cell));
    for (const cell of second) this.marks.append(this.addShape("blue", cell));
  }

  /**
   * @param {string} tag
   * @param {string} name
   */
  add(tag, name) {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    element.classList.add(name);
    return this.svg.appendChild(element);
  }

  /**
   * @param {string} name
   * @param {number} cell
   */
  addShape(name, cell) {
    const shape = /** @type {SVGElement} */ (document.querySelector(`#shapes .${name}`)?.cloneNode(true));
    shape.style.transform = this.placeOf(cell);
    return this.svg.appendChild(shape);
  }

  /** @param {number} cell */
  placeOf(cell) {
    const { columns } = this.rules;
    return `translate(${(cell % columns) + 0.5}px, ${Math.floor(cell / columns) + 0.5}px) scale(0.01)`;
  }

  /**
   * @param {number[]} cells
   * @param {number} inset
   */
  squares(cells, inset) {
    const { columns } = this.rules;
    const side = 1 - 2 * inset;
    const square = (/** @type {number} */ cell) =>
      `M${(cell % columns) + inset} ${Math.floor(cell / columns) + inset}h${side}v${side}h${-side}z`;
    return cells.map(square).join("");
  }
}
