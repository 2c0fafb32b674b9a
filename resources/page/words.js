// Everything that the page says, in both its languages.
"use strict";

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

const ENGLISH = {
  otherLanguage: "한국어",
  otherTheme: "Light or dark",
  boards: "Boards",
  undo: "Undo",
  restart: "Restart",
  solution: "Solution",
  frontier: "Search",
  back: "Step back",
  forward: "Step forward",
  close: "Back to my game",
  next: "Next board",
  marbles: "Swipe, or press the arrow keys, to tilt the board. Drop every red marble into a hole, and no blue one.",
  boxes: "Swipe, or press the arrow keys, to walk. Push every box onto a target, in few pushes and then in few moves.",
  lost: "A blue marble dropped. Undo, or restart.",
  won: "Won, but there is a shorter way.",
  wonOptimally: "Won, and optimal!",
  wonAsWellAsKnown: "Won, and no shorter way is known!",
  noSolution: "This board has no solution.",
  noneKnown: "No solution is known.",
  optimum: "Optimum",
  bestKnown: "Best known",
  yourBest: "Your best",
  board: (/** @type {number} */ number) => `Board ${number}`,
  tilts: (/** @type {number} */ count) => counted(count, "tilt", "tilts"),
  pushes: (/** @type {number} */ count) => counted(count, "push", "pushes"),
  moves: (/** @type {number} */ count) => counted(count, "move", "moves"),
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `Step ${step} of ${steps}`,
  /** @type {(states: number, depth: string) => string} */
  states: (states, depth) => `${counted(states, "new state", "new states")} after ${depth}`,
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  otherLanguage: "English",
  otherTheme: "밝게 또는 어둡게",
  boards: "보드",
  undo: "무르기",
  restart: "처음부터",
  solution: "풀이",
  frontier: "탐색",
  back: "이전 단계",
  forward: "다음 단계",
  close: "내 게임으로",
  next: "다음 보드",
  marbles: "화면을 밀거나 방향키를 눌러 보드를 기울이세요. 파란 구슬은 빠뜨리지 말고 빨간 구슬을 모두 구멍에 넣으세요.",
  boxes: "화면을 밀거나 방향키를 눌러 걸으세요. 모든 상자를 목표로 옮기되, 미는 횟수를 먼저, 이동 횟수를 그다음으로 줄이세요.",
  lost: "파란 구슬이 빠졌습니다. 무르거나 처음부터 하세요.",
  won: "성공! 더 짧은 풀이가 있습니다.",
  wonOptimally: "성공! 최적해입니다.",
  wonAsWellAsKnown: "성공! 더 짧은 풀이는 알려져 있지 않습니다.",
  noSolution: "이 보드는 풀 수 없습니다.",
  noneKnown: "알려진 풀이가 없습니다.",
  optimum: "최적",
  bestKnown: "알려진 최선",
  yourBest: "내 기록",
  board: (number) => `보드 ${number}`,
  tilts: (count) => `기울이기 ${count}회`,
  pushes: (count) => `밀기 ${count}회`,
  moves: (count) => `이동 ${count}회`,
  step: (step, steps) => `${steps}단계 중 ${step}단계`,
  states: (states, depth) => `${depth} 뒤의 새 상태 ${states}개`,
};
