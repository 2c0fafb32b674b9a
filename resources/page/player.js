// Shows the pack that web_page.cpp has written into the page, and the game on its open board.
"use strict";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {Record<string, string>} texts By the ID of their elements. */
function setTexts(texts) {
  // A screen reader says a live text again whenever it is set.
  for (const [id, text] of Object.entries(texts)) if (element(id).textContent !== text) element(id).textContent = text;
}

class Player {
  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    this.index = Math.max(0, pack.levels.findIndex((level) => level.id === memory.get(`open/${pack.id}`)));
    this.game = new Game(pack, pack.levels[this.index]);
    /** @type {Drawing[]} */
    this.drawings = [];
    /** @type {{of: "solution" | "frontier", step: number} | undefined} What is shown in place of the game. */
    this.tour = undefined;
    /** @type {{box: number, paths: Map<number, string>} | undefined} The box that was tapped, and where it can go. */
    this.chosen = undefined;
    element("levels").append(...pack.levels.map(() => new Option()));
    this.open(this.index);
  }

  get words() {
    return (memory.get("language") || navigator.language).startsWith("ko") ? KOREAN : ENGLISH;
  }

  /** @param {number} index */
  open(index) {
    const level = this.pack.levels[index];
    if (!level) return;
    this.index = index;
    this.game = new Game(this.pack, level);
    this.drawings = ["board", "secondBoard"].map((id) => new Drawing(element(id), this.game.rules, level.outside));
    this.tour = this.chosen = undefined;
    memory.set(`open/${this.pack.id}`, level.id);
    this.showPack();
    for (const scrolled of [window, element("notes")]) scrolled.scrollTo(0, 0);
  }

  /** Another tab may have played on. */
  catchUp() {
    if (this.game.progress.get("path") !== this.game.path) {
      this.game = new Game(this.pack, this.game.level);
      this.chosen = undefined;
    }
    this.showPack();
  }

  /** @param {(game: Game) => void} change */
  changeGame(change) {
    if (this.tour) return;
    change(this.game);
    this.chosen = undefined;
    const { state, rules } = this.game;
    const followed = cellsOf(state, rules.isOfMarbles ? "red" : "player");
    if (followed.length > 0) this.drawings[0].keepInSight(followed[0]);
    this.showGame();
    if (state.outcome === "won") this.showProgress();
    if (state.outcome !== "playing") element("status").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} direction */
  move(direction) {
    if (this.tour) this.goToStep(this.tour.step + (direction % 2 === 0 ? -1 : 1));
    else this.changeGame((game) => game.play(String(direction)));
  }

  /** @param {number | undefined} cell */
  tap(cell) {
    const { state, rules } = this.game;
    if (this.tour || state.outcome !== "playing") return;
    if (cell !== undefined && cell !== this.chosen?.box && cellsOf(state, "box").includes(cell)) {
      this.chosen = { box: cell, paths: pushesOfBox(rules, state, cell) };
      this.showGame();
      return;
    }
    // With a box chosen, a tap on anything but a dot only lets go of it.
    const moves = cell === undefined ? "" : this.chosen ? this.chosen.paths.get(cell) : movesTowards(rules, state, cell);
    this.changeGame((game) => game.play(moves ?? ""));
  }

  /** @param {"solution" | "frontier"} [of] */
  startTour(of) {
    const left = this.tour?.of;
    this.tour = of && { of, step: 0 };
    this.chosen = undefined;
    this.showGame();
    // The button that had the focus is gone.
    if (of ?? left) element(of ? "forward" : (left ?? "")).focus({ preventScroll: true });
  }

  get lastStep() {
    const { solution = "", frontier = [] } = this.game.level;
    return this.tour?.of === "solution" ? solution.length : frontier.length - 1;
  }

  /** @param {number} step */
  goToStep(step) {
    if (this.tour) this.tour.step = Math.min(this.lastStep, Math.max(0, step));
    this.showGame();
  }

  /** @param {Cost} cost */
  describe([depth, moves]) {
    const { words } = this;
    return this.game.rules.isOfMarbles ? words.tilts(depth) : `${words.pushes(depth)}, ${words.moves(moves)}`;
  }

  /** @param {Level} level */
  nameOf(level) {
    return level.title || this.words.board(level.number);
  }

  showPack() {
    const { words, pack } = this;
    const { level, rules } = this.game;
    document.documentElement.lang = words === KOREAN ? "ko" : "en";
    document.documentElement.dataset.theme = memory.get("theme") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    setTexts({
      ...words.buttons,
      packTitle: pack.title,
      packNotes: [pack.author, pack.notes].join("\n").trim(),
      title: this.nameOf(level),
      notes: [level.notes, level.author && `— ${level.author}`].join("\n").trim(),
      help: words[level.puzzle],
      keys: words.keys,
      map: mapInWords(rules, words),
    });
    for (const [id, label] of Object.entries({ ...words.labels, board: this.nameOf(level) })) element(id).setAttribute("aria-label", label);
    control("previousBoard").disabled = this.index === 0;
    control("nextBoard").disabled = this.index + 1 === pack.levels.length;
    this.showProgress();
    this.showGame();
  }

  showProgress() {
    const { pack } = this;
    const marks = pack.levels.map((level) => {
      const { best } = new Progress(pack, level);
      return best ? (level.cost && isNoWorse(best, level.cost) ? " ★" : " ✓") : "";
    });
    const chooser = /** @type {HTMLSelectElement} */ (element("levels"));
    pack.levels.forEach((level, index) => (chooser.options[index].text = this.nameOf(level) + marks[index]));
    chooser.selectedIndex = this.index;
    element("title").dataset.mark = marks[this.index];
    setTexts({ progress: this.words.progress(marks.filter(Boolean).length, marks.length) });
  }

  showGame() {
    const { game, tour } = this;
    const { level, state } = game;
    const shown = {
      gameButtons: !tour, tourButtons: tour, solution: level.solution, frontier: level.frontier,
      next: !tour && state.outcome === "won" && this.index + 1 < this.pack.levels.length,
      second: tour?.of === "frontier" && game.rules.symbols.includes("B") && game.rules.isOfMarbles,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    element("verdict").className = tour ? "" : state.outcome;
    setTexts({ firstMap: "", secondMap: "" });
    if (!tour) {
      this.showPosition();
      return;
    }
    Object.assign(control("step"), { max: this.lastStep, value: tour.step });
    setTexts({ verdict: this.words.step(tour.step, this.lastStep) });
    if (tour.of === "solution") this.showSolution(tour.step);
    else this.showSearch(tour.step);
  }

  showPosition() {
    const { words, chosen } = this;
    const { level, state, rules, progress: { best } } = this.game;
    this.drawings[0].show(state);
    if (chosen) this.drawings[0].showChoices(chosen.box, chosen.paths.keys());
    const goal = level.cost
      ? `${level.isProved ? words.optimum : words.bestKnown}: ${this.describe(level.cost)}`
      : words[level.isProved ? "noSolution" : "noneKnown"];
    const goalSoFar = level.hasQuestion ? "" : goal;
    setTexts({
      count: this.describe([state.depth, state.moves]),
      verdict: this.verdict(),
      goal: best ? `${goal} · ${words.yourBest}: ${this.describe(best)}` : goalSoFar,
      position: positionInWords(rules, state, words),
    });
  }

  /** @param {number} step */
  showSolution(step) {
    const { level: { solution = "", routes = [] }, rules } = this.game;
    const state = [...solution.slice(0, step)].reduce((before, way) => rules.after(before, Number(way)), rules.start());
    this.drawings[0].show(state);
    this.drawings[0].showRoute(routes.filter((route) => route.from <= step).pop()?.lines ?? [], step);
    setTexts({
      count: this.describe([state.depth, state.moves]),
      goal: this.words[rules.isOfMarbles ? "aboutTilts" : "aboutPushes"],
      position: positionInWords(rules, state, this.words),
    });
  }

  /** @param {number} depth */
  showSearch(depth) {
    const { words } = this;
    const { level: { frontier = [] }, rules } = this.game;
    /** @type {("red" | "blue" | "box")[]} */
    const kinds = rules.isOfMarbles ? ["red", "blue"] : ["box"];
    kinds.forEach((kind, index) => {
      this.drawings[index].show(rules.start(), kind);
      this.drawings[index].showHeat(frontier.slice(0, depth + 1).map((layer) => layer.cells[index]));
      setTexts({ [index === 0 ? "firstMap" : "secondMap"]: words.maps[kind] });
    });
    setTexts({
      count: words.states(frontier[depth].states, words[rules.isOfMarbles ? "tilts" : "pushes"](depth)),
      goal: words.aboutSearch,
      position: "",
    });
  }

  verdict() {
    const { state, level, path, restarted } = this.game;
    const { words, chosen } = this;
    if (chosen) return chosen.paths.size > 0 ? words.tapADot : words.boxIsStuck;
    if (state.outcome === "playing") return path ? "" : restarted.length > 0 ? words.restarted : words.firstMove[level.puzzle];
    if (state.outcome === "lost") return words.lost;
    if (level.cost && !isNoWorse([state.depth, state.moves], level.cost)) return words.won;
    return level.isProved ? words.wonOptimally : words.wonAsWellAsKnown;
  }
}
