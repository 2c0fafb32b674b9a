// Plays the pack that web_page.cpp has written into the page.
"use strict";

/**
 * A cost is the tilts or pushes, and then the moves. A path is a string of indices into DIRECTIONS.
 * @typedef {[number, number]} Cost
 * @typedef {Board & {id: string, title: string, author: string, notes: string, outside: number[], isProved: boolean,
 *                    cost?: Cost, solution?: string, frontier?: Layer[]}} Level
 * @typedef {{id: string, title: string, author: string, notes: string, levels: Level[]}} Pack
 */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A browser may refuse storage to a file. The game then lasts as long as the page is open. */
const memory = {
  /** @type {Map<string, string>} */
  values: new Map(),
  /** @param {string} key */
  get(key) {
    try {
      return this.values.get(key) ?? localStorage.getItem(`tiltbox/${key}`) ?? "";
    } catch {
      return "";
    }
  },
  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    memory.values.set(key, value);
    try {
      localStorage.setItem(`tiltbox/${key}`, value);
    } catch {
      // It stays in `values`.
    }
  },
};

/** @type {(first: Cost, second: Cost) => boolean} */
const isNoWorse = (first, second) => (first[0] - second[0] || first[1] - second[1]) <= 0;

/** @type {(level: Level) => Cost | undefined} */
function bestOn(level) {
  const [depth, moves] = memory.get(`best/${level.id}`).split(",").map(Number);
  return moves === undefined ? undefined : [depth, moves];
}

/** One board being played. Its moves are remembered by the board's own cells, so they outlast a new export. */
class Game {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.rules = new Rules(level);
    this.path = "";
    this.states = [this.rules.start()];
    for (const direction of memory.get(`path/${level.id}`).replace(/[^0-3]/g, "")) this.move(Number(direction));
  }

  get state() {
    return this.states[this.states.length - 1];
  }

  /** @param {number} direction */
  move(direction) {
    const next = this.rules.after(this.state, direction);
    if (next === this.state) return;
    this.states.push(next);
    this.path += direction;
  }

  /** @param {number} length */
  rewindTo(length) {
    this.path = this.path.slice(0, Math.max(0, length));
    this.states.length = this.path.length + 1;
  }

  save() {
    const { depth, moves, outcome } = this.state;
    const best = bestOn(this.level);
    memory.set(`path/${this.level.id}`, this.path);
    if (outcome === "won" && !(best && isNoWorse(best, [depth, moves]))) memory.set(`best/${this.level.id}`, `${depth},${moves}`);
  }
}

