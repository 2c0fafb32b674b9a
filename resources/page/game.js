// The games of a pack, and how the browser remembers them.
"use strict";

/**
 * A cost is the tilts or pushes, and then the moves. A path is a string of indices into DIRECTIONS.
 * @typedef {[number, number]} Cost
 * @typedef {Board & {id: string, number: number, title: string, author: string, notes: string, outside: number[],
 *                    isProved: boolean, hasQuestion?: boolean, cost?: Cost, solution?: string, routes?: Route[],
 *                    frontier?: Layer[]}} Level
 * @typedef {{id: string, title: string, author: string, notes: string, levels: Level[]}} Pack
 */

/** It reads the storage every time, since another tab may have written to it. */
const memory = {
  /** @type {Map<string, string>} What a browser has refused to store lasts as long as the page is open. */
  refused: new Map(),
  /** @type {(key: string) => string | undefined} */
  get(key) {
    try {
      return memory.refused.get(key) ?? localStorage.getItem(`tiltbox/${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    try {
      localStorage.setItem(`tiltbox/${key}`, value);
    } catch {
      memory.refused.set(key, value);
    }
  },
};

/** @type {(first: Cost, second: Cost) => boolean} */
const isNoWorse = (first, second) => (first[0] - second[0] || first[1] - second[1]) <= 0;

/** What is remembered of one board of one pack. A board is known by its cells, so this outlasts a new export. */
class Progress {
  /**
   * @param {Pack} pack
   * @param {Level} level
   */
  constructor(pack, level) {
    this.packId = pack.id;
    this.levelId = level.id;
  }

  /** @param {string} name */
  get(name) {
    // Older pages kept a board's progress for all packs at once. That is read, and never written.
    return memory.get(`${name}/${this.packId}/${this.levelId}`) ?? memory.get(`${name}/${this.levelId}`) ?? "";
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    memory.set(`${name}/${this.packId}/${this.levelId}`, value);
  }

  /** @returns {Cost | undefined} */
  get best() {
    const [depth, moves] = this.get("best").split(",").map(Number);
    return moves === undefined ? undefined : [depth, moves];
  }
}

/** One board being played. It is saved when it changes, and only then, so an idle tab overwrites nothing. */
class Game {
  /**
   * @param {Pack} pack
   * @param {Level} level
   */
  constructor(pack, level) {
    this.level = level;
    this.rules = new Rules(level);
    this.progress = new Progress(pack, level);
    this.path = "";
    this.states = [this.rules.start()];
    /** @type {number[]} How long the path was before each key, swipe or tap. */
    this.undoLengths = [];
    this.extend(this.progress.get("path"));
  }

  get state() {
    return this.states[this.states.length - 1];
  }

  /** The paths that Restart has put aside, oldest first. */
  get restarted() {
    return this.progress.get("restarted").split(",").filter(Boolean);
  }

  /** @param {string} directions */
  extend(directions) {
    for (const direction of directions.replace(/[^0-3]/g, "")) {
      const next = this.rules.after(this.state, Number(direction));
      if (next === this.state) continue;
      this.states.push(next);
      this.path += direction;
    }
  }

  /** @param {string} directions */
  play(directions) {
    const before = this.path.length;
    this.extend(directions);
    if (this.path.length === before) return;
    this.undoLengths.push(before);
    this.save();
  }

  /** @param {number} length */
  rewindTo(length) {
    this.path = this.path.slice(0, length);
    this.states.length = this.path.length + 1;
    this.undoLengths = this.undoLengths.filter((earlier) => earlier < length);
    this.save();
  }

  restart() {
    const MOST_KEPT = 10;
    if (!this.path) return;
    this.progress.set("restarted", [...this.restarted, this.path].slice(-MOST_KEPT).join());
    this.rewindTo(0);
  }

  undo() {
    const { restarted } = this;
    if (this.path) {
      this.rewindTo(this.undoLengths.pop() ?? this.path.length - 1);
    } else if (restarted.length > 0) {
      this.extend(restarted.pop() ?? "");
      this.progress.set("restarted", restarted.join());
      this.save();
    }
  }

  save() {
    const { depth, moves, outcome } = this.state;
    const { best } = this.progress;
    this.progress.set("path", this.path);
    if (outcome === "won" && !(best && isNoWorse(best, [depth, moves]))) this.progress.set("best", `${depth},${moves}`);
  }
}
