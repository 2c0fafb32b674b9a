// Everything that the page says, in both its languages.
"use strict";

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

const ENGLISH = {
  // These two are by the IDs of their elements.
  buttons: {
    otherLanguage: "한국어", undo: "Undo", restart: "Restart", solution: "Solution", frontier: "Search",
    close: "Back to my game", next: "Next board",
  },
  labels: {
    otherTheme: "Light or dark", levels: "Go to a board", previousBoard: "Previous board", nextBoard: "Next board",
    back: "Step back", forward: "Step forward", step: "Step", up: "Up", down: "Down", left: "Left", right: "Right",
  },
  marbles: "Drop every red marble into a hole, and no blue one. Swipe to tilt the board, or tap on that side of the red marble.",
  boxes: "Push every box onto a target, in few pushes and then in few moves. Tap a cell to walk there, or tap a box and then where it should go. A swipe is one step, and two fingers zoom.",
  keys: "Keys: the arrows or W A S D move, Z undoes, R restarts, Enter goes on after a win, and Page Up and Page Down change the board.",
  aboutTilts: "The best solution. The numbered arrows are its tilts, in order.",
  aboutPushes: "The best solution. A bold line is a box's way, and a dotted one the walk.",
  aboutSearch: "A state is where all the pieces are. Orange cells are in the newest states, and blue ones were reached earlier. A number says when.",
  maps: { red: "Where red can be", blue: "Where blue can be", box: "Where the box can be" },
  pieces: { red: "Red", blue: "Blue", player: "Player", box: "Box" },
  ground: /** @type {Record<string, string>} */ ({ "#": "wall", ".": "floor", O: "hole", T: "target" }),
  firstMove: { marbles: "Swipe to tilt. Drop red, but not blue.", boxes: "Tap a box to push it to a target." },
  tapADot: "Tap a dot to push the box there.",
  boxIsStuck: "That box cannot be pushed now.",
  restarted: "Undo brings your moves back.",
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
  /** @type {(won: number, all: number) => string} */
  progress: (won, all) => `Won: ${won} of ${all}. In the list of boards, ✓ is won and ★ is won in the best way.`,
  /** @type {(piece: string, row: number, column: number) => string} */
  pieceAt: (piece, row, column) => `${piece} at row ${row}, column ${column}.`,
  /** @type {(row: number, cells: string) => string} */
  row: (row, cells) => `Row ${row}: ${cells}.`,
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `Step ${step} of ${steps}`,
  /** @type {(states: number, depth: string) => string} */
  states: (states, depth) => `${counted(states, "new state", "new states")} after ${depth}`,
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  buttons: {
    otherLanguage: "English", undo: "무르기", restart: "처음부터", solution: "풀이", frontier: "탐색",
    close: "내 게임으로", next: "다음 보드",
  },
  labels: {
    otherTheme: "밝게 또는 어둡게", levels: "보드 고르기", previousBoard: "이전 보드", nextBoard: "다음 보드",
    back: "이전 단계", forward: "다음 단계", step: "단계", up: "위", down: "아래", left: "왼쪽", right: "오른쪽",
  },
  marbles: "파란 구슬은 빠뜨리지 말고 빨간 구슬을 모두 구멍에 넣으세요. 화면을 밀거나 빨간 구슬의 그쪽 편을 누르면 보드가 기울어집니다.",
  boxes: "모든 상자를 목표로 옮기되, 미는 횟수를 먼저, 이동 횟수를 그다음으로 줄이세요. 칸을 누르면 걸어가고, 상자를 누른 다음 보낼 곳을 누르면 밉니다. 화면을 밀면 한 걸음 가고, 두 손가락으로 확대합니다.",
  keys: "키: 방향키나 W A S D로 이동, Z는 무르기, R은 처음부터, 성공한 뒤 Enter는 다음 보드, Page Up과 Page Down은 보드 바꾸기.",
  aboutTilts: "가장 좋은 풀이입니다. 번호가 붙은 화살표가 기울이는 순서입니다.",
  aboutPushes: "가장 좋은 풀이입니다. 굵은 선은 상자가 가는 길, 점선은 걷는 길입니다.",
  aboutSearch: "상태는 모든 말의 위치입니다. 주황색은 방금 찾은 상태의 칸, 파란색은 그 전에 닿은 칸이고, 숫자는 몇 번 만인지를 뜻합니다.",
  maps: { red: "가능한 빨강 위치", blue: "가능한 파랑 위치", box: "가능한 상자 위치" },
  pieces: { red: "빨강", blue: "파랑", player: "플레이어", box: "상자" },
  ground: { "#": "벽", ".": "바닥", O: "구멍", T: "목표" },
  firstMove: { marbles: "밀어서 기울이세요. 빨간 구슬만 넣습니다.", boxes: "상자를 눌러 목표로 미세요." },
  tapADot: "점을 누르면 상자를 그곳으로 밉니다.",
  boxIsStuck: "그 상자는 지금 밀 수 없습니다.",
  restarted: "무르기를 누르면 두던 수가 돌아옵니다.",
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
  progress: (won, all) => `${all}개 중 ${won}개 성공. 보드 목록에서 ✓는 성공, ★는 가장 좋은 풀이로 성공입니다.`,
  pieceAt: (piece, row, column) => `${piece}: ${row}행 ${column}열.`,
  row: (row, cells) => `${row}행: ${cells}.`,
  step: (step, steps) => `${steps}단계 중 ${step}단계`,
  states: (states, depth) => `${depth} 뒤의 새 상태 ${states}개`,
};
