// One board as SVG, in which a cell is one unit. The shapes are those in page.html.
"use strict";

/**
 * One depth of the search: its count of states, and the cells of their reds or boxes, and of their blues.
 * @typedef {{states: number, cells: number[][]}} Layer
 * The lines that the window draws of a solution, from so many moves on. A point is a column and a row.
 * @typedef {{piece: string, style: string, corners: number[][], end: number, number: number, numberAt: number[]}} Line
 * @typedef {{from: number, lines: Line[]}} Route
 */

class Drawing {
  /**
   * @param {Element} svg
   * @param {Rules} rules
   * @param {number[]} outside The cells beyond the walls, which are left blank.
   */
  constructor(svg, rules, outside) {
    this.svg = /** @type {SVGSVGElement} */ (svg);
    this.rules = rules;
    this.zoom = { scale: 1, x: rules.columns / 2, y: rules.rows / 2 };
    svg.replaceChildren();
    this.showZoom();
    const blank = new Set(outside);
    const cells = [...rules.symbols].map((_, cell) => cell).filter((cell) => !blank.has(cell));
    this.add(svg, "path", "floor", { d: this.squares(cells) });
    this.heat = this.add(svg, "g", "heat");
    this.add(svg, "path", "wall", { d: this.squares(cells.filter((cell) => rules.symbols[cell] === "#")) });
    for (const cell of cells) {
      if (rules.symbols[cell] === "O") this.addShape("hole", cell);
      if (rules.isTarget(cell)) this.addShape("target", cell);
    }
    this.route = this.add(svg, "g", "route");
    this.sprites = rules.start().pieces.map((piece) => this.addShape(piece.kind, piece.cell));
    this.numbers = this.add(svg, "g", "numbers");
    this.choices = this.add(svg, "g", "choices");
  }

  /**
   * @param {State} state
   * @param {string} [onlyKind]
   */
  show(state, onlyKind) {
    state.pieces.forEach((piece, index) => {
      const sprite = this.sprites[index];
      sprite.style.transform = this.transformOf(piece.cell);
      sprite.style.display = onlyKind && onlyKind !== piece.kind ? "none" : "";
      sprite.classList.toggle("dropped", piece.hasDropped);
      sprite.classList.toggle("home", this.rules.isTarget(piece.cell));
    });
    for (const group of [this.heat, this.route, this.numbers, this.choices]) group.replaceChildren();
  }

  /** @param {number[][]} layers The cells of one piece at each depth. The last is the frontier. */
  showHeat(layers) {
    const last = layers.length - 1;
    /** @type {Map<number, number>} */
    const depths = new Map();
    layers.forEach((cells, depth) => cells.forEach((cell) => (depth === last || !depths.has(cell)) && depths.set(cell, depth)));
    for (const [cell, depth] of depths) {
      const name = depth === last ? "warm" : "earlier";
      this.add(this.heat, "path", name, { d: this.squares([cell]) });
      if (!layers[0].includes(cell)) this.add(this.numbers, "text", name, { style: `transform: ${this.transformOf(cell)}` }).textContent = String(depth);
    }
  }