class Player {
  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    this.index = Math.min(Number(memory.get(`open/${pack.id}`)) || 0, pack.levels.length - 1);
    this.game = new Game(pack.levels[this.index]);
    this.drawing = new Drawing(element("board"), this.game.rules, this.game.level.outside);
    /** @type {{of: "solution" | "frontier", step: number} | undefined} What is shown in place of the game. */
    this.tour = undefined;
    element("levels").append(...pack.levels.map((_, index) => {
      const button = document.createElement("button");
      button.addEventListener("click", () => this.open(index));
      return button;
    }));
    this.showPack();
  }

  get words() {
    return (memory.get("language") || navigator.language).startsWith("ko") ? KOREAN : ENGLISH;
  }

  /** @param {number} index */
  open(index) {
    if (!this.pack.levels[index]) return;
    this.index = index;
    this.game = new Game(this.pack.levels[index]);
    this.drawing = new Drawing(element("board"), this.game.rules, this.game.level.outside);
    this.tour = undefined;
    memory.set(`open/${this.pack.id}`, String(index));
    this.showPack();
  }

  /** @param {number} direction */
  move(direction) {
    const { solution = "", frontier = [] } = this.game.level;
    if (this.tour) {
      const last = this.tour.of === "solution" ? solution.length : frontier.length - 1;
      this.tour.step = Math.min(last, Math.max(0, this.tour.step + (direction % 2 === 0 ? -1 : 1)));
    } else {
      this.game.move(direction);
    }
    this.showGame();
  }

  /** @param {number} length */
  rewindTo(length) {
    if (!this.tour) this.game.rewindTo(length);
    this.showGame();
  }

  /** @param {"solution" | "frontier"} [of] */
  startTour(of) {
    this.tour = of && { of, step: 0 };
    this.showGame();
  }

  /** @param {Cost} cost */
  describe([depth, moves]) {
    const { words } = this;
    return this.game.rules.isOfMarbles ? words.tilts(depth) : `${words.pushes(depth)}, ${words.moves(moves)}`;
  }

  showPack() {
    const { words, pack } = this;
    const { level } = this.game;
    document.documentElement.lang = words === KOREAN ? "ko" : "en";
    document.documentElement.dataset.theme = memory.get("theme") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    const texts = {
      packTitle: pack.title,
      packNotes: [pack.author, pack.notes].join("\n").trim(),
      title: level.title ? `${this.index + 1}. ${level.title}` : words.board(this.index + 1),
      notes: [level.notes, level.author && `— ${level.author}`].join("\n").trim(),
      help: words[level.puzzle],
    };
    for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
    for (const id of /** @type {const} */ (["otherLanguage", "undo", "restart", "solution", "frontier", "close", "next"]))
      element(id).textContent = words[id];
    for (const id of /** @type {const} */ (["otherTheme", "back", "forward"])) element(id).setAttribute("aria-label", words[id]);
    element("levels").setAttribute("aria-label", words.boards);
    element("board").setAttribute("aria-label", texts.title);
    this.showGame();
    element("levels").children[this.index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  showGame() {
    const { words, game, tour } = this;
    const { level, rules } = game;
    game.save();
    const path = tour?.of === "solution" ? (level.solution ?? "").slice(0, tour.step) : "";
    const state = tour ? [...path].reduce((before, way) => rules.after(before, Number(way)), rules.start()) : game.state;
    const layers = tour?.of === "frontier" ? (level.frontier ?? []).slice(0, tour.step + 1) : [];
    this.drawing.show(state);
    this.drawing.showSearch(layers);

    const best = bestOn(level);
    const goal = level.cost
      ? `${level.isProved ? words.optimum : words.bestKnown}: ${this.describe(level.cost)}`
      : words[level.isProved ? "noSolution" : "noneKnown"];
    element("count").textContent = tour?.of === "frontier"
      ? words.states(layers[tour.step].states, words[rules.isOfMarbles ? "tilts" : "pushes"](tour.step))
      : this.describe([state.depth, state.moves]);
    element("goal").textContent = best ? `${goal} · ${words.yourBest}: ${this.describe(best)}` : goal;
    element("verdict").textContent = tour
      ? words.step(tour.step, tour.of === "solution" ? (level.solution ?? "").length : (level.frontier ?? []).length - 1)
      : this.verdict();
    element("verdict").className = tour ? "" : state.outcome;

    const shown = {
      undo: !tour, restart: !tour, solution: !tour && level.solution,
      frontier: !tour && level.frontier,
      next: !tour && state.outcome === "won" && this.index + 1 < this.pack.levels.length,
      back: tour, forward: tour, close: tour,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    this.showProgress();
  }

  verdict() {
    const { state, level } = this.game;
    if (state.outcome !== "won") return state.outcome === "lost" ? this.words.lost : "";
    if (level.cost && !isNoWorse([state.depth, state.moves], level.cost)) return this.words.won;
    return level.isProved ? this.words.wonOptimally : this.words.wonAsWellAsKnown;
  }

  showProgress() {
    this.pack.levels.forEach((level, index) => {
      const button = /** @type {HTMLElement} */ (element("levels").children[index]);
      const best = bestOn(level);
      const mark = best && level.cost && isNoWorse(best, level.cost) ? " ★" : " ✓";
      button.textContent = `${index + 1}${best ? mark : ""}`;
      button.title = level.title;
      button.setAttribute("aria-current", String(index === this.index));
    });
  }
}

/** @param {Player} player */
function listenToCommands(player) {
  /** @type {(key: string, value: string) => void} */
  const choose = (key, value) => {
    memory.set(key, value);
    player.showPack();
  };
  /** @type {Record<string, () => void>} */
  const buttons = {
    undo: () => player.rewindTo(player.game.path.length - 1),
    restart: () => player.rewindTo(0),
    solution: () => player.startTour("solution"),
    frontier: () => player.startTour("frontier"),
    close: () => player.startTour(),
    back: () => player.move(2),
    forward: () => player.move(3),
    next: () => player.open(player.index + 1),
    otherLanguage: () => choose("language", player.words === KOREAN ? "en" : "ko"),
    otherTheme: () => choose("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark"),
  };
  for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);

  // By the key's place, so that a Korean input method changes nothing.
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { Backspace: buttons.undo, KeyZ: buttons.undo, KeyR: buttons.restart, Escape: buttons.close,
    PageDown: buttons.next, PageUp: () => player.open(player.index - 1) };
  ["ArrowUp KeyW", "ArrowDown KeyS", "ArrowLeft KeyA", "ArrowRight KeyD"].forEach((codes, direction) => {
    for (const code of codes.split(" ")) keys[code] = () => player.move(direction);
  });
  document.addEventListener("keydown", (event) => {
    const goesOn = event.code === "Enter" && !element("next").hidden && !document.querySelector("button:focus-visible");
    const action = goesOn ? buttons.next : keys[event.code];
    if (!action || event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ")) return;
    event.preventDefault();
    // A button that was clicked earlier must not take the next Enter.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    action();
  });
}

/**
 * A swipe is one move. A finger that stays down and turns makes another, and among boxes so does going much further.
 * @param {Player} player
 */
function listenToSwipes(player) {
  const LEAST_PIXELS = 24;
  const stage = element("stage");
  /** @type {{x: number, y: number, direction?: number} | undefined} */
  let from;
  stage.addEventListener("pointerdown", (event) => {
    from = { x: event.clientX, y: event.clientY };
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (!from) return;
    const [across, down] = [event.clientX - from.x, event.clientY - from.y];
    const direction = Math.abs(down) > Math.abs(across) ? Number(down > 0) : 2 + Number(across > 0);
    const repeats = direction === from.direction;
    if (Math.hypot(across, down) < (from.direction === undefined ? 1 : repeats ? 5 : 2) * LEAST_PIXELS) return;
    from = { x: event.clientX, y: event.clientY, direction };
    if (!(repeats && player.game.rules.isOfMarbles && !player.tour)) player.move(direction);
  });
  // Or the browser takes a quick swipe for a fling, and the next tap only for stopping it.
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  for (const type of ["pointerup", "pointercancel"]) stage.addEventListener(type, () => (from = undefined));
}

const player = new Player(JSON.parse(element("pack").textContent ?? ""));
listenToCommands(player);
listenToSwipes(player);
