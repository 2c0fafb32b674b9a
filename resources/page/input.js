// Buttons, keys and fingers. It is the last script, and starts the page.
"use strict";

/** @typedef {{x: number, y: number}} Point */

/** @param {Player} player */
function listenToCommands(player) {
  /** @type {(key: string, value: string) => void} */
  const choose = (key, value) => {
    memory.set(key, value);
    player.showPack();
  };
  /** @type {Record<string, () => void>} */
  const buttons = {
    undo: () => player.changeGame((game) => game.undo()),
    restart: () => player.changeGame((game) => game.restart()),
    solution: () => player.startTour("solution"),
    frontier: () => player.startTour("frontier"),
    close: () => player.startTour(),
    back: () => player.move(2),
    forward: () => player.move(3),
    next: () => player.open(player.index + 1),
    nextBoard: () => player.open(player.index + 1),
    previousBoard: () => player.open(player.index - 1),
    otherLanguage: () => choose("language", player.words === KOREAN ? "en" : "ko"),
    otherTheme: () => choose("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark"),
  };
  // By the key's place, so that a Korean input method changes nothing.
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { Backspace: buttons.undo, KeyZ: buttons.undo, KeyR: buttons.restart, Escape: buttons.close,
    PageDown: buttons.nextBoard, PageUp: buttons.previousBoard };
  ["up ArrowUp KeyW", "down ArrowDown KeyS", "left ArrowLeft KeyA", "right ArrowRight KeyD"].forEach((names, direction) => {
    const [button, arrow, letter] = names.split(" ");
    buttons[button] = keys[arrow] = keys[letter] = () => player.move(direction);
  });

  for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);
  element("step").addEventListener("input", () => player.goToStep(Number(control("step").value)));
  document.addEventListener("keydown", (event) => {
    const goesOn = event.code === "Enter" && !element("next").hidden && !document.querySelector("button:focus-visible");
    const action = goesOn ? buttons.next : keys[event.code];
    if (!action || event.target === element("levels") || event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ")) return;
    event.preventDefault();
    // A held key must not run on through the start, and take apart the games that Restart has put aside.
    if (action === buttons.undo && event.repeat && !player.game.path) return;
    // A button that was clicked earlier must not take the next Enter.
    if (!player.tour && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    action();
  });
}

/** @param {Player} player */
function listenToChooser(player) {
  const chooser = /** @type {HTMLSelectElement} */ (element("levels"));
  let isByPointer = false;
  chooser.addEventListener("pointerdown", () => (isByPointer = true));
  chooser.addEventListener("keydown", () => (isByPointer = false));
  chooser.addEventListener("change", () => {
    player.open(chooser.selectedIndex);
    // The arrow keys go back to the game, unless they are what chooses.
    if (isByPointer) chooser.blur();
  });
}

/** One finger taps or swipes, and two zoom. A swipe is one move however long it is, and each turn of it is another. */
class Fingers {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {Map<number, Point>} Where each one is now. */
    this.points = new Map();
    /** @type {{from: Point, movesBefore: number, direction?: number} | undefined} None once a second finger has come. */
    this.swipe = undefined;
  }

  /** @param {PointerEvent} event */
  press(event) {
    const { player, swipe } = this;
    const point = { x: event.clientX, y: event.clientY };
    this.points.set(event.pointerId, point);
    element("stage").setPointerCapture(event.pointerId);
    // The first finger of a pinch may have slid before the second came down.
    if (swipe?.direction !== undefined) player.changeGame((game) => game.rewindTo(swipe.movesBefore));
    this.swipe = this.points.size === 1 ? { from: point, movesBefore: player.game.path.length } : undefined;
  }

  /** @param {PointerEvent} event */
  slide(event) {
    const before = this.points.get(event.pointerId);
    if (!before) return;
    const point = { x: event.clientX, y: event.clientY };
    const other = [...this.points.values()].find((each) => each !== before);
    this.points.set(event.pointerId, point);
    if (other) this.pinch(other, before, point);
    else this.goOnSwiping(point);
  }

  /**
   * @param {Point} still
   * @param {Point} from
   * @param {Point} to
   */
  pinch(still, from, to) {
    const span = (/** @type {Point} */ { x, y }) => Math.max(1, Math.hypot(x - still.x, y - still.y));
    const middle = (/** @type {Point} */ { x, y }) => ({ x: (x + still.x) / 2, y: (y + still.y) / 2 });
    this.player.drawings[0].pinch(span(to) / span(from), middle(from), middle(to));
  }

  /** @param {Point} point */
  goOnSwiping(point) {
    const LEAST_PIXELS = 24;
    const { swipe } = this;
    if (!swipe) return;
    const [across, down] = [point.x - swipe.from.x, point.y - swipe.from.y];
    if (Math.hypot(across, down) < (swipe.direction === undefined ? 1 : 2) * LEAST_PIXELS) return;
    const direction = directionOf(across, down);
    if (direction !== swipe.direction) this.player.move(direction);
    Object.assign(swipe, { from: point, direction });
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const { player, swipe } = this;
    if (swipe && swipe.direction === undefined && event.type === "pointerup") player.tap(player.drawings[0].cellAt(swipe.from));
    this.points.delete(event.pointerId);
    this.swipe = undefined;
  }
}

/** @param {Player} player */
function listenToFingers(player) {
  const fingers = new Fingers(player);
  const stage = element("stage");
  stage.addEventListener("pointerdown", (event) => event.button === 0 && fingers.press(event));
  stage.addEventListener("pointermove", (event) => fingers.slide(event));
  stage.addEventListener("pointerup", (event) => fingers.lift(event));
  stage.addEventListener("pointercancel", (event) => fingers.lift(event));
  // Or the browser takes a quick swipe for a fling, and the next tap only for stopping it.
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}

/** @type {Player} */
let player;
// Not sooner: Chromium now and then gives a local file that asks before its first frame an empty storage, which keeps nothing.
requestAnimationFrame(() => {
  player = new Player(JSON.parse(element("pack").textContent ?? ""));
  listenToCommands(player);
  listenToChooser(player);
  listenToFingers(player);
  for (const type of ["storage", "focus"]) window.addEventListener(type, () => player.catchUp());
});