  /**
   * @param {Line[]} lines
   * @param {number} movesMade
   */
  showRoute(lines, movesMade) {
    for (const { piece, style, corners, end, number, numberAt } of lines) {
      const arrow = this.add(this.route, "g", `of-${piece} ${style}${end <= movesMade ? " past" : ""}`);
      const points = corners.map(([x, y]) => [x + 0.5, y + 0.5]);
      if (style !== "dotted") {
        // The head ends short of the cell's middle, where a piece may be.
        const [[fromX, fromY], [x, y]] = points.slice(-2);
        const angle = Math.atan2(y - fromY, x - fromX);
        points[points.length - 1] = [x - 0.3 * Math.cos(angle), y - 0.3 * Math.sin(angle)];
        this.add(arrow, "polygon", "head", { points: "-0.1,0 -0.36,0.13 -0.36,-0.13", transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})` });
      }
      this.add(arrow, "polyline", "shaft", { points: points.join(" ") });
      if (number === 0 || end <= movesMade) continue;
      const badge = this.add(this.numbers, "g", `badge of-${piece}`, { transform: `translate(${numberAt[0] + 0.5} ${numberAt[1] + 0.5}) scale(0.01)` });
      this.add(badge, "circle", "", { r: 20 });
      this.add(badge, "text", "").textContent = String(number);
    }
  }

  /**
   * @param {number} box
   * @param {Iterable<number>} cells Where it can go.
   */
  showChoices(box, cells) {
    this.add(this.choices, "path", "chosen", { d: this.squares([box]) });
    for (const cell of cells) {
      const [row, column] = this.rules.placeOf(cell);
      this.add(this.choices, "circle", "dot", { cx: column + 0.5, cy: row + 0.5, r: 0.13 });
    }
  }

  /** @param {Point} point On the screen. */
  unitsAt({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /**
   * Undefined beyond the board.
   * @param {Point} point
   */
  cellAt(point) {
    const { x, y } = this.unitsAt(point);
    const { columns, rows } = this.rules;
    return x >= 0 && x < columns && y >= 0 && y < rows ? Math.floor(y) * columns + Math.floor(x) : undefined;
  }

  /**
   * What was under the first point on the screen ends up under the second.
   * @param {number} factor
   * @param {Point} from
   * @param {Point} to
   */
  pinch(factor, from, to) {
    const FEWEST_CELLS = 4;
    const { zoom, rules } = this;
    const held = this.unitsAt(from);
    zoom.scale = Math.max(1, Math.min(zoom.scale * factor, Math.max(rules.columns, rules.rows) / FEWEST_CELLS));
    this.showZoom();
    const under = this.unitsAt(to);
    zoom.x += held.x - under.x;
    zoom.y += held.y - under.y;
    this.showZoom();
  }

  /** @param {number} cell */
  keepInSight(cell) {
    const { zoom, rules } = this;
    const [row, column] = rules.placeOf(cell);
    /** @type {(middle: number, wanted: number, side: number) => number} */
    const nudged = (middle, wanted, side) => {
      const reach = Math.max(0, side / zoom.scale / 2 - 1.5);
      return Math.min(Math.max(middle, wanted + 0.5 - reach), wanted + 0.5 + reach);
    };
    zoom.x = nudged(zoom.x, column, rules.columns);
    zoom.y = nudged(zoom.y, row, rules.rows);
    this.showZoom();
  }

  showZoom() {
    const { zoom, rules } = this;
    const [width, height] = [rules.columns / zoom.scale, rules.rows / zoom.scale];
    zoom.x = Math.min(Math.max(zoom.x, width / 2), rules.columns - width / 2);
    zoom.y = Math.min(Math.max(zoom.y, height / 2), rules.rows - height / 2);
    this.svg.setAttribute("viewBox", `${zoom.x - width / 2} ${zoom.y - height / 2} ${width} ${height}`);
  }

  /**
   * @param {Element} parent
   * @param {string} tag
   * @param {string} classes
   * @param {Record<string, string | number>} [attributes]
   */
  add(parent, tag, classes, attributes = {}) {
    const child = document.createElementNS(parent.namespaceURI, tag);
    for (const [name, value] of Object.entries({ class: classes, ...attributes })) child.setAttribute(name, String(value));
    return parent.appendChild(child);
  }

  /**
   * @param {string} name
   * @param {number} cell
   */
  addShape(name, cell) {
    const shape = /** @type {SVGElement} */ (document.querySelector(`#shapes .${name}`)?.cloneNode(true));
    shape.style.transform = this.transformOf(cell);
    return this.svg.appendChild(shape);
  }

  /** @param {number} cell */
  transformOf(cell) {
    const [row, column] = this.rules.placeOf(cell);
    return `translate(${column + 0.5}px, ${row + 0.5}px) scale(0.01)`;
  }

  /** @param {number[]} cells */
  squares(cells) {
    return cells.map((cell) => `M${this.rules.placeOf(cell).reverse().join(" ")}h1v1h-1z`).join("");
  }
}
