<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Clue</name>
    <message>
        <source>It never finds a solution.</source>
        <translation>풀이를 한 번도 찾지 못합니다.</translation>
    </message>
    <message>
        <source>It never finds a solution. Does it look for the digit 0, where the hole is the letter O?</source>
        <translation>풀이를 한 번도 찾지 못합니다. 구멍은 알파벳 O인데 숫자 0과 비교하지는 않았나요?</translation>
    </message>
    <message>
        <source>The length is always right, but the path does not win.</source>
        <translation>길이는 늘 맞지만, 그 경로로는 성공하지 못합니다.</translation>
    </message>
    <message>
        <source>It fails only where the right answer is that there is no solution.</source>
        <translation>풀이가 없는 보드에서만 틀립니다.</translation>
    </message>
    <message>
        <source>Where it is wrong, it finds no solution although there is one.</source>
        <translation>틀릴 때는 늘, 있는 풀이를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Where it is wrong, it counts %1 too many.</source>
        <translation>틀릴 때는 늘 %1만큼 많게 셉니다.</translation>
    </message>
    <message>
        <source>Where it is wrong, it counts %1 too few.</source>
        <translation>틀릴 때는 늘 %1만큼 적게 셉니다.</translation>
    </message>
    <message>
        <source>Its paths are never too short, so it misses some ways.</source>
        <translation>정답보다 짧은 경로를 내는 일은 없으므로, 놓치는 길이 있습니다.</translation>
    </message>
    <message>
        <source>It never counts too few tilts, so it misses some ways.</source>
        <translation>정답보다 적게 세는 일은 없으므로, 놓치는 길이 있습니다.</translation>
    </message>
    <message>
        <source>Its paths are never too long, so it makes some move that the rules forbid.</source>
        <translation>정답보다 긴 경로를 내는 일은 없으므로, 규칙에 어긋난 이동을 합니다.</translation>
    </message>
    <message>
        <source>It never counts too many tilts, so it makes some move that the rules forbid.</source>
        <translation>정답보다 많게 세는 일은 없으므로, 규칙에 어긋난 이동을 합니다.</translation>
    </message>
    <message>
        <source>Its paths win if they are read backwards.</source>
        <translation>경로를 거꾸로 읽으면 성공합니다.</translation>
    </message>
    <message>
        <source>Its paths lack their last move.</source>
        <translation>경로에 마지막 이동이 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Its paths lack their first move.</source>
        <translation>경로에 첫 이동이 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Its paths win if some letters are exchanged, so the letters do not match its directions.</source>
        <translation>글자를 서로 바꾸면 경로가 성공합니다. 글자와 방향이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>It fails only on boards that do not have one of each piece.</source>
        <translation>말이 하나씩이 아닌 보드에서만 틀립니다.</translation>
    </message>
    <message>
        <source>It answers a board differently after other boards, so it keeps something from the one before.</source>
        <translation>같은 보드라도 다른 보드 뒤에 오면 답이 달라집니다. 앞 보드의 무언가가 남아 있습니다.</translation>
    </message>
    <message>
        <source>%1 onto a cell where a piece has started</source>
        <translation>말이 처음 있던 칸에 들어가는 %1</translation>
    </message>
    <message>
        <source>%1 in which one marble stops against the other</source>
        <translation>한 구슬이 다른 구슬에 막혀 멈추는 %1</translation>
    </message>
    <message>
        <source>%1 that moves only red</source>
        <translation>빨간 구슬만 움직이는 %1</translation>
    </message>
    <message>
        <source>%1 that moves only blue</source>
        <translation>파란 구슬만 움직이는 %1</translation>
    </message>
    <message>
        <source>%1 that drops red</source>
        <translation>빨간 구슬이 빠지는 %1</translation>
    </message>
    <message>
        <source>%1 that drops blue</source>
        <translation>파란 구슬이 빠지는 %1</translation>
    </message>
    <message>
        <source>%1 that drops both marbles</source>
        <translation>두 구슬이 모두 빠지는 %1</translation>
    </message>
    <message>
        <source>%1 that is no push</source>
        <translation>상자를 밀지 않는 %1</translation>
    </message>
    <message>
        <source>a walk between two pushes</source>
        <translation>두 번 미는 사이의 걷기</translation>
    </message>
    <message>
        <source>a step onto the target</source>
        <translation>목표 칸 밟기</translation>
    </message>
    <message>
        <source>a step onto a cell at the edge</source>
        <translation>가장자리 칸 밟기</translation>
    </message>
    <message>
        <source>a push onto a cell at the edge</source>
        <translation>가장자리 칸으로 밀기</translation>
    </message>
    <message>
        <source>every best solution has %1</source>
        <translation>모든 최적해에 %1가 있는</translation>
    </message>
    <message>
        <source>the search meets %1</source>
        <translation>탐색 중에 %1가 나오는</translation>
    </message>
    <message>
        <source>a marble must roll %1 cells or more</source>
        <translation>구슬이 %1칸 이상 굴러야 하는</translation>
    </message>
    <message>
        <source>the numbers of rows and columns differ</source>
        <translation>행과 열의 수가 다른</translation>
    </message>
    <message>
        <source>there are more rows than columns</source>
        <translation>행이 열보다 많은</translation>
    </message>
    <message>
        <source>there are more columns than rows</source>
        <translation>열이 행보다 많은</translation>
    </message>
    <message>
        <source>there are %1 rows or more</source>
        <translation>행이 %1개 이상인</translation>
    </message>
    <message>
        <source>there are %1 columns or more</source>
        <translation>열이 %1개 이상인</translation>
    </message>
    <message>
        <source>the solution takes %1 or more</source>
        <translation>풀이가 %1 이상인</translation>
    </message>
    <message>
        <source>the solution takes %1</source>
        <translation>풀이가 %1인</translation>
    </message>
    <message>
        <source>the solution takes more than %1</source>
        <translation>풀이가 %1보다 긴</translation>
    </message>
    <message>
        <source>It is right on this board if left and right are swapped.</source>
        <translation>이 보드의 좌우를 뒤집으면 맞힙니다.</translation>
    </message>
    <message>
        <source>It is right on this board if top and bottom are swapped.</source>
        <translation>이 보드의 위아래를 뒤집으면 맞힙니다.</translation>
    </message>
    <message>
        <source>It is right on this board if rows and columns are swapped.</source>
        <translation>이 보드의 행과 열을 바꾸면 맞힙니다.</translation>
    </message>
    <message>
        <source>It is right on this board if that is turned another way.</source>
        <translation>이 보드를 다른 쪽으로 돌리면 맞힙니다.</translation>
    </message>
    <message>
        <source>the first row</source>
        <translation>첫 행</translation>
    </message>
    <message>
        <source>the last row</source>
        <translation>마지막 행</translation>
    </message>
    <message>
        <source>the first column</source>
        <translation>첫 열</translation>
    </message>
    <message>
        <source>the last column</source>
        <translation>마지막 열</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>%1 inside the border</source>
        <translation>테두리 안쪽의 %1</translation>
    </message>
    <message>
        <source>Of the small boards, it fails only those where %1.</source>
        <translation>작은 보드 가운데서는 %1 보드에서만 틀립니다.</translation>
    </message>
    <message>
        <source>It never tries %1.</source>
        <translation>%1를 한 번도 시도하지 않습니다.</translation>
    </message>
    <message>
        <source>The player never walks into %1.</source>
        <translation>플레이어가 %1에 걸어 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>The box never enters %1.</source>
        <translation>상자가 %1에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>It never enters %1.</source>
        <translation>%1에 한 번도 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>That happens only on %1.</source>
        <translation>%1에서만 그렇습니다.</translation>
    </message>
    <message>
        <source>the search meets a roll of %1 cells or more</source>
        <translation>탐색 중에 구슬이 %1칸 이상 구르는</translation>
    </message>
    <message>
        <source>It never answers that there is no solution.</source>
        <translation>풀이가 없다고 답하는 일이 없습니다.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨간 구슬</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파란 구슬</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>the hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>On the boards tried, it makes no difference to its answer where %1 is.</source>
        <translation>시험한 보드에서는 %1의 위치가 답에 아무 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>It has found every solution of up to %1, and none that is longer. Has it a limit of its own?</source>
        <translation>%1 이하인 풀이는 모두 찾았고, 더 긴 풀이는 하나도 찾지 못했습니다. 코드에 따로 제한이 있나요?</translation>
    </message>
</context>
<context>
    <name>Crashes</name>
    <message>
        <source>access violation: a bad pointer or index</source>
        <translation>액세스 위반: 잘못된 포인터나 인덱스</translation>
    </message>
    <message>
        <source>stack overflow: too deep a recursion, or too large a local array</source>
        <translation>스택 오버플로: 재귀가 너무 깊거나 지역 배열이 너무 큽니다</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>0으로 나누기</translation>
    </message>
    <message>
        <source>integer overflow</source>
        <translation>정수 오버플로</translation>
    </message>
    <message>
        <source>illegal instruction: perhaps a function that returns no value</source>
        <translation>잘못된 명령어: 값을 반환하지 않는 함수가 있을 수 있습니다</translation>
    </message>
    <message>
        <source>it was aborted, or wrote past a local array</source>
        <translation>강제로 중단되었거나 지역 배열 밖에 썼습니다</translation>
    </message>
    <message>
        <source>heap corruption: it wrote past an array, or freed one twice</source>
        <translation>힙 손상: 배열 밖에 썼거나 두 번 해제했습니다</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>a DLL that it needs is missing</source>
        <translation>필요한 DLL이 없습니다</translation>
    </message>
    <message>
        <source>a DLL that it needs is of the wrong version</source>
        <translation>필요한 DLL의 버전이 맞지 않습니다</translation>
    </message>
    <message>
        <source>it was interrupted</source>
        <translation>실행이 중단되었습니다</translation>
    </message>
    <message>
        <source>a check of its debug build failed</source>
        <translation>디버그 빌드의 검사에 걸렸습니다</translation>
    </message>
    <message>
        <source>an exception that it does not catch</source>
        <translation>처리하지 않은 예외</translation>
    </message>
    <message>
        <source>an unusual fault</source>
        <translation>드문 오류</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>시간(초)</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>These files are not source, and were not graded: %1</source>
        <translation>다음 파일은 소스가 아니어서 채점하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Failing board</source>
        <translation>반례</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>Marble Escape 2</source>
        <translation>구슬 탈출 2</translation>
    </message>
    <message>
        <source>Marble Escape</source>
        <translation>구슬 탈출</translation>
    </message>
    <message>
        <source>Marble Escape 3</source>
        <translation>구슬 탈출 3</translation>
    </message>
    <message>
        <source>Marble Escape 4</source>
        <translation>구슬 탈출 4</translation>
    </message>
    <message>
        <source>Pushing Boxes</source>
        <translation>상자 밀기</translation>
    </message>
    <message>
        <source>Two Candies</source>
        <translation>2개의 사탕</translation>
    </message>
    <message>
        <source>Move a Box</source>
        <translation>상자 옮기기</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>read the maze; S, B and T are floor</source>
        <translation>미로를 읽는다 (S, B, T는 바닥)</translation>
    </message>
    <message>
        <source>take the fewest pushes, then moves</source>
        <translation>(밀기, 이동)이 가장 작은 상태를 꺼낸다</translation>
    </message>
    <message>
        <source>walk or push; if blocked: skip</source>
        <translation>걷거나 민다. 막히면: 건너뛴다</translation>
    </message>
    <message>
        <source>print &quot;Impossible.&quot;</source>
        <translation>&quot;Impossible.&quot;을 출력</translation>
    </message>
    <message>
        <source>Uses a plain queue</source>
        <translation>일반 큐 사용</translation>
    </message>
    <message>
        <source>A plain queue finds the fewest moves, but the judge wants the fewest pushes.</source>
        <translation>일반 큐는 이동이 가장 적은 경로를 찾지만, 문제는 밀기가 가장 적은 경로를 요구합니다.</translation>
    </message>
    <message>
        <source>Use a priority queue, ordered by pushes and then by moves.</source>
        <translation>밀기, 그다음 이동 순으로 정렬하는 우선순위 큐를 쓰세요.</translation>
    </message>
    <message>
        <source>take the oldest state</source>
        <translation>가장 먼저 넣은 상태를 꺼낸다</translation>
    </message>
    <message>
        <source>Ignores the walks</source>
        <translation>걷는 횟수를 무시함</translation>
    </message>
    <message>
        <source>take the fewest pushes</source>
        <translation>밀기가 최소인 상태를 꺼낸다</translation>
    </message>
    <message>
        <source>Closes a state as it is queued</source>
        <translation>큐에 넣을 때 방문을 확정함</translation>
    </message>
    <message>
        <source>A state is closed when it is first queued, so a cheaper way to it that is found later is dropped.</source>
        <translation>상태를 처음 큐에 넣을 때 확정해서, 나중에 찾은 더 싼 경로를 버립니다.</translation>
    </message>
    <message>
        <source>Close a state when it is taken from the queue, or keep its cost and replace it by a lesser one.</source>
        <translation>큐에서 꺼낼 때 확정하거나, 비용을 기록해 두고 더 작은 값이 나오면 바꾸세요.</translation>
    </message>
    <message>
        <source>if (box, player) is in seen: skip</source>
        <translation>(상자, 플레이어)에 방문 표시가 있으면: 건너뛴다</translation>
    </message>
    <message>
        <source>Remembers the box alone</source>
        <translation>상자만 기억함</translation>
    </message>
    <message>
        <source>The box may never return to a cell, although the player could be on another side of it.</source>
        <translation>플레이어가 다른 쪽에 있을 수 있는데도, 상자가 지나간 칸으로 돌아가지 못합니다.</translation>
    </message>
    <message>
        <source>Remember the player&apos;s cell together with the box&apos;s.</source>
        <translation>상자의 칸과 플레이어의 칸을 함께 기억하세요.</translation>
    </message>
    <message>
        <source>Keeps states between mazes</source>
        <translation>미로가 바뀌어도 상태를 남겨 둠</translation>
    </message>
    <message>
        <source>The visited set is not cleared, so a maze begins with the states of the one before.</source>
        <translation>방문 표시을 초기화하지 않아서, 앞 미로의 상태를 가진 채 시작합니다.</translation>
    </message>
    <message>
        <source>Clear the visited set and the queue at the start of every maze.</source>
        <translation>미로를 시작할 때마다 방문 표시과 큐를 비우세요.</translation>
    </message>
    <message>
        <source>Cannot walk on the target</source>
        <translation>목표 지점을 밟지 못함</translation>
    </message>
    <message>
        <source>The player treats the target as a wall.</source>
        <translation>플레이어가 목표 지점을 벽으로 여깁니다.</translation>
    </message>
    <message>
        <source>Let only # block the player and the box.</source>
        <translation>#만 플레이어와 상자를 막게 하세요.</translation>
    </message>
    <message>
        <source>read the maze; T blocks the player</source>
        <translation>미로를 읽는다 (T는 플레이어를 막음)</translation>
    </message>
    <message>
        <source>for each of ↑ ↓ ← →:</source>
        <translation>↑ ↓ ← → 각각에 대해:</translation>
    </message>
    <message>
        <source>Prints more than the answer</source>
        <translation>답 이외의 것도 출력함</translation>
    </message>
    <message>
        <source>The program prints more than the answer, such as a prompt or a line for debugging.</source>
        <translation>프로그램이 입력 안내문이나 디버깅용 줄처럼 답이 아닌 것도 출력합니다.</translation>
    </message>
    <message>
        <source>Print the answer and nothing else.</source>
        <translation>답만 출력하세요.</translation>
    </message>
    <message>
        <source>if it wins: print &quot;Answer:&quot; and the answer</source>
        <translation>성공이면: &quot;답:&quot;과 답을 출력</translation>
    </message>
    <message>
        <source>Reads a file</source>
        <translation>파일을 읽음</translation>
    </message>
    <message>
        <source>Read standard input, and remove the line that opens the file.</source>
        <translation>표준 입력을 읽고, 파일을 여는 줄은 지우세요.</translation>
    </message>
    <message>
        <source>read the board from input.txt</source>
        <translation>input.txt에서 보드를 읽는다</translation>
    </message>
    <message>
        <source>Prints nothing</source>
        <translation>아무것도 출력하지 않음</translation>
    </message>
    <message>
        <source>Print the answer to standard output.</source>
        <translation>답을 표준 출력에 쓰세요.</translation>
    </message>
    <message>
        <source>if it wins: stop</source>
        <translation>성공이면: 끝낸다</translation>
    </message>
    <message>
        <source>read the board; R and B are floor</source>
        <translation>보드를 읽는다 (R과 B는 바닥)</translation>
    </message>
    <message>
        <source>if it has %1 tilts: skip it</source>
        <translation>이미 %1번 기울였으면: 건너뛴다</translation>
    </message>
    <message>
        <source>roll both to a wall or the hole</source>
        <translation>둘 다 벽이나 구멍까지 굴린다</translation>
    </message>
    <message>
        <source>if blue has dropped: skip</source>
        <translation>파랑이 빠졌으면: 건너뛴다</translation>
    </message>
    <message>
        <source>if on one cell: the rear one backs up</source>
        <translation>같은 칸이면: 뒤의 구슬을 한 칸 되돌린다</translation>
    </message>
    <message>
        <source>if (red, blue) is in seen: skip</source>
        <translation>(빨강, 파랑)에 방문 표시가 있으면: 건너뛴다</translation>
    </message>
    <message>
        <source>print -1</source>
        <translation>-1을 출력</translation>
    </message>
    <message>
        <source>Remembers red alone</source>
        <translation>빨간 구슬만 기억함</translation>
    </message>
    <message>
        <source>The visited set ignores blue, so a state is dropped if red has been on its cell before.</source>
        <translation>방문 표시가 파란 구슬을 무시해서, 빨간 구슬이 와 본 칸이면 그 상태를 버립니다.</translation>
    </message>
    <message>
        <source>Remember the pair of cells: seen[red row][red column][blue row][blue column].</source>
        <translation>두 칸을 쌍으로 기억하세요: 방문[빨강 행][빨강 열][파랑 행][파랑 열].</translation>
    </message>
    <message>
        <source>if red is in seen: skip</source>
        <translation>빨강이 와 본 칸이면: 건너뛴다</translation>
    </message>
    <message>
        <source>Remembers blue alone</source>
        <translation>파란 구슬만 기억함</translation>
    </message>
    <message>
        <source>The visited set ignores red, so a state is dropped if blue has been on its cell before.</source>
        <translation>방문 표시가 빨간 구슬을 무시해서, 파란 구슬이 와 본 칸이면 그 상태를 버립니다.</translation>
    </message>
    <message>
        <source>if blue is in seen: skip</source>
        <translation>파랑이 와 본 칸이면: 건너뛴다</translation>
    </message>
    <message>
        <source>Remembers each marble apart</source>
        <translation>두 구슬을 따로 기억함</translation>
    </message>
    <message>
        <source>Each marble has a visited set of its own, so a new pair of old cells is dropped.</source>
        <translation>구슬마다 방문 표시를 따로 해서, 와 본 칸끼리의 새 조합을 버립니다.</translation>
    </message>
    <message>
        <source>if red is in seen and blue is too: skip</source>
        <translation>빨강도 파랑도 와 본 칸이면: 건너뛴다</translation>
    </message>
    <message>
        <source>Remembers nothing</source>
        <translation>방문 표시를 하지 않음</translation>
    </message>
    <message>
        <source>There is no visited set, so the same states are searched again and again.</source>
        <translation>방문 표시가 없어서 같은 상태를 몇 번이고 다시 탐색합니다.</translation>
    </message>
    <message>
        <source>Keep a set of the states that were queued, and queue each only once.</source>
        <translation>큐에 넣은 상태를 기록해 두고, 각 상태를 한 번만 넣으세요.</translation>
    </message>
    <message>
        <source>(seen is never looked at)</source>
        <translation>(방문 여부를 보지 않는다)</translation>
    </message>
    <message>
        <source>Uses a stack</source>
        <translation>스택 사용</translation>
    </message>
    <message>
        <source>The newest state is taken first, so the first win found need not be the shortest.</source>
        <translation>가장 나중에 넣은 상태를 먼저 꺼내므로, 처음 찾은 답이 최단이 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>Take states from the front of the queue, and add them at the back.</source>
        <translation>상태를 큐의 앞에서 꺼내고 뒤에 넣으세요.</translation>
    </message>
    <message>
        <source>take the newest state</source>
        <translation>가장 나중에 넣은 상태를 꺼낸다</translation>
    </message>
    <message>
        <source>Allows one tilt too many</source>
        <translation>한 번 더 기울임</translation>
    </message>
    <message>
        <source>The program makes one more tilt from a state that is already at the limit.</source>
        <translation>프로그램이 이미 제한에 이른 상태에서 한 번 더 기울입니다.</translation>
    </message>
    <message>
        <source>Make no tilt from a state that has reached the limit: compare with &gt;=, not with &gt;.</source>
        <translation>제한에 이른 상태에서는 기울이지 마세요. &gt;가 아니라 &gt;=로 비교해야 합니다.</translation>
    </message>
    <message>
        <source>if it has more than %1 tilts: skip it</source>
        <translation>%1번보다 많이 기울였으면: 건너뛴다</translation>
    </message>
    <message>
        <source>Allows one tilt too few</source>
        <translation>한 번 덜 기울임</translation>
    </message>
    <message>
        <source>The program stops one tilt before the limit.</source>
        <translation>프로그램이 제한보다 한 번 일찍 멈춥니다.</translation>
    </message>
    <message>
        <source>A solution of exactly the limit counts, so make that last tilt too.</source>
        <translation>제한과 똑같은 길이도 답이므로 마지막 한 번도 기울이세요.</translation>
    </message>
    <message>
        <source>if its next tilt is number %1: skip it</source>
        <translation>다음 기울이기가 %1번째이면: 건너뛴다</translation>
    </message>
    <message>
        <source>Has no limit on tilts</source>
        <translation>횟수 제한이 없음</translation>
    </message>
    <message>
        <source>The program prints the length of a solution that is over the limit.</source>
        <translation>프로그램이 제한을 넘는 풀이의 길이를 출력합니다.</translation>
    </message>
    <message>
        <source>Print -1 if the shortest solution is over the limit.</source>
        <translation>최단 풀이가 제한을 넘으면 -1을 출력하세요.</translation>
    </message>
    <message>
        <source>(the limit of %1 is never looked at)</source>
        <translation>(%1번 제한을 보지 않는다)</translation>
    </message>
    <message>
        <source>Lets blue follow red in</source>
        <translation>파란 구슬이 따라 빠져도 성공으로 봄</translation>
    </message>
    <message>
        <source>The program wins as soon as red drops, although blue drops in the same tilt.</source>
        <translation>같은 기울이기에서 파란 구슬도 빠지는데, 프로그램은 빨간 구슬이 빠지자마자 성공으로 봅니다.</translation>
    </message>
    <message>
        <source>Roll both marbles to the end, and look at blue before red.</source>
        <translation>두 구슬을 끝까지 굴린 뒤, 파란 구슬부터 확인하세요.</translation>
    </message>
    <message>
        <source>if blue has dropped before red: skip</source>
        <translation>파랑이 먼저 빠졌으면: 건너뛴다</translation>
    </message>
    <message>
        <source>Gives up when blue drops</source>
        <translation>파란 구슬이 빠지면 포기함</translation>
    </message>
    <message>
        <source>One tilt that drops blue ends the whole search.</source>
        <translation>파란 구슬이 빠지는 기울이기 하나 때문에 탐색 전체를 끝냅니다.</translation>
    </message>
    <message>
        <source>Skip that tilt only, and go on with the others.</source>
        <translation>그 기울이기만 건너뛰고 나머지는 계속하세요.</translation>
    </message>
    <message>
        <source>if blue has dropped: print -1</source>
        <translation>파랑이 빠졌으면: -1을 출력</translation>
    </message>
    <message>
        <source>Rolls over the hole</source>
        <translation>구멍을 지나쳐 굴러감</translation>
    </message>
    <message>
        <source>A marble drops only if it stops on the hole, and not if it passes over it.</source>
        <translation>구슬이 구멍 위에서 멈출 때만 빠지고, 지나갈 때는 빠지지 않습니다.</translation>
    </message>
    <message>
        <source>Look for the hole at every cell of a roll.</source>
        <translation>구르는 동안 칸마다 구멍인지 확인하세요.</translation>
    </message>
    <message>
        <source>roll both to a wall</source>
        <translation>둘 다 벽까지 굴린다</translation>
    </message>
    <message>
        <source>Leaves R and B on the map</source>
        <translation>R과 B를 지도에 남겨 둠</translation>
    </message>
    <message>
        <source>The letters R and B stay on the map, where they block the marbles like walls.</source>
        <translation>글자 R과 B가 지도에 남아 벽처럼 구슬을 막습니다.</translation>
    </message>
    <message>
        <source>Turn the two start cells into floor, or let only # block a marble.</source>
        <translation>두 시작 칸을 바닥으로 바꾸거나, #만 구슬을 막게 하세요.</translation>
    </message>
    <message>
        <source>read the board; R and B stay on it</source>
        <translation>보드를 읽는다 (R과 B는 그대로)</translation>
    </message>
    <message>
        <source>Lets the marbles overlap</source>
        <translation>구슬이 겹치게 둠</translation>
    </message>
    <message>
        <source>Two marbles that roll onto one cell both stay there.</source>
        <translation>같은 칸으로 굴러온 두 구슬이 그대로 겹쳐 있습니다.</translation>
    </message>
    <message>
        <source>Move the marble that rolled further back by one cell.</source>
        <translation>더 많이 구른 구슬을 한 칸 뒤로 물리세요.</translation>
    </message>
    <message>
        <source>(marbles on one cell stay there)</source>
        <translation>(같은 칸에 있어도 그대로 둔다)</translation>
    </message>
    <message>
        <source>Backs up the wrong marble</source>
        <translation>엉뚱한 구슬을 되돌림</translation>
    </message>
    <message>
        <source>Of two marbles on one cell the front one moves back, so they change places.</source>
        <translation>같은 칸의 두 구슬 중 앞의 것을 물려서 순서가 뒤바뀝니다.</translation>
    </message>
    <message>
        <source>if on one cell: the front one backs up</source>
        <translation>같은 칸이면: 앞의 구슬을 한 칸 되돌린다</translation>
    </message>
    <message>
        <source>if (box, player) is seen at no more cost: skip</source>
        <translation>(상자, 플레이어) 비용이 더 작지 않으면: 건너뛴다</translation>
    </message>
    <message>
        <source>if seen at more cost: drop that entry</source>
        <translation>비용이 더 작으면: 예전 항목을 버린다</translation>
    </message>
    <message>
        <source>if pushed to a cell it was on before: skip</source>
        <translation>상자를 와 본 칸으로 밀었으면: 건너뛴다</translation>
    </message>
    <message>
        <source>The program prints nothing.</source>
        <translation>프로그램이 아무것도 출력하지 않습니다.</translation>
    </message>
    <message>
        <source>The path has the fewest pushes but not the fewest moves, as when the queue is ordered by pushes alone.</source>
        <translation>큐를 밀기 횟수로만 정렬했을 때처럼, 밀기는 가장 적지만 이동은 가장 적지 않은 경로를 냅니다.</translation>
    </message>
    <message>
        <source>if red has dropped: print tilts, stop</source>
        <translation>빨강이 빠졌으면: 횟수를 출력, 끝</translation>
    </message>
    <message>
        <source>Prints the wrong lines</source>
        <translation>줄 형식이 다름</translation>
    </message>
    <message>
        <source>The output does not have the lines that the judge wants.</source>
        <translation>출력의 줄 형식이 채점 서버가 요구하는 것과 다릅니다.</translation>
    </message>
    <message>
        <source>Print the heading, then the answer on the next line, and then exactly one empty line.</source>
        <translation>제목 줄, 그다음 줄에 답, 그리고 빈 줄을 정확히 하나 출력하세요.</translation>
    </message>
    <message>
        <source>Answers another problem</source>
        <translation>다른 문제의 풀이</translation>
    </message>
    <message>
        <source>The program answers another problem.</source>
        <translation>이 프로그램은 다른 문제의 풀이입니다.</translation>
    </message>
    <message>
        <source>Choose the problem that the program was written for.</source>
        <translation>프로그램에 맞는 문제를 고르세요.</translation>
    </message>
    <message>
        <source>The program opens a file, such as input.txt, which the judge does not have.</source>
        <translation>프로그램이 채점 서버에는 없는 input.txt 같은 파일을 엽니다.</translation>
    </message>
    <message>
        <source>Silent where there is no solution</source>
        <translation>풀이가 없으면 출력하지 않음</translation>
    </message>
    <message>
        <source>Where it finds no solution, the program prints nothing.</source>
        <translation>풀이를 찾지 못하면 아무것도 출력하지 않습니다.</translation>
    </message>
    <message>
        <source>Print the answer for no solution after the loop too, when the queue has run empty.</source>
        <translation>큐가 비어 반복문이 끝난 뒤에도 풀이가 없다는 답을 출력하세요.</translation>
    </message>
    <message>
        <source>Always gives one answer</source>
        <translation>늘 같은 답</translation>
    </message>
    <message>
        <source>The program gives the same answer to every board.</source>
        <translation>어떤 보드에나 같은 답을 냅니다.</translation>
    </message>
    <message>
        <source>Print the board and the start after reading them, and the first states of the search.</source>
        <translation>읽어 들인 보드와 시작 위치, 탐색의 처음 몇 상태를 출력해 보세요.</translation>
    </message>
    <message>
        <source>Indexes out of bounds</source>
        <translation>배열 범위를 벗어남</translation>
    </message>
    <message>
        <source>The program indexes outside an array.</source>
        <translation>배열의 범위 밖에 접근합니다.</translation>
    </message>
    <message>
        <source>Check the array&apos;s size, and that rows and columns are not swapped. Test an index before you use it.</source>
        <translation>배열의 크기와, 행과 열이 바뀌지 않았는지 확인하세요. 인덱스는 쓰기 전에 검사하세요.</translation>
    </message>
    <message>
        <source>Never leaves a loop</source>
        <translation>무한 루프</translation>
    </message>
    <message>
        <source>The program never leaves a loop.</source>
        <translation>반복문에서 빠져나오지 못합니다.</translation>
    </message>
    <message>
        <source>Make sure that each round moves on, and that every case reaches the condition that ends it.</source>
        <translation>돌 때마다 앞으로 나아가는지, 모든 경우에 종료 조건에 닿는지 확인하세요.</translation>
    </message>
    <message>
        <source>Leaves out a direction</source>
        <translation>방향을 빠뜨림</translation>
    </message>
    <message>
        <source>A direction is never tried.</source>
        <translation>한 번도 시도하지 않는 방향이 있습니다.</translation>
    </message>
    <message>
        <source>Check the table of the four directions, and the bounds of the loop over it.</source>
        <translation>네 방향 배열과, 그 배열을 도는 반복문의 범위를 확인하세요.</translation>
    </message>
    <message>
        <source>Skips an edge of the board</source>
        <translation>가장자리를 빠뜨림</translation>
    </message>
    <message>
        <source>A row or column at the edge is never entered.</source>
        <translation>한 번도 들어가지 않는 가장자리 행이나 열이 있습니다.</translation>
    </message>
    <message>
        <source>Check the comparisons with 0 and with the size of the board.</source>
        <translation>0 및 보드 크기와 비교하는 부분을 확인하세요.</translation>
    </message>
    <message>
        <source>Rolls red alone</source>
        <translation>빨간 구슬만 굴림</translation>
    </message>
    <message>
        <source>Red rolls alone, so blue makes no difference.</source>
        <translation>빨간 구슬만 굴려서, 파란 구슬이 답에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>Roll blue in every tilt too, and skip the tilt if it drops.</source>
        <translation>기울일 때마다 파란 구슬도 굴리고, 빠지면 그 기울이기는 건너뛰세요.</translation>
    </message>
    <message>
        <source>Walks through the box</source>
        <translation>상자를 통과함</translation>
    </message>
    <message>
        <source>The player walks through the box.</source>
        <translation>플레이어가 상자를 통과해 걷습니다.</translation>
    </message>
    <message>
        <source>While the player walks, treat the box&apos;s present cell as a wall.</source>
        <translation>플레이어가 걷는 동안에는 지금 상자가 있는 칸을 벽으로 다루세요.</translation>
    </message>
    <message>
        <source>Goes on after blue has dropped</source>
        <translation>파란 구슬이 빠져도 계속함</translation>
    </message>
    <message>
        <source>The search goes on after blue has dropped, and blue rolls out of the hole again.</source>
        <translation>파란 구슬이 빠진 뒤에도 탐색을 계속해서, 파란 구슬이 구멍에서 다시 굴러 나옵니다.</translation>
    </message>
    <message>
        <source>Skip every tilt that drops blue, whether red drops or not.</source>
        <translation>빨간 구슬이 빠지든 아니든, 파란 구슬이 빠지는 기울이기는 건너뛰세요.</translation>
    </message>
    <message>
        <source>Misspells “Impossible.”</source>
        <translation>“Impossible.”의 철자가 틀림</translation>
    </message>
    <message>
        <source>The answer for no solution is spelt wrongly.</source>
        <translation>풀이가 없을 때의 답의 철자가 틀렸습니다.</translation>
    </message>
    <message>
        <source>Print “Impossible.”, with a capital I, two s and a full stop.</source>
        <translation>대문자 I, s 두 개, 마침표까지 그대로 “Impossible.”을 출력하세요.</translation>
    </message>
    <message>
        <source>Breadth-first search (BFS)</source>
        <translation>너비 우선 탐색 (BFS)</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>Depth-first search (DFS)</source>
        <translation>깊이 우선 탐색 (DFS)</translation>
    </message>
    <message>
        <source>DFS</source>
        <translation>DFS</translation>
    </message>
    <message>
        <source>take the least f = g + h, then least h</source>
        <translation>f = g + h가 최소인 상태를 꺼낸다 (같으면 h)</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 탐색</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra: pushes, then moves</source>
        <translation>다익스트라: 밀기, 그다음 이동</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>다익스트라</translation>
    </message>
    <message>
        <source>take the front state</source>
        <translation>맨 앞의 상태를 꺼낸다</translation>
    </message>
    <message>
        <source>if seen with no more pushes: skip</source>
        <translation>밀기가 더 적지 않으면: 건너뛴다</translation>
    </message>
    <message>
        <source>if seen with more: drop that entry</source>
        <translation>밀기가 더 적으면: 예전 항목을 버린다</translation>
    </message>
    <message>
        <source>add to seen; a walk joins the front, a push the back</source>
        <translation>방문 표시; 걷기는 맨 앞에, 밀기는 맨 뒤에 넣는다</translation>
    </message>
    <message>
        <source>0-1 BFS: pushes alone</source>
        <translation>0-1 BFS: 밀기만 세기</translation>
    </message>
    <message>
        <source>0-1 BFS</source>
        <translation>0-1 BFS</translation>
    </message>
    <message>
        <source>%2 = [start, the goals]; all are seen</source>
        <translation>%2 = [시작, 목표 상태들]; 모두 방문 표시</translation>
    </message>
    <message>
        <source>while the %2 holds both waves:</source>
        <translation>%2에 두 물결이 다 있는 동안 반복:</translation>
    </message>
    <message>
        <source>move; in the goal&apos;s wave, undo a move</source>
        <translation>움직인다. 목표 쪽 물결은 거꾸로</translation>
    </message>
    <message>
        <source>if the other wave has seen it: print path, stop</source>
        <translation>다른 물결이 방문했으면: 경로를 출력, 끝</translation>
    </message>
    <message>
        <source>Bidirectional BFS</source>
        <translation>양방향 BFS</translation>
    </message>
    <message>
        <source>take the oldest, as from a plain queue</source>
        <translation>보통 큐처럼 가장 먼저 넣은 상태를 꺼낸다</translation>
    </message>
    <message>
        <source>%2 = [start]; seen stays as it was</source>
        <translation>%2 = [시작]; 방문 집합은 그대로</translation>
    </message>
    <message>
        <source>h is the rows and columns between each box and its nearest target: each takes a push.</source>
        <translation>h는 각 상자에서 가장 가까운 목표까지의 행 차이와 열 차이의 합입니다. 한 칸마다 한 번은 밀어야 합니다.</translation>
    </message>
    <message>
        <source>%2 = [start]; seen = {start}</source>
        <translation>%2 = [시작]; 방문 집합 = {시작}</translation>
    </message>
    <message>
        <source>while the %2 is not empty:</source>
        <translation>%2에 상태가 있는 동안 반복:</translation>
    </message>
    <message>
        <source>add it to seen and to the %2</source>
        <translation>방문 표시를 하고 %2에 넣는다</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>스택</translation>
    </message>
    <message>
        <source>deque</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>힙</translation>
    </message>
    <message>
        <source>if (red, blue) is seen at no more cost: skip</source>
        <translation>(빨강, 파랑) 비용이 더 작지 않으면: 건너뛴다</translation>
    </message>
    <message>
        <source>if it is the target: print path, stop</source>
        <translation>목표 칸이면: 경로를 출력, 끝</translation>
    </message>
    <message>
        <source>step; if it is a wall: skip</source>
        <translation>한 칸 간다. 벽이면: 건너뛴다</translation>
    </message>
    <message>
        <source>if the cell is in seen: skip</source>
        <translation>그 칸에 방문 표시가 있으면: 건너뛴다</translation>
    </message>
    <message>
        <source>if the cell is seen at no more cost: skip</source>
        <translation>그 칸의 비용이 더 작지 않으면: 건너뛴다</translation>
    </message>
    <message>
        <source>h is the rows and columns between a cell and the target, as if there were no walls.</source>
        <translation>h는 벽이 없다고 칠 때 그 칸에서 목표까지의 행 차이와 열 차이의 합입니다.</translation>
    </message>
    <message>
        <source>h is the tilts that red would need if it could stop on any cell; with several, the most of them.</source>
        <translation>h는 아무 칸에나 멈출 수 있다고 칠 때 빨간 구슬에 필요한 기울이기 횟수입니다. 여럿이면 그중 가장 큰 값입니다.</translation>
    </message>
    <message>
        <source>if every box is on T: print path, stop</source>
        <translation>모든 상자가 T에 있으면: 경로를 출력, 끝</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>the board needs a red marble</source>
        <translation>보드에 빨간 구슬이 필요합니다</translation>
    </message>
    <message>
        <source>the board needs a hole</source>
        <translation>보드에 구멍이 필요합니다</translation>
    </message>
    <message>
        <source>the board needs a player</source>
        <translation>보드에 플레이어가 필요합니다</translation>
    </message>
    <message>
        <source>the board has %1 players; expected one</source>
        <translation>플레이어가 %1명입니다. 한 명이어야 합니다</translation>
    </message>
    <message>
        <source>the board needs a box</source>
        <translation>보드에 상자가 필요합니다</translation>
    </message>
    <message>
        <source>the board needs a target</source>
        <translation>보드에 목표 지점이 필요합니다</translation>
    </message>
    <message>
        <source>the board needs as many boxes as targets (boxes: %1, targets: %2)</source>
        <translation>상자와 목표 지점의 수가 같아야 합니다(상자 %1개, 목표 지점 %2개)</translation>
    </message>
    <message>
        <source>the search reached its time limit of %1 s</source>
        <translation>탐색이 시간 제한 %1초에 도달했습니다</translation>
    </message>
    <message>
        <source>the search reached its memory limit</source>
        <translation>탐색이 메모리 제한에 도달했습니다</translation>
    </message>
    <message>
        <source>the search reached its depth limit of %1</source>
        <translation>탐색이 깊이 제한 %1에 도달했습니다</translation>
    </message>
    <message>
        <source>the search was stopped</source>
        <translation>탐색을 중지했습니다</translation>
    </message>
    <message>
        <source>the search reached its limit on work</source>
        <translation>탐색이 작업량 제한에 도달했습니다</translation>
    </message>
    <message>
        <source>no board found; expected judge text, Sokoban text, a .slc file or a .tiltbox document</source>
        <translation>보드를 찾지 못했습니다. 채점 입력, 소코반 텍스트, .slc 파일 또는 .tiltbox 문서여야 합니다</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MiB</source>
        <translation>크기 제한 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>more boards than the limit of %1</source>
        <translation>보드 수가 제한인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the boards have more cells in all than the limit of %1</source>
        <translation>전체 칸 수가 제한인 %1칸을 넘습니다</translation>
    </message>
    <message>
        <source>more JSON values than the limit of %1</source>
        <translation>JSON 값의 수가 제한인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>중첩이 제한인 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>a size of %1 × %2 is out of range; expected 1 to %3 cells a side</source>
        <translation>크기 %1 × %2은(는) 범위를 벗어납니다. 한 변은 1~%3칸이어야 합니다</translation>
    </message>
    <message>
        <source>this row&apos;s length is %1; expected %2</source>
        <translation>이 행은 %1칸입니다. %2칸이어야 합니다</translation>
    </message>
    <message>
        <source>unknown symbol &apos;%1&apos; in column %2; expected one of %3</source>
        <translation>%2열의 &apos;%1&apos;은(는) 알 수 없는 기호입니다. %3 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the board ends after %1 of the %2 rows that its size gives</source>
        <translation>크기에 적힌 %2행 중 %1행만 있고 보드가 끝납니다</translation>
    </message>
    <message>
        <source>one row more than the %1 that the board&apos;s size gives</source>
        <translation>크기에 적힌 %1행보다 행이 많습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; mixes the puzzles; expected R, B and O for marbles, or S, B and T for boxes</source>
        <translation>&apos;%1&apos; 때문에 두 퍼즐이 섞였습니다. 구슬 보드는 R, B, O를, 상자 보드는 S, B, T를 씁니다</translation>
    </message>
    <message>
        <source>the board needs R and O to be a marble board, or S and T to be a box board</source>
        <translation>구슬 보드라면 R과 O가, 상자 보드라면 S와 T가 있어야 합니다</translation>
    </message>
    <message>
        <source>the titles are not UTF-8 and may look wrong; the boards are whole</source>
        <translation>제목이 UTF-8이 아니어서 깨져 보일 수 있습니다. 보드는 온전합니다</translation>
    </message>
    <message>
        <source>the JSON is broken or cut short (%1)</source>
        <translation>JSON이 손상되었거나 중간에 끊겼습니다(%1)</translation>
    </message>
    <message>
        <source>not a Tiltbox document; expected &quot;format&quot;: &quot;tiltbox&quot;</source>
        <translation>Tiltbox 문서가 아닙니다. &quot;format&quot;: &quot;tiltbox&quot;가 있어야 합니다</translation>
    </message>
    <message>
        <source>format version %1 needs a later Tiltbox; this one reads up to version %2</source>
        <translation>형식 버전 %1의 문서는 더 새로운 Tiltbox가 필요합니다. 이 프로그램은 버전 %2까지 읽습니다</translation>
    </message>
    <message>
        <source>expected text in &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 값은 문자열이어야 합니다</translation>
    </message>
    <message>
        <source>expected a list in &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 값은 목록이어야 합니다</translation>
    </message>
    <message>
        <source>expected &quot;marbles&quot; or &quot;boxes&quot; in &quot;puzzle&quot;</source>
        <translation>&quot;puzzle&quot;의 값은 &quot;marbles&quot; 또는 &quot;boxes&quot;여야 합니다</translation>
    </message>
    <message>
        <source>expected a whole number from 1 up in &quot;version&quot;</source>
        <translation>&quot;version&quot;의 값은 1 이상의 정수여야 합니다</translation>
    </message>
    <message>
        <source>the XML is broken or cut short (%1)</source>
        <translation>XML이 손상되었거나 중간에 끊겼습니다(%1)</translation>
    </message>
    <message>
        <source>not a Sokoban collection; expected &lt;SokobanLevels&gt;</source>
        <translation>소코반 모음이 아닙니다. &lt;SokobanLevels&gt;가 있어야 합니다</translation>
    </message>
    <message>
        <source>a run length is malformed or goes past the limit of %1; expected a form such as 3# or 2(#-)</source>
        <translation>반복 표기가 잘못되었거나 제한인 %1자를 넘습니다. 3# 또는 2(#-) 꼴이어야 합니다</translation>
    </message>
    <message>
        <source>a marble board cannot be written as Sokoban text</source>
        <translation>구슬 보드는 소코반 텍스트로 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>judge %1 takes marble boards, and this is a box board</source>
        <translation>%1 문제는 구슬 보드를 받는데, 이것은 상자 보드입니다</translation>
    </message>
    <message>
        <source>judge %1 takes box boards, and this is a marble board</source>
        <translation>%1 문제는 상자 보드를 받는데, 이것은 구슬 보드입니다</translation>
    </message>
    <message>
        <source>the board is %1 × %2; the judge takes %3 to %4 cells a side</source>
        <translation>보드가 %1 × %2입니다. 이 문제에서 한 변은 %3~%4칸입니다</translation>
    </message>
    <message>
        <source>the border is open; the judge takes wall all round</source>
        <translation>테두리가 뚫려 있습니다. 가장자리는 모두 벽이어야 합니다</translation>
    </message>
    <message>
        <source>the judge takes one red, one blue and one hole (here: %1, %2 and %3)</source>
        <translation>빨간 구슬, 파란 구슬, 구멍이 하나씩이어야 합니다(지금은 %1개, %2개, %3개)</translation>
    </message>
    <message>
        <source>the judge takes one player, one box and one target (here: %1, %2 and %3)</source>
        <translation>플레이어, 상자, 목표 지점이 하나씩이어야 합니다(지금은 %1명, %2개, %3개)</translation>
    </message>
    <message>
        <source>the judge has no symbol for a box or the player on a target</source>
        <translation>이 문제에는 목표 지점 위의 상자나 플레이어를 나타내는 기호가 없습니다</translation>
    </message>
    <message>
        <source>the line ends with a carriage return; expected LF alone</source>
        <translation>줄이 캐리지 리턴으로 끝납니다. LF만 써야 합니다</translation>
    </message>
    <message>
        <source>the last line has no newline</source>
        <translation>마지막 줄에 줄바꿈이 없습니다</translation>
    </message>
    <message>
        <source>expected the rows and the columns: two plain numbers with one space between them</source>
        <translation>행과 열의 수를 공백 하나로 구분해 적어야 합니다</translation>
    </message>
    <message>
        <source>the input ends without the line &quot;0 0&quot;</source>
        <translation>입력이 &quot;0 0&quot; 줄 없이 끝납니다</translation>
    </message>
    <message>
        <source>expected the end of the input</source>
        <translation>여기서 입력이 끝나야 합니다</translation>
    </message>
    <message>
        <source>move %1 is &apos;%2&apos;; expected one of %3</source>
        <translation>%1 이동이 &apos;%2&apos;입니다. %3 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the path is longer than the limit of %1 moves</source>
        <translation>경로가 제한인 %1회를 넘습니다</translation>
    </message>
    <message>
        <source>move %1 (%2) is blocked</source>
        <translation>%1 이동(%2)은 막혀 있습니다</translation>
    </message>
    <message>
        <source>move %1 (%2) pushes a box, so it must be upper case</source>
        <translation>%1 이동(%2)은 상자를 밀므로 대문자여야 합니다</translation>
    </message>
    <message>
        <source>move %1 (%2) pushes nothing, so it must be lower case</source>
        <translation>%1 이동(%2)은 상자를 밀지 않으므로 소문자여야 합니다</translation>
    </message>
    <message>
        <source>move %1 (%2) drops a blue marble</source>
        <translation>%1 이동(%2)에서 파란 구슬이 구멍에 빠집니다</translation>
    </message>
    <message>
        <source>move %1 (%2) comes after the board is won</source>
        <translation>%1 이동(%2)은 이미 성공한 뒤에 나옵니다</translation>
    </message>
    <message>
        <source>the path ends before the board is won</source>
        <translation>성공하기 전에 경로가 끝납니다</translation>
    </message>
    <message>
        <source>the output ends too soon; expected &quot;%1&quot;</source>
        <translation>출력이 너무 일찍 끝납니다. 나와야 할 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the output has &quot;%1&quot;; expected &quot;%2&quot;</source>
        <translation>출력한 값은 &quot;%1&quot;, 나와야 할 값은 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>the output goes on with &quot;%1&quot; after the last answer</source>
        <translation>마지막 답 뒤에 출력이 더 있습니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>yours %1, correct %2</source>
        <translation>출력 %1, 정답 %2</translation>
    </message>
    <message>
        <source>the path&apos;s length is %1, but the number above it is %2</source>
        <translation>경로의 길이는 %1인데, 그 위에 출력한 수는 %2입니다</translation>
    </message>
    <message>
        <source>yours Impossible., correct %1</source>
        <translation>출력 Impossible., 정답 %1</translation>
    </message>
    <message>
        <source>yours has a path, but the maze is impossible</source>
        <translation>경로를 출력했지만 풀 수 없는 미로입니다</translation>
    </message>
    <message>
        <source>the program does not compile:
%1</source>
        <translation>컴파일 에러입니다:
%1</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1을(를) 실행할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the program crashed (%1)</source>
        <translation>프로그램이 비정상 종료했습니다(%1)</translation>
    </message>
    <message>
        <source>the program exited with code %1</source>
        <translation>프로그램이 종료 코드 %1(으)로 끝났습니다</translation>
    </message>
    <message>
        <source>the program was still running after %1 s</source>
        <translation>프로그램이 %1초가 지나도 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>the program printed more than %1 MiB</source>
        <translation>프로그램의 출력이 %1 MiB를 넘었습니다</translation>
    </message>
    <message>
        <source>no board of %1 × %2 can meet this order</source>
        <translation>%1 × %2 보드로는 이 조건을 맞출 수 없습니다</translation>
    </message>
    <message>
        <source>the folder is not empty</source>
        <translation>폴더가 비어 있지 않습니다</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>보드 %1: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 줄: %2</translation>
    </message>
    <message>
        <source>1 tilt</source>
        <translation>기울이기 1회</translation>
    </message>
    <message>
        <source>%1 tilts</source>
        <translation>기울이기 %1회</translation>
    </message>
    <message>
        <source>1 push</source>
        <translation>밀기 1회</translation>
    </message>
    <message>
        <source>%1 pushes</source>
        <translation>밀기 %1회</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>이동 1회</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>이동 %1회</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>%1; a solution needs at least %2</source>
        <translation>%1. 풀려면 적어도 %2가 필요합니다</translation>
    </message>
    <message>
        <source>too many pushes (yours %1, correct %2)</source>
        <translation>미는 횟수가 많습니다(출력 %1, 정답 %2)</translation>
    </message>
    <message>
        <source>too many moves (yours %1, correct %2)</source>
        <translation>이동 횟수가 많습니다(출력 %1, 정답 %2)</translation>
    </message>
    <message>
        <source>the system has run out of memory</source>
        <translation>시스템 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>an unexpected error occurred (%1)</source>
        <translation>예기치 않은 오류가 발생했습니다(%1)</translation>
    </message>
    <message>
        <source>the build was stopped</source>
        <translation>빌드가 중지되었습니다</translation>
    </message>
    <message>
        <source>these boards are too much for one document, which holds %1 MiB, %2 rows and other values, and %3 boards; divide them between several</source>
        <translation>문서 하나에 담기에는 보드가 너무 많습니다. 문서는 %1 MiB, 행 등의 값 %2개, 보드 %3개까지 담을 수 있으니 여러 문서로 나누세요</translation>
    </message>
    <message>
        <source>the rows are numbered; remove the numbers, and any heading of the columns</source>
        <translation>행에 번호가 붙어 있습니다. 행 번호와 열 머리글을 지우세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no symbol of a board; expected # for a wall, with R B O, with S B T or with @ $ .</source>
        <translation>&apos;%1&apos;은(는) 보드 기호가 아닙니다. 벽은 #이고, 나머지는 R B O, S B T 또는 @ $ . 이어야 합니다</translation>
    </message>
    <message>
        <source>%1, the fewest; %2, the best so far</source>
        <translation>%1(최소), %2(지금까지의 최선)</translation>
    </message>
    <message>
        <source>%1, the fewest</source>
        <translation>%1(최소)</translation>
    </message>
    <message>
        <source>%1, the best so far</source>
        <translation>%1(지금까지의 최선)</translation>
    </message>
    <message>
        <source>%1; at least %2 are needed</source>
        <translation>%1, 적어도 %2회 필요</translation>
    </message>
    <message>
        <source>the player cannot get to the marked box</source>
        <translation>플레이어가 표시된 상자까지 갈 수 없습니다</translation>
    </message>
    <message>
        <source>the marked box is on a dead square: no pushes take it to a target</source>
        <translation>표시된 상자가 죽은 칸에 있어 어떻게 밀어도 목표에 닿지 않습니다</translation>
    </message>
    <message>
        <source>the marked boxes hold each other in place for ever</source>
        <translation>표시된 상자들이 서로 막고 있어 영영 움직일 수 없습니다</translation>
    </message>
    <message>
        <source>no box can be pushed to the marked target</source>
        <translation>표시된 목표까지 밀 수 있는 상자가 없습니다</translation>
    </message>
    <message>
        <source>the %1 marked boxes can get only to the marked targets, which are too few</source>
        <translation>표시된 상자 %1개는 표시된 목표에만 갈 수 있는데, 목표가 모자랍니다</translation>
    </message>
    <message>
        <source>the player cannot push any box from here</source>
        <translation>플레이어가 여기서는 어떤 상자도 밀 수 없습니다</translation>
    </message>
    <message>
        <source>walls part the marked red marble from every hole</source>
        <translation>표시된 빨간 구슬과 구멍 사이가 벽으로 막혀 있습니다</translation>
    </message>
    <message>
        <source>no tilts bring a red marble into line with a marked hole</source>
        <translation>어떻게 기울여도 빨간 구슬이 표시된 구멍과 한 줄에 서지 않습니다</translation>
    </message>
    <message>
        <source>every tilt that would drop the red marble drops a blue one too</source>
        <translation>빨간 구슬이 빠지도록 기울이면 언제나 파란 구슬도 빠집니다</translation>
    </message>
    <message>
        <source>1</source>
        <comment>ordinal</comment>
        <translation>첫 번째</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>ordinal</comment>
        <translation>%1번째</translation>
    </message>
    <message>
        <source>the program needed more than %1 MiB of memory</source>
        <translation>프로그램이 메모리를 %1 MiB보다 많이 썼습니다</translation>
    </message>
    <message>
        <source>%1 is neither a program that can be started nor source that Tiltbox knows; source must end in one of %2</source>
        <translation>%1 파일은 실행할 수 있는 프로그램도, Tiltbox가 아는 소스도 아닙니다. 소스의 확장자는 %2 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>this is a folder; choose the source file in it, or grade the folder as a class</source>
        <translation>폴더입니다. 그 안의 소스 파일을 고르거나, 폴더 전체를 일괄 채점하세요</translation>
    </message>
    <message>
        <source>the judge starts a class named Main, in no package; yours is %1</source>
        <translation>채점 서버는 패키지가 없는 Main 클래스를 실행합니다. 지금 클래스는 %1입니다</translation>
    </message>
    <message>
        <source>it builds as %1 but not as %2, so choose that on the judge</source>
        <translation>%2 대신 %1에서만 컴파일되므로, 제출할 때 그 언어를 고르세요</translation>
    </message>
    <message>
        <source>it uses %1, which the judge does not have</source>
        <translation>채점 서버에 없는 것을 씁니다: %1</translation>
    </message>
    <message>
        <source>no submission found; source must end in one of %1</source>
        <translation>제출물이 없습니다. 소스의 확장자는 %1 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>it has several programs and none is named main: %1</source>
        <translation>프로그램이 여러 개인데 이름이 main인 것이 없습니다: %1</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, which matters outside its comments</source>
        <translation>파일이 UTF-8로 저장되지 않아 주석 밖의 글자가 깨집니다</translation>
    </message>
    <message>
        <source>it uses %1, which Visual Studio has but the judge does not; write %2</source>
        <translation>%1 함수는 Visual Studio에만 있고 채점 서버에는 없습니다. %2 함수를 쓰세요</translation>
    </message>
    <message>
        <source>install %1, or say where it is</source>
        <translation>%1을(를) 설치하거나 위치를 지정하세요</translation>
    </message>
    <message>
        <source>%1 was chosen for %2, but there is no such program</source>
        <translation>%2용으로 지정한 %1 프로그램이 없습니다</translation>
    </message>
    <message>
        <source>this program needs %1, which is not on the PATH</source>
        <translation>이 프로그램에 필요한 %1 명령을 PATH에서 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>solutions can be counted only once the optimum is proved</source>
        <translation>최적임이 증명되어야 풀이의 수를 셀 수 있습니다</translation>
    </message>
    <message>
        <source>the solutions could not be counted within the limits</source>
        <translation>제한 안에서 풀이의 수를 세지 못했습니다</translation>
    </message>
    <message>
        <source>more optimal solutions than can be counted</source>
        <translation>셀 수 없을 만큼 많은 최적해</translation>
    </message>
    <message>
        <source>the only optimal push sequence</source>
        <translation>유일한 최적 밀기 순서</translation>
    </message>
    <message>
        <source>the only optimal solution</source>
        <translation>유일한 최적해</translation>
    </message>
    <message>
        <source>one of %1 optimal push sequences</source>
        <translation>최적 밀기 순서 %1가지 중 하나</translation>
    </message>
    <message>
        <source>one of %1 optimal solutions</source>
        <translation>최적해 %1개 중 하나</translation>
    </message>
    <message>
        <source>the number of red marbles is %1; the judge takes %2</source>
        <translation>빨간 구슬이 %1개입니다. 이 문제에서는 %2개여야 합니다</translation>
    </message>
    <message>
        <source>the number of blue marbles is %1; the judge takes %2</source>
        <translation>파란 구슬이 %1개입니다. 이 문제에서는 %2개여야 합니다</translation>
    </message>
    <message>
        <source>the number of holes is %1; the judge takes %2</source>
        <translation>구멍이 %1개입니다. 이 문제에서는 %2개여야 합니다</translation>
    </message>
    <message>
        <source>the number of boxes is %1; the judge takes %2</source>
        <translation>상자가 %1개입니다. 이 문제에서는 %2개여야 합니다</translation>
    </message>
    <message>
        <source>expected the number of boards: one plain number from 1 to %1</source>
        <translation>보드의 수가 와야 합니다. 1 이상 %1 이하의 수 하나입니다</translation>
    </message>
    <message>
        <source>the first line gives the number of boards as %1, but the input has %2</source>
        <translation>첫째 줄에는 보드가 %1개라고 되어 있지만 입력에는 %2개가 있습니다</translation>
    </message>
    <message>
        <source>not a problem; expected &quot;format&quot;: &quot;tiltbox-problem&quot;, or a document that has a problem of its own</source>
        <translation>문제 파일이 아닙니다. &quot;format&quot;: &quot;tiltbox-problem&quot;이 있는 파일이거나, 나만의 문제가 담긴 문서여야 합니다</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; expected one of %2</source>
        <translation>&quot;%1&quot; 키는 알 수 없습니다. 쓸 수 있는 키: %2</translation>
    </message>
    <message>
        <source>expected one of %2 in &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 값은 다음 중 하나여야 합니다: %2</translation>
    </message>
    <message>
        <source>expected [least, most] in &quot;%1&quot;: two whole numbers from %2 to %3, the smaller first</source>
        <translation>&quot;%1&quot; 값은 [최소, 최대] 꼴이어야 합니다. %2 이상 %3 이하의 정수 둘을 작은 것부터 적습니다</translation>
    </message>
    <message>
        <source>expected a whole number from %2 to %3 in &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 값은 %2 이상 %3 이하의 정수여야 합니다</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2 in &quot;seconds&quot;</source>
        <translation>&quot;seconds&quot; 값은 %1 이상 %2 이하의 수여야 합니다</translation>
    </message>
    <message>
        <source>expected a range for each piece in &quot;pieces&quot;, as in {&quot;%1&quot;: [1, 2]}</source>
        <translation>&quot;pieces&quot;에는 {&quot;%1&quot;: [1, 2]}처럼 말마다 범위를 적어야 합니다</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so its &quot;name&quot; cannot be read</source>
        <translation>UTF-8로 저장되지 않아서 &quot;name&quot;을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>this is a problem file, which has no boards; load it in Judge &gt; Your Own Problem, or give it to --judge</source>
        <translation>보드가 없는 문제 파일입니다. 채점 &gt; 나만의 문제에서 불러오거나 --judge에 지정하세요</translation>
    </message>
    <message>
        <source>the largest board of &quot;sides&quot; has no room for the %1 pieces that &quot;pieces&quot; needs</source>
        <translation>&quot;sides&quot;의 가장 큰 보드에도 &quot;pieces&quot;에 필요한 말 %1개를 놓을 자리가 없습니다</translation>
    </message>
    <message>
        <source>no small board with a solution was found within these limits; choose one as a sample</source>
        <translation>이 제한 안에서 풀 수 있는 작은 보드를 찾지 못했습니다. 예제로 쓸 보드를 직접 고르세요</translation>
    </message>
    <message>
        <source>no test fails these known mistakes: %1</source>
        <translation>어느 테스트도 잡지 못하는 알려진 실수가 있습니다: %1</translation>
    </message>
    <message>
        <source>the known mistakes need boards with one of each piece, so the tests were not tried against them</source>
        <translation>알려진 실수는 말이 하나씩인 보드에서만 흉내 낼 수 있어서, 테스트가 그 실수들을 잡는지는 확인하지 않았습니다</translation>
    </message>
    <message>
        <source>no test has a board that needs exactly %1</source>
        <translation>최적해가 정확히 %1인 보드가 테스트에 없습니다</translation>
    </message>
    <message>
        <source>no test has a board of the largest size, %1 × %1</source>
        <translation>가장 큰 크기인 %1 × %1 보드가 테스트에 없습니다</translation>
    </message>
    <message>
        <source>no test has a board with the most of &quot;%2&quot;, which is %1</source>
        <translation>&quot;%2&quot; 수가 최대(%1개)인 보드가 테스트에 없습니다</translation>
    </message>
    <message>
        <source>test %1 may be too hard for the package&apos;s accepted solution, which prunes nothing</source>
        <translation>%1번 테스트는 가지치기를 하지 않는 패키지의 정답 코드에 너무 어려울 수 있습니다</translation>
    </message>
    <message>
        <source>the marked red marble can never stop in line with a hole</source>
        <translation>표시한 빨간 구슬은 구멍과 같은 줄에 멈출 수 없습니다</translation>
    </message>
    <message>
        <source>the marked red marble needs a tilt that always drops a marked blue one</source>
        <translation>표시한 빨간 구슬에 필요한 기울이기는 표시한 파란 구슬을 항상 떨어뜨립니다</translation>
    </message>
    <message>
        <source>this is a level of %1, whose grid or rules are not those of Sokoban</source>
        <translation>이 레벨은 %1 레벨입니다. 격자나 규칙이 소코반과 다릅니다</translation>
    </message>
    <message>
        <source>expected one line with no spaces, such as [[&quot;S&quot;,&quot;B&quot;,&quot;T&quot;]]</source>
        <translation>[[&quot;S&quot;,&quot;B&quot;,&quot;T&quot;]]처럼 공백 없는 한 줄이 필요합니다</translation>
    </message>
    <message>
        <source>expected the line &quot;Maze #%1&quot;, and the answer on the next line</source>
        <translation>&quot;Maze #%1&quot; 줄과, 그 바로 다음 줄의 답이 필요합니다</translation>
    </message>
    <message>
        <source>expected one empty line before the next maze; the output has %1</source>
        <translation>다음 미로 앞에는 빈 줄이 하나 있어야 하는데, 출력에는 %1개 있습니다</translation>
    </message>
    <message>
        <source>the build failed for a cause outside the program: %1</source>
        <translation>프로그램이 아닌 다른 원인으로 빌드에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>LeetCode calls minPushBox(grid) of a class Solution, and the source has no such function</source>
        <translation>LeetCode는 Solution 클래스의 minPushBox(grid)를 호출하는데, 소스에 그 함수가 없습니다</translation>
    </message>
    <message>
        <source>Tiltbox runs LeetCode&apos;s class in C++, Python, Java and JavaScript, but not in %1</source>
        <translation>Tiltbox는 LeetCode 클래스를 C++, Python, Java, JavaScript로만 실행하며 %1(으)로는 실행하지 못합니다</translation>
    </message>
    <message>
        <source>it looks like a class for LeetCode, whose judge is leetcode-1263</source>
        <translation>LeetCode용 클래스로 보입니다. 그 문제의 ID는 leetcode-1263입니다</translation>
    </message>
    <message>
        <source>the validator accepts inputs such as %1, on which the accepted solution cannot be trusted to keep the limits</source>
        <translation>검증기가 %1 같은 입력을 허용하지만, 그런 입력에서는 정답 코드가 제한을 지킨다고 장담할 수 없습니다</translation>
    </message>
    <message>
        <source>it took %1 s of the %2 s</source>
        <translation>제한 %2초 중 %1초가 걸렸습니다</translation>
    </message>
    <message>
        <source>allow smaller boards, fewer pieces or shorter solutions, or more time</source>
        <translation>보드 크기, 말의 수, 풀이 길이의 제한을 줄이거나 시간 제한을 늘리세요</translation>
    </message>
    <message>
        <source>the validator accepts heavy inputs such as %1, and the accepted solution could not be timed on it</source>
        <translation>검증기가 %1 같은 무거운 입력을 허용하지만, 그 입력에서 정답 코드의 시간을 재지 못했습니다</translation>
    </message>
    <message>
        <source>the package allows %1 MiB and not the problem&apos;s %2, which would leave Java too little on DOMjudge</source>
        <translation>문제의 %2 MiB로는 DOMjudge에서 Java를 실행하기에 부족하므로 패키지는 %1 MiB를 허용합니다</translation>
    </message>
    <message>
        <source>move %1 (%2) takes the player through the box</source>
        <translation>%1 이동(%2)에서 플레이어가 상자를 통과합니다</translation>
    </message>
    <message>
        <source>move %1 (%2) is a push, but no box is there</source>
        <translation>%1 이동(%2)은 밀기인데 그곳에 상자가 없습니다</translation>
    </message>
    <message>
        <source>the player would leave the board</source>
        <translation>플레이어가 보드 밖으로 나가게 됩니다</translation>
    </message>
    <message>
        <source>the player would walk into a wall</source>
        <translation>플레이어가 벽으로 들어가게 됩니다</translation>
    </message>
    <message>
        <source>there is no room behind the box</source>
        <translation>상자 뒤에 빈칸이 없습니다</translation>
    </message>
    <message>
        <source>it is C++, but was built as C; give the file the ending .cpp</source>
        <translation>C++ 코드인데 C로 빌드했습니다. 파일 확장자를 .cpp로 바꾸세요</translation>
    </message>
    <message>
        <source>found %1 of the %2 boards ordered in the time given; try more time, or another size, length or number of pieces</source>
        <translation>주어진 시간 안에 보드 %2개 중 %1개를 찾았습니다. 시간을 늘리거나 크기, 길이, 말의 수를 바꿔 보세요</translation>
    </message>
    <message>
        <source>easy, medium and hard boards have at most %1 rows and %1 columns</source>
        <translation>쉬움·보통·어려움 보드는 최대 %1행 %1열입니다</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>upwards</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>a tilt %1</source>
        <translation>%1 기울이기</translation>
    </message>
    <message>
        <source>a step %1</source>
        <translation>%1 움직이기</translation>
    </message>
    <message>
        <source>a push %1</source>
        <translation>%1 밀기</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>%1: %2 on a test that was added for it: %3</source>
        <translation>%1: 이 코드를 위해 추가한 테스트에서 %2 (%3)</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>These files were added or changed by hand, and stay as they are: %1.</source>
        <translation>직접 추가하거나 고친 파일은 그대로 두었습니다: %1.</translation>
    </message>
    <message>
        <source>%1 passes every test that was tried, so it is left out of the package.</source>
        <translation>%1은(는) 시험한 모든 테스트를 통과하므로 패키지에 넣지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is left out of the package, for the judge would not run it: %2.</source>
        <translation>%1은(는) 채점 서버에서 실행되지 않으므로 패키지에 넣지 않았습니다: %2.</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>The fix: %1</source>
        <translation>고치는 법: %1</translation>
    </message>
    <message>
        <source>Apart from that, it is right on all %1 boards.</source>
        <translation>그것만 빼면 보드 %1개를 모두 맞힙니다.</translation>
    </message>
    <message>
        <source>%1; the limit is %2</source>
        <translation>%1 (%2까지만 인정됩니다)</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>실패: %1</translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation>틀렸습니다: %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>맞았습니다</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Runtime error</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>Output limit</source>
        <translation>출력 초과</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>컴파일 에러</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>주의: %1</translation>
    </message>
    <message>
        <source>Apart from that: %1</source>
        <translation>그것을 고쳐도: %1</translation>
    </message>
    <message>
        <source>Even on the easiest boards: %1</source>
        <translation>가장 쉬운 보드에서도: %1</translation>
    </message>
    <message>
        <source>The compiler&apos;s warnings may say why.</source>
        <translation>컴파일러의 경고에 원인이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Its answers to the %1 boards tried are those of a search with this mistake: %2</source>
        <translation>시험한 보드 %1개에 낸 답이 다음 실수를 한 탐색의 답과 같습니다: %2</translation>
    </message>
    <message>
        <source>Its answers to the %1 boards tried are those of a search with these mistakes:%2</source>
        <translation>시험한 보드 %1개에 낸 답이 다음 실수들을 한 탐색의 답과 같습니다:%2</translation>
    </message>
    <message>
        <source>Any one of these would give its answers to the %1 boards tried, and no board tells them apart:</source>
        <translation>시험한 보드 %1개의 답은 다음 중 어느 실수로도 설명되며, 이를 구별하는 보드는 찾지 못했습니다:</translation>
    </message>
    <message>
        <source>Its answers are those of %1.</source>
        <translation>출력이 %1 문제의 답과 일치합니다.</translation>
    </message>
    <message>
        <source>At worst %1 s and %2 MiB; the limits are %3 s and %4 MiB.</source>
        <translation>최대 %1초, %2 MiB를 썼습니다. 제한은 %3초, %4 MiB입니다.</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>채점 불가</translation>
    </message>
    <message>
        <source>Accepted: it passes all %1 tests.</source>
        <translation>맞았습니다: 테스트 %1개를 모두 통과합니다.</translation>
    </message>
    <message>
        <source>It is right on all %1 boards that were tried. They had %2 of the %3 sizes that the judge allows, and the longest solution had %4.</source>
        <translation>시험한 보드 %1개에서 모두 맞았습니다. 문제가 허용하는 크기 %3가지 중 %2가지를 시험했고, 가장 긴 풀이는 %4입니다.</translation>
    </message>
    <message>
        <source>It passes all %1 tests, and fails only on a further board.</source>
        <translation>테스트 %1개는 모두 통과하지만, 추가로 시험한 보드에서 틀립니다.</translation>
    </message>
    <message>
        <source>It crashes at line %1 of %2 (%3).</source>
        <translation>%2의 %1번째 줄에서 비정상 종료합니다(%3).</translation>
    </message>
    <message>
        <source>It indexes out of bounds at line %1 of %2 (%3).</source>
        <translation>%2의 %1번째 줄에서 배열 범위를 벗어납니다(%3).</translation>
    </message>
    <message>
        <source>It never leaves the loop at line %1 of %2.</source>
        <translation>%2의 %1번째 줄에 있는 반복문에서 빠져나오지 못합니다.</translation>
    </message>
    <message>
        <source>It is not stuck on one line, but keeps going round the loop at line %1 of %2.</source>
        <translation>한 줄에 멈춰 있지는 않고, %2의 %1번째 줄에 있는 반복문을 계속 돕니다.</translation>
    </message>
    <message>
        <source>It indexes out of bounds (%1).</source>
        <translation>배열 범위를 벗어납니다(%1).</translation>
    </message>
    <message>
        <source>Warning: it may pass only by luck.</source>
        <translation>경고: 운이 좋아 통과했을 수 있습니다.</translation>
    </message>
    <message>
        <source>On another test:</source>
        <translation>다른 테스트에서:</translation>
    </message>
    <message>
        <source>It fails %1 of %2 boards.</source>
        <translation>보드 %2개 가운데 %1개를 틀립니다.</translation>
    </message>
    <message>
        <source>This compiler has no AddressSanitizer, so some bad indexes, and the line of a crash or a loop, cannot be found.</source>
        <translation>이 컴파일러에는 AddressSanitizer가 없어서, 일부 범위 오류와 비정상 종료나 반복문의 줄은 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Printing the trace takes time too.</source>
        <translation>탐색 기록을 출력하는 데도 시간이 듭니다.</translation>
    </message>
</context>
<context>
    <name>Starters</name>
    <message>
        <source>Return the fewest pushes, or -1.</source>
        <translation>최소 밀기 횟수를 반환합니다. 풀 수 없으면 -1을 반환합니다.</translation>
    </message>
    <message>
        <source>Return the fewest tilts, or -1.</source>
        <translation>최소 기울이기 횟수를 반환합니다. 풀 수 없으면 -1을 반환합니다.</translation>
    </message>
    <message>
        <source>Return 1 if the board can be won, and 0 if not.</source>
        <translation>풀 수 있으면 1을, 없으면 0을 반환합니다.</translation>
    </message>
    <message>
        <source>Return the letters of a best way, or an empty string if there is none.</source>
        <translation>가장 좋은 방법의 문자열을 반환합니다. 방법이 없으면 빈 문자열을 반환합니다.</translation>
    </message>
    <message>
        <source>Write your search here.</source>
        <translation>여기에 탐색을 작성하세요.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Switch Puzzle</source>
        <translation>퍼즐 바꾸기</translation>
    </message>
    <message>
        <source>Add Board</source>
        <translation>보드 추가</translation>
    </message>
    <message>
        <source>&amp;Add Board…</source>
        <translation>보드 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>복제(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate Boards</source>
        <translation>보드 복제</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>이름 바꾸기(&amp;N)</translation>
    </message>
    <message>
        <source>Title, Author and N&amp;otes…</source>
        <translation>제목, 만든 이, 메모(&amp;O)…</translation>
    </message>
    <message>
        <source>De&amp;lete Board</source>
        <translation>보드 삭제(&amp;L)</translation>
    </message>
    <message>
        <source>List</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>Previous Board</source>
        <translation>이전 보드</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>다음 보드</translation>
    </message>
    <message>
        <source>Move Board Up</source>
        <translation>보드를 위로</translation>
    </message>
    <message>
        <source>Move Board Down</source>
        <translation>보드를 아래로</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>난이도순 정렬</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>크기 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 바꾸기</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>행 삽입</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>행 삭제</translation>
    </message>
    <message>
        <source>Insert Column</source>
        <translation>열 삽입</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>여백 잘라내기</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>테두리 두르기</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>오른쪽으로 회전</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>왼쪽으로 회전</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>보드(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>생성(&amp;G)…</translation>
    </message>
    <message>
        <source>Generate Boards</source>
        <translation>보드 생성</translation>
    </message>
    <message>
        <source>Make &amp;Harder…</source>
        <translation>더 어렵게(&amp;H)…</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>더 어렵게 만들기</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>다른 형식으로 복사(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>칸 잘라내기</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Delete Cells</source>
        <translation>칸 삭제</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>모두 선택(&amp;L)</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>놓을 것</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>붓</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Add Example</source>
        <translation>예제 추가</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>새로 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>사용 설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Tiltbox</source>
        <translation>Tiltbox 정보(&amp;A)</translation>
    </message>
    <message>
        <source>An editor, exact solver and search visualizer for Marble Escape and Pushing Boxes.</source>
        <translation>구슬 탈출과 상자 밀기 보드를 편집하고, 최적해를 구하고, 탐색 과정을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Tiltbox uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. “Getting Tiltbox” in the manual says where to find that licence and the source of Qt.</source>
        <translation>Tiltbox는 GNU 약소 일반 공중 사용 허가서(LGPL) 버전 3에 따라 Qt %1(© The Qt Company Ltd. 및 기타 기여자)을 사용합니다. 라이선스 전문과 Qt 소스가 있는 곳은 설명서의 “Getting Tiltbox”에 나와 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>채점(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Check an Input and Output…</source>
        <translation>입력과 출력 검사(&amp;C)…</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 그림 (*.png)</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG 그림 (*.svg)</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>애니메이션 내보내기</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF 애니메이션 (*.gif)</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>프레임 그리기</translation>
    </message>
    <message>
        <source>Search Limits</source>
        <translation>탐색 제한</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>시간(초)</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>메모리(MiB)</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>The command that starts an animation.</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>최적해 찾기(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>중지(&amp;T)</translation>
    </message>
    <message>
        <source>Solve After Every &amp;Edit</source>
        <translation>편집할 때마다 최적해 찾기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Limits…</source>
        <translation>제한(&amp;L)…</translation>
    </message>
    <message>
        <source>Dead Squares</source>
        <translation>죽은 칸</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>시스템 설정대로</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>창에 맞추기</translation>
    </message>
    <message>
        <source>Count from 0</source>
        <translation>좌표를 0부터 세기</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>An exact length</source>
        <translation>정해진 길이</translation>
    </message>
    <message>
        <source>Any solution</source>
        <translation>풀리기만 하면 됨</translation>
    </message>
    <message>
        <source>Tilts or pushes</source>
        <translation>기울이기·밀기 횟수</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Only the selected cells change.</source>
        <translation>선택한 칸만 바뀝니다.</translation>
    </message>
    <message>
        <source>Select cells first to keep the rest of the board as it is.</source>
        <translation>먼저 칸을 선택하면 나머지는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>만든 이</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Title, Author and Notes</source>
        <translation>제목, 만든 이, 메모</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>이 보드</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>문서 전체</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>메모 편집</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>README.md</source>
        <extracomment>The manual&apos;s first page in this language.</extracomment>
        <translation>README.ko.md</translation>
    </message>
    <message>
        <source>Tiltbox Manual</source>
        <translation>Tiltbox 사용 설명서</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>보드 위에서</translation>
    </message>
    <message>
        <source>Move the cell cursor, or play</source>
        <translation>칸 커서 이동 또는 직접 풀기</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Use the tool at the cell cursor</source>
        <translation>칸 커서 위치에서 도구 쓰기</translation>
    </message>
    <message>
        <source>Space; Shift+arrow keys to drag</source>
        <translation>Space, 끌기는 Shift+방향키</translation>
    </message>
    <message>
        <source>Right button; Delete at the cell cursor</source>
        <translation>오른쪽 버튼, 칸 커서에서는 Delete</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>확대·축소와 화면 이동</translation>
    </message>
    <message>
        <source>Wheel; middle button or Alt+drag</source>
        <translation>휠, 가운데 버튼 또는 Alt+끌기</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>새 보드</translation>
    </message>
    <message>
        <source>The top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>The bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Tests written to %1: %2</source>
        <translation>%1에 테스트 %2개를 썼습니다</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>먼 길</translation>
    </message>
    <message>
        <source>The longest solution that judge 13460 accepts.</source>
        <translation>13460번 문제가 인정하는 가장 긴 풀이입니다.</translation>
    </message>
    <message>
        <source>One tilt too many: judge 13460 prints -1, and judge 15653 prints 11.</source>
        <translation>한 번이 넘칩니다. 13460번의 답은 -1, 15653번의 답은 11입니다.</translation>
    </message>
    <message>
        <source>A crowd</source>
        <translation>여러 구슬</translation>
    </message>
    <message>
        <source>More pushes would take fewer moves, but pushes count first.</source>
        <translation>더 많이 밀면 이동은 줄지만, 미는 횟수를 먼저 따집니다.</translation>
    </message>
    <message>
        <source>A search that marks a state visited as it queues it can miss the shorter walk.</source>
        <translation>큐에 넣을 때 방문 표시를 하면 더 짧은 경로를 놓칠 수 있습니다.</translation>
    </message>
    <message>
        <source>The box passes one cell twice, so a state must hold the player&apos;s side too.</source>
        <translation>상자가 같은 칸을 두 번 지나므로, 플레이어가 어느 쪽에 있는지도 상태에 넣어야 합니다.</translation>
    </message>
    <message>
        <source>No solution: the box can never leave the wall. Press D to see the dead squares.</source>
        <translation>상자를 벽에서 뗄 수 없어 풀 수 없습니다. D를 누르면 죽은 칸이 보입니다.</translation>
    </message>
    <message>
        <source>Three boxes</source>
        <translation>상자 세 개</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>말 옮기기</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>선택 영역 옮기기</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2 단계</translation>
    </message>
    <message>
        <source>depth at which %1 first got here</source>
        <translation>이 칸에 처음 도달한 깊이(%1)</translation>
    </message>
    <message>
        <source>pushes at which %1 was first explored here</source>
        <translation>이 칸을 처음 탐색했을 때의 밀기 횟수(%1)</translation>
    </message>
    <message>
        <source>states up to depth %1 with %2 here</source>
        <translation>깊이 %1까지 이 칸에 있었던 상태 수(%2)</translation>
    </message>
    <message>
        <source>states explored up to %1 pushes with %2 here</source>
        <translation>밀기 %1회까지 탐색한, 이 칸의 상태 수(%2)</translation>
    </message>
    <message>
        <source>if a wall is added or removed here</source>
        <translation>이 칸에 벽을 놓거나 없애면</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>길어짐</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>짧아짐</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>solvable, at this length</source>
        <translation>이 길이로 풀림</translation>
    </message>
    <message>
        <source>wall does not matter</source>
        <translation>없어도 되는 벽</translation>
    </message>
    <message>
        <source>reached a limit</source>
        <translation>제한에 도달함</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>이동 %1회</translation>
    </message>
    <message>
        <source>Changing this cell adds %1</source>
        <translation>이 칸을 바꾸면 %1가 늘어납니다</translation>
    </message>
    <message>
        <source>Changing this cell saves %1</source>
        <translation>이 칸을 바꾸면 %1가 줄어듭니다</translation>
    </message>
    <message>
        <source>Changing this cell leaves no solution</source>
        <translation>이 칸을 바꾸면 풀 수 없습니다</translation>
    </message>
    <message>
        <source>Changing this cell gives a solution of %1</source>
        <translation>이 칸을 바꾸면 %1로 풀립니다</translation>
    </message>
    <message>
        <source>Removing this wall leaves the answer as it is</source>
        <translation>이 벽은 없애도 답이 같습니다</translation>
    </message>
    <message>
        <source>The search of the changed board reached a limit</source>
        <translation>바꾼 보드의 탐색이 제한에 도달했습니다</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 was not saved. Your work is still open.</source>
        <translation>%1 파일을 저장하지 못했습니다. 작업 내용은 그대로 열려 있습니다.</translation>
    </message>
    <message>
        <source>%1 did not succeed.</source>
        <translation>%1에 실패했습니다.</translation>
    </message>
    <message>
        <source>Marble Escape</source>
        <translation>구슬 탈출</translation>
    </message>
    <message>
        <source>Pushing Boxes</source>
        <translation>상자 밀기</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>%1 on a target</source>
        <translation>목표 지점 위의 %1</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>보드 %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>No marbles left</source>
        <translation>남은 구슬 없음</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>최적해 찾기</translation>
    </message>
    <message>
        <source>Click to paint, drag a piece to move it, right-click to erase.</source>
        <translation>클릭해서 그리고, 말을 끌어 옮기고, 오른쪽 클릭으로 지웁니다.</translation>
    </message>
    <message>
        <source>Drag to draw a line. The right button erases one.</source>
        <translation>끌어서 직선을 그립니다. 오른쪽 버튼으로는 지웁니다.</translation>
    </message>
    <message>
        <source>Drag to fill a rectangle. The right button erases one.</source>
        <translation>끌어서 사각형을 채웁니다. 오른쪽 버튼으로는 지웁니다.</translation>
    </message>
    <message>
        <source>Click to fill an area. The right button erases one.</source>
        <translation>클릭해서 영역을 채웁니다. 오른쪽 버튼으로는 지웁니다.</translation>
    </message>
    <message>
        <source>Drag to select cells, then drag them, or cut, copy, rotate or delete them.</source>
        <translation>끌어서 칸을 선택한 뒤 옮기거나, 잘라내기·복사·회전·삭제를 하세요.</translation>
    </message>
    <message>
        <source>Tiltbox ended without saving your work. Recover it?</source>
        <translation>Tiltbox가 작업을 저장하지 못한 채 종료되었습니다. 복구할까요?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>No boards were opened.</source>
        <translation>보드를 열지 못했습니다.</translation>
    </message>
    <message>
        <source>if a wall is added or removed here, by the best solutions known and without their walks</source>
        <translation>여기에 벽을 놓거나 없앨 때(알려진 최선의 풀이 기준, 걷기는 제외)</translation>
    </message>
    <message>
        <source>longer, but not proved</source>
        <translation>길어짐(미증명)</translation>
    </message>
    <message>
        <source>shorter, but not proved</source>
        <translation>짧아짐(미증명)</translation>
    </message>
    <message>
        <source>%1, as far as is known</source>
        <translation>%1(알려진 바로는)</translation>
    </message>
    <message>
        <source>Boards like this one take too long to prove, so they are rated by the best solution known and by what is proved of it.</source>
        <translation>이런 보드는 증명하는 데 너무 오래 걸리므로, 알려진 최선의 풀이와 지금까지 증명된 내용으로 평가합니다.</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>%1 moves instead of %2</source>
        <translation>이동 %2번이 아닌 %1번</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>%2번이 아닌 %1</translation>
    </message>
    <message>
        <source>%1 gives %2, a win.</source>
        <translation>%1 방향으로 가면 %2 상태가 되어 성공입니다.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 방향으로 가면 %2 상태가 됩니다.</translation>
    </message>
    <message>
        <source>It is found again with %1, so it replaces the old entry.</source>
        <translation>%1 만에 다시 찾았으므로 이전 항목을 대체합니다.</translation>
    </message>
    <message>
        <source>There is no input.txt, so the program stops before it searches.</source>
        <translation>input.txt가 없어서 프로그램이 탐색하기 전에 멈춥니다.</translation>
    </message>
    <message>
        <source>%1 is blocked: nothing moves.</source>
        <translation>%1 방향은 막혀 있어 아무것도 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>%1 drops blue, and the whole search gives up.</source>
        <translation>%1: 파란 구슬이 빠지자 탐색 전체를 포기합니다.</translation>
    </message>
    <message>
        <source>no output</source>
        <translation>출력 없음</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>none within %1</source>
        <translation>%1 이내에는 없음</translation>
    </message>
    <message>
        <source>%1, after other text</source>
        <translation>다른 글 뒤에 %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>답: %1</translation>
    </message>
    <message>
        <source>At step %1 it goes on with %2 in place of %3.</source>
        <translation>%1단계에서 %3 대신 %2 상태로 나아갑니다.</translation>
    </message>
    <message>
        <source>At step %1 it gives up.</source>
        <translation>%1단계에서 포기합니다.</translation>
    </message>
    <message>
        <source>At step %1 it prints the wrong thing.</source>
        <translation>%1단계에서 잘못 출력합니다.</translation>
    </message>
    <message>
        <source>There is nothing to erase here.</source>
        <translation>여기에는 지울 것이 없습니다.</translation>
    </message>
    <message>
        <source>That is here already. A right click erases it.</source>
        <translation>이미 여기에 있습니다. 오른쪽 클릭으로 지웁니다.</translation>
    </message>
    <message>
        <source>A wall cannot cover a piece. Erase the piece first, with a right click.</source>
        <translation>말 위에는 벽을 놓을 수 없습니다. 먼저 오른쪽 클릭으로 말을 지우세요.</translation>
    </message>
    <message>
        <source>The piece cannot go there: the cell is taken.</source>
        <translation>그 칸은 차 있어서 말을 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>Drag to draw the outline of a rectangle. The right button erases one.</source>
        <translation>끌어서 직사각형 테두리를 그립니다. 오른쪽 버튼으로는 지웁니다.</translation>
    </message>
    <message>
        <source>First board</source>
        <translation>첫 보드</translation>
    </message>
    <message>
        <source>Tilt the board until the red marble drops into the hole, but never the blue one.</source>
        <translation>보드를 기울여 빨간 구슬을 구멍에 넣되, 파란 구슬은 빠뜨리면 안 됩니다.</translation>
    </message>
    <message>
        <source>Another Size…</source>
        <translation>다른 크기…</translation>
    </message>
    <message>
        <source>List of Boards</source>
        <translation>보드 목록</translation>
    </message>
    <message>
        <source>Side Panel</source>
        <translation>옆 패널</translation>
    </message>
    <message>
        <source>Judge input</source>
        <translation>채점 입력</translation>
    </message>
    <message>
        <source>Only the first %1 states are drawn</source>
        <translation>처음 %1개 상태만 그립니다</translation>
    </message>
    <message>
        <source>At step %1 it loses the solution&apos;s %2.</source>
        <translation>%1단계에서 해에 필요한 %2 상태를 놓칩니다.</translation>
    </message>
    <message>
        <source>This board has too many states to show whether it matters.</source>
        <translation>이 보드는 상태가 너무 많아 차이가 나는지 보여 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>It stops before it searches.</source>
        <translation>탐색을 시작하기도 전에 멈춥니다.</translation>
    </message>
    <message>
        <source>Red (dropped)</source>
        <translation>빨강 (빠짐)</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>일괄 채점(&amp;G)…</translation>
    </message>
    <message>
        <source>Not found. Install %1</source>
        <translation>찾지 못했습니다. 설치: %1</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>컴파일러</translation>
    </message>
    <message>
        <source>Tiltbox uses the tools that it finds. To use another, choose its program file.</source>
        <translation>Tiltbox는 스스로 찾은 도구를 씁니다. 다른 도구를 쓰려면 그 실행 파일을 고르세요.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>Com&amp;pilers…</source>
        <translation>컴파일러(&amp;P)…</translation>
    </message>
    <message>
        <source>The player walks one cell at a time, and can push one box ahead but never pull. Bring every box onto a target.</source>
        <translation>플레이어는 한 칸씩 걷고, 앞에 있는 상자 하나를 밀 수 있지만 당길 수는 없습니다. 모든 상자를 목표로 옮기세요.</translation>
    </message>
    <message>
        <source>Find the fewest pushes, and with those the fewest moves, or show that there is no solution.</source>
        <translation>미는 횟수가 가장 적고 그중 이동이 가장 적은 풀이를 찾거나, 풀 수 없음을 보이세요.</translation>
    </message>
    <message>
        <source>A tilt up, down, left or right rolls every marble until something stops it. Drop every red marble into a hole, and no blue one.</source>
        <translation>상하좌우로 기울이면 모든 구슬이 막힐 때까지 구릅니다. 파란 구슬은 빠뜨리지 말고 빨간 구슬을 모두 구멍에 넣으세요.</translation>
    </message>
    <message>
        <source>Find the fewest tilts, or show that there is no solution.</source>
        <translation>기울이는 횟수가 가장 적은 풀이를 찾거나, 풀 수 없음을 보이세요.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>%1: Key</source>
        <translation>%1: 정답</translation>
    </message>
    <message>
        <source>Tidy: no wall that does not matter</source>
        <translation>정돈: 상관없는 벽 없애기</translation>
    </message>
    <message>
        <source>Cells changed: %1</source>
        <translation>바뀐 칸: %1</translation>
    </message>
    <message>
        <source>As many as possible</source>
        <translation>되도록 많이</translation>
    </message>
    <message>
        <source>Cells to change, at most</source>
        <translation>바꿀 칸의 최대 수</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Leave the pieces where they are</source>
        <translation>말은 제자리에 두기</translation>
    </message>
    <message>
        <source>Tidying</source>
        <translation>정돈</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>정돈</translation>
    </message>
    <message>
        <source>Walls removed: %1. Cells filled: %2.</source>
        <translation>없앤 벽: %1개. 메운 칸: %2개.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>모두 (%1개)</translation>
    </message>
    <message>
        <source>Those selected in the list (%1)</source>
        <translation>목록에서 고른 보드 (%1개)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>웹 페이지 내보내기</translation>
    </message>
    <message>
        <source>Players may see the solution</source>
        <translation>푸는 사람이 풀이를 볼 수 있음</translation>
    </message>
    <message>
        <source>Players may see the search, step by step</source>
        <translation>푸는 사람이 탐색을 단계별로 볼 수 있음</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>Export Worksheet</source>
        <translation>학습지 내보내기</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>The worksheet, and then the key</source>
        <translation>학습지와 정답지</translation>
    </message>
    <message>
        <source>The worksheet alone</source>
        <translation>학습지만</translation>
    </message>
    <message>
        <source>The key alone</source>
        <translation>정답지만</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>풀이 계산</translation>
    </message>
    <message>
        <source>Pictures exported: %1</source>
        <translation>내보낸 그림: %1개</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>좌표</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>창에 보이는 대로</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>한 단계</translation>
    </message>
    <message>
        <source>The solution as a strip</source>
        <translation>풀이의 모든 단계</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>정돈(&amp;T)</translation>
    </message>
    <message>
        <source>Edit Document Notes</source>
        <translation>문서 메모 편집</translation>
    </message>
    <message>
        <source>Which test fails which solution</source>
        <translation>테스트별로 틀리는 코드</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>실행 안 함</translation>
    </message>
    <message>
        <source>Problem Package</source>
        <translation>문제 패키지</translation>
    </message>
    <message>
        <source>Boards left out: %1</source>
        <translation>제외한 보드: %1개</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>참고 사항</translation>
    </message>
    <message>
        <source>Your &amp;Own Problem…</source>
        <translation>나만의 문제(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export a Problem Package…</source>
        <translation>문제 패키지 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Your Own Problem</source>
        <translation>나만의 문제</translation>
    </message>
    <message>
        <source>The solution as a GIF</source>
        <translation>풀이 GIF</translation>
    </message>
    <message>
        <source>The search as a GIF</source>
        <translation>탐색 GIF</translation>
    </message>
    <message>
        <source>Rotate and Mirror</source>
        <translation>회전과 뒤집기</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>Red needs blue as a stopper. The Search tab shows how that was found.</source>
        <translation>빨강을 멈추려면 파랑이 필요합니다. 어떻게 찾았는지는 탐색 탭에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Tilting left drops red, but blue rolls in after it. They must be separated first.</source>
        <translation>왼쪽으로 기울이면 빨강이 빠지지만 파랑도 뒤따라 빠집니다. 먼저 둘을 떼어 놓아야 합니다.</translation>
    </message>
    <message>
        <source>No solution. The Search tab shows the search run out of states.</source>
        <translation>풀이가 없습니다. 탐색 탭에서 상태가 바닥나는 모습을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>That is a second one. Tiltbox can solve with several, but the judges take one of each piece. To move a piece, drag it.</source>
        <translation>같은 말을 하나 더 놓았습니다. Tiltbox는 여러 개도 풀지만, 채점 문제는 말을 하나씩만 받습니다. 말을 옮기려면 끌어 놓으세요.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>테두리</translation>
    </message>
    <message>
        <source>There is no room to keep more states. The search would go on.</source>
        <translation>상태를 더 담을 공간이 없습니다. 실제 탐색은 계속됩니다.</translation>
    </message>
    <message>
        <source>where the box is and where the player is</source>
        <translation>상자의 위치와 플레이어의 위치</translation>
    </message>
    <message>
        <source>where every box is and where the player is</source>
        <translation>모든 상자의 위치와 플레이어의 위치</translation>
    </message>
    <message>
        <source>where every box is, and which cells the player can walk to</source>
        <translation>모든 상자의 위치와 플레이어가 걸어갈 수 있는 칸들</translation>
    </message>
    <message>
        <source>a box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>where red is and where blue is</source>
        <translation>빨강의 위치와 파랑의 위치</translation>
    </message>
    <message>
        <source>where every marble is</source>
        <translation>모든 구슬의 위치</translation>
    </message>
    <message>
        <source>a red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>a blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>1 state</source>
        <translation>상태 1개</translation>
    </message>
    <message>
        <source>%1 states</source>
        <translation>상태 %1개</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 후</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>이동 %1회</translation>
    </message>
    <message>
        <source>are the first of a larger search</source>
        <translation>더 큰 탐색의 앞부분입니다</translation>
    </message>
    <message>
        <source>are reached before the search stops at its win</source>
        <translation>탐색이 성공하여 멈출 때까지 도달한 상태입니다</translation>
    </message>
    <message>
        <source>can be reached, and none of them wins</source>
        <translation>도달할 수 있는 전부이며, 성공하는 상태는 없습니다</translation>
    </message>
    <message>
        <source>First reached after %1</source>
        <translation>%1 후에 처음 도달함</translation>
    </message>
    <message>
        <source>Where %1 can be, with %2 at %3</source>
        <translation>%2 위치가 %3일 때 가능한 %1 위치</translation>
    </message>
    <message>
        <source>Where %1 can be, in pushes</source>
        <translation>가능한 %1 위치 (밀기 횟수)</translation>
    </message>
    <message>
        <source>Where %1 can be</source>
        <translation>가능한 %1 위치</translation>
    </message>
    <message>
        <source>The player, with %1 at %2, in moves</source>
        <translation>%1 위치가 %2일 때 플레이어 (이동 횟수)</translation>
    </message>
    <message>
        <source>The player in the frontier&apos;s states, in moves</source>
        <translation>프런티어 상태의 플레이어 (이동 횟수)</translation>
    </message>
    <message>
        <source>where the player can then walk</source>
        <translation>그때 플레이어가 걸어갈 수 있는 칸</translation>
    </message>
    <message>
        <source>The player since the last push, in moves</source>
        <translation>마지막 밀기 이후의 플레이어 (이동 횟수)</translation>
    </message>
    <message>
        <source>Expected output</source>
        <translation>정답 출력</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>Solution as LURD</source>
        <translation>풀이(LURD)</translation>
    </message>
    <message>
        <source>Sokoban text</source>
        <translation>소코반 텍스트</translation>
    </message>
    <message>
        <source>A solution that is not proved optimal (%1)</source>
        <translation>최적임이 증명되지 않은 풀이(%1)</translation>
    </message>
    <message>
        <source>%1 (boards: %2)</source>
        <translation>%1(보드 %2개)</translation>
    </message>
    <message>
        <source>After move %1 the optimum is out of reach</source>
        <translation>%1 이동부터 최적해에서 벗어납니다</translation>
    </message>
    <message>
        <source>It wins in %1</source>
        <translation>%1로 성공합니다</translation>
    </message>
    <message>
        <source>That is optimal</source>
        <translation>최적해입니다</translation>
    </message>
    <message>
        <source>No shorter way is known</source>
        <translation>더 짧은 길은 알려져 있지 않습니다</translation>
    </message>
    <message>
        <source>A shorter way is known</source>
        <translation>더 짧은 길이 알려져 있습니다</translation>
    </message>
    <message>
        <source>Comparing with the optimum…</source>
        <translation>최적해와 비교하는 중…</translation>
    </message>
    <message>
        <source>A limit kept it from being compared with the optimum</source>
        <translation>제한에 걸려 최적해와 비교하지 못했습니다</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy as SVG</source>
        <translation>SVG로 복사</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Export Text</source>
        <translation>텍스트 내보내기</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Saving writes each input together with its output.</source>
        <translation>저장하면 입력마다 그 출력도 함께 씁니다.</translation>
    </message>
    <message>
        <source>There is no such text for this choice.</source>
        <translation>이 선택에 해당하는 텍스트가 없습니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Judge Input</source>
        <translation>채점 입력</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Arrows move the cursor, Space paints, Delete erases, and Shift+arrows drag. Esc ends it.</source>
        <translation>방향키로 커서를 옮기고, Space로 그리고, Delete로 지우고, Shift+방향키로 끕니다. Esc로 끝냅니다.</translation>
    </message>
    <message>
        <source>Paint with the Keyboard</source>
        <translation>키보드로 그리기</translation>
    </message>
    <message>
        <source>Text: Input, Output or Solution…</source>
        <translation>텍스트: 입력, 출력, 풀이…</translation>
    </message>
    <message>
        <source>Picture or GIF…</source>
        <translation>그림 또는 GIF…</translation>
    </message>
    <message>
        <source>Web Page…</source>
        <translation>웹 페이지…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>학습지…</translation>
    </message>
    <message>
        <source>The %1 tab</source>
        <translation>%1 탭</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>어디서나</translation>
    </message>
    <message>
        <source>&amp;Which Judge</source>
        <translation>채점 문제 선택(&amp;W)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>animation</comment>
        <translation>재생</translation>
    </message>
    <message>
        <source>Next Push, or Next State from the Queue</source>
        <translation>다음 밀기 또는 큐의 다음 상태</translation>
    </message>
    <message>
        <source>Previous Push, or Previous State from the Queue</source>
        <translation>이전 밀기 또는 큐의 이전 상태</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>확대/축소(&amp;Z)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>답 보이기</translation>
    </message>
    <message>
        <source>Hide the Answer</source>
        <translation>답 숨기기</translation>
    </message>
    <message>
        <source>Cancel, Rewind, or End the Presentation</source>
        <translation>취소, 되감기 또는 발표 끝내기</translation>
    </message>
    <message>
        <source>Mistake: %1</source>
        <translation>실수: %1</translation>
    </message>
    <message>
        <source>It is still marked from the maze before, which here is the same maze, so it is skipped.</source>
        <translation>앞 미로(여기서는 같은 미로)의 방문 표시가 남아 있어서 버립니다.</translation>
    </message>
    <message>
        <source>It is mistaken for %1, and skipped.</source>
        <translation>%1 상태로 잘못 알고 버립니다.</translation>
    </message>
    <message>
        <source>It is found again with %1, but is skipped as seen.</source>
        <translation>%1 만에 다시 찾았지만 방문한 상태라며 버립니다.</translation>
    </message>
    <message>
        <source>It has been seen, so it is skipped.</source>
        <translation>이미 방문한 상태이므로 버립니다.</translation>
    </message>
    <message>
        <source>%1 drops blue into the hole, so that tilt is skipped.</source>
        <translation>%1: 파란 구슬이 빠지므로 건너뜁니다.</translation>
    </message>
    <message>
        <source>At step %1 it skips %2.</source>
        <translation>%1단계에서 %2 상태를 버립니다.</translation>
    </message>
    <message>
        <source>At step %1 it goes on with %2, which the correct search skips.</source>
        <translation>%1단계에서 올바른 탐색이 버리는 %2 상태로 나아갑니다.</translation>
    </message>
    <message>
        <source>are drawn, of many more: the solution and its neighbours</source>
        <translation>훨씬 많은 상태 중 풀이와 그 이웃만 그렸습니다</translation>
    </message>
    <message>
        <source>the same pushes, more moves</source>
        <translation>밀기는 같고 이동이 늘어남</translation>
    </message>
    <message>
        <source>the same pushes, fewer moves</source>
        <translation>밀기는 같고 이동이 줄어듦</translation>
    </message>
    <message>
        <source>No picture was saved.</source>
        <translation>그림을 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>For a GIF, choose one under Show.</source>
        <translation>GIF로 저장하려면 “내용”에서 GIF를 고르세요.</translation>
    </message>
    <message>
        <source>In the frontier, after %1</source>
        <translation>프런티어에 있음: %1 뒤</translation>
    </message>
    <message>
        <source>a number counts pushes, or moves, from the start</source>
        <translation>숫자는 시작부터 센 밀기 또는 이동 횟수</translation>
    </message>
    <message>
        <source>a number counts tilts from the start</source>
        <translation>숫자는 시작부터 센 기울이기 횟수</translation>
    </message>
    <message>
        <source>the frontier: the piece is here in a new state; darker has more</source>
        <translation>프런티어: 새 상태에서 여기에 있음. 진할수록 많음</translation>
    </message>
    <message>
        <source>it was here earlier, first after that many</source>
        <translation>전에 있던 칸. 숫자는 처음 온 때</translation>
    </message>
    <message>
        <source>if a wall is added or removed here, by the best solutions known</source>
        <translation>여기에 벽을 넣거나 빼면 (알려진 최선의 풀이 기준)</translation>
    </message>
    <message>
        <source>Factor on the time limit</source>
        <translation>시간 제한 배율</translation>
    </message>
    <message>
        <source>Allow more time on a computer that is slower than the judge&apos;s</source>
        <translation>채점 서버보다 느린 컴퓨터에서는 시간을 더 주세요</translation>
    </message>
    <message>
        <source>Time limit × </source>
        <translation>시간 제한 × </translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>%1 gives a new state, but your program never takes it.</source>
        <translation>%1: 새 상태가 나오지만, 내 프로그램은 그 상태를 꺼내지 않습니다.</translation>
    </message>
    <message>
        <source>Your trace ends here.</source>
        <translation>탐색 기록이 여기서 끝납니다.</translation>
    </message>
    <message>
        <source>Its queue is worked out from its trace.</source>
        <translation>큐는 탐색 기록에서 알아낸 것입니다.</translation>
    </message>
    <message>
        <source>The rules give</source>
        <translation>규칙대로라면</translation>
    </message>
    <message>
        <source>The rules block that</source>
        <translation>규칙대로라면 막힘</translation>
    </message>
    <message>
        <source>By the rules, it wins</source>
        <translation>규칙대로라면 성공</translation>
    </message>
    <message>
        <source>By the rules, blue drops</source>
        <translation>규칙대로라면 파랑이 빠짐</translation>
    </message>
    <message>
        <source>From line %1, go %2</source>
        <translation>%1번째 줄에서 %2</translation>
    </message>
    <message>
        <source>Your program gives</source>
        <translation>내 프로그램은</translation>
    </message>
    <message>
        <source>Your program takes this state</source>
        <translation>내 프로그램이 꺼낸 상태</translation>
    </message>
    <message>
        <source>No move leads to this state</source>
        <translation>어떤 이동으로도 나올 수 없는 상태</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히</translation>
    </message>
    <message>
        <source>Within ten?</source>
        <translation>열 번 안에?</translation>
    </message>
    <message>
        <source>Judge 13460 allows 10 tilts. What does it print for this board?</source>
        <translation>13460번은 10번까지 기울일 수 있습니다. 이 보드의 출력은 무엇일까요?</translation>
    </message>
    <message>
        <source>Two judges</source>
        <translation>두 문제</translation>
    </message>
    <message>
        <source>Judge 13460 allows 10 tilts, and judge 15653 any number. What does each print?</source>
        <translation>13460번은 10번까지, 15653번은 제한 없이 기울일 수 있습니다. 각각의 출력은 무엇일까요?</translation>
    </message>
    <message>
        <source>A corridor</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>Can red drop without blue?</source>
        <translation>파란 구슬은 두고 빨간 구슬만 빠뜨릴 수 있을까요?</translation>
    </message>
    <message>
        <source>Pushes or moves</source>
        <translation>밀기냐 이동이냐</translation>
    </message>
    <message>
        <source>Is the path with the fewest pushes also the one with the fewest moves?</source>
        <translation>밀기가 가장 적은 경로가 이동도 가장 적을까요?</translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation>두 가지 길</translation>
    </message>
    <message>
        <source>Find the fewest pushes. Which way to make them has the shorter walk?</source>
        <translation>가장 적은 밀기 횟수를 구하세요. 그중 어느 길이 덜 걸을까요?</translation>
    </message>
    <message>
        <source>A narrow room</source>
        <translation>좁은 방</translation>
    </message>
    <message>
        <source>Can the box reach the target without being on any cell twice?</source>
        <translation>상자가 같은 칸을 두 번 지나지 않고 목표에 갈 수 있을까요?</translation>
    </message>
    <message>
        <source>Along the wall</source>
        <translation>벽을 따라</translation>
    </message>
    <message>
        <source>Can the box reach the target?</source>
        <translation>상자가 목표에 갈 수 있을까요?</translation>
    </message>
    <message>
        <source>A maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>The player steps up, down, left or right. Number each cell with the fewest moves that reach it. What number does the target get?</source>
        <translation>플레이어는 상하좌우로 한 칸씩 움직입니다. 각 칸에 최소 이동 횟수를 적어 보세요. 목표에는 어떤 수가 적힐까요?</translation>
    </message>
    <message>
        <source>16 moves. Breadth-first search numbers all cells at distance 1, then all at distance 2, and so on, so a cell&apos;s first number is its least.</source>
        <translation>16번입니다. 너비 우선 탐색은 거리 1인 칸을 모두 적은 다음 거리 2인 칸을 적으므로, 처음 적은 수가 곧 최솟값입니다.</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>BFS takes the oldest cell from a queue, and adds its new neighbours in the order up, down, left, right. What is in the queue once three cells have had their turn?</source>
        <translation>BFS는 큐에서 가장 먼저 넣은 칸을 꺼내고, 새 이웃을 위, 아래, 왼쪽, 오른쪽 순서로 넣습니다. 세 칸을 처리하고 나면 큐에는 무엇이 남을까요?</translation>
    </message>
    <message>
        <source>The bottom left corner, then the third cell of the top row. Both are 2 moves away: the queue is always in order of distance.</source>
        <translation>왼쪽 아래 구석, 그다음 맨 윗줄의 셋째 칸입니다. 둘 다 거리가 2입니다. 큐는 언제나 거리 순서입니다.</translation>
    </message>
    <message>
        <source>Why visited?</source>
        <translation>방문 표시는 왜 할까?</translation>
    </message>
    <message>
        <source>One search remembers the cells that it has seen, and the other remembers nothing. Do both find the shortest path? Which does more work?</source>
        <translation>한 탐색은 방문한 칸을 기억하고, 다른 탐색은 아무것도 기억하지 않습니다. 둘 다 최단 경로를 찾을까요? 어느 쪽이 일을 더 많이 할까요?</translation>
    </message>
    <message>
        <source>A stack for the queue</source>
        <translation>큐 대신 스택</translation>
    </message>
    <message>
        <source>Depth-first search takes the newest cell instead of the oldest. Will it reach the target? Must its path be the shortest?</source>
        <translation>깊이 우선 탐색은 가장 나중에 넣은 칸을 먼저 꺼냅니다. 목표에 도착할까요? 그 경로는 반드시 최단일까요?</translation>
    </message>
    <message>
        <source>It gets there, but in 13 moves where 9 moves are enough. Only a queue keeps the cells in order of distance.</source>
        <translation>도착은 하지만, 9번이면 될 것을 13번 움직입니다. 칸을 거리 순서로 꺼내 주는 것은 큐입니다.</translation>
    </message>
    <message>
        <source>Two marbles</source>
        <translation>구슬 두 개</translation>
    </message>
    <message>
        <source>3 tilts: right, down, left. Tilting left at once would drop blue too, so where blue is matters as much as where red is.</source>
        <translation>오른쪽, 아래, 왼쪽으로 3번입니다. 곧바로 왼쪽으로 기울이면 파란 구슬도 빠지므로, 파란 구슬의 위치도 똑같이 중요합니다.</translation>
    </message>
    <message>
        <source>A state is a pair</source>
        <translation>상태는 두 칸의 쌍</translation>
    </message>
    <message>
        <source>A state is now a pair of cells: red&apos;s and blue&apos;s. One tilt gives 3 new states. How many new states does a second tilt give?</source>
        <translation>이제 상태는 (빨강의 칸, 파랑의 칸)입니다. 한 번 기울이면 새 상태가 3개 생깁니다. 두 번째에는 새 상태가 몇 개 생길까요?</translation>
    </message>
    <message>
        <source>4 new states. It is the same BFS as in the maze, but it spreads over pairs of cells.</source>
        <translation>4개입니다. 미로에서와 똑같은 BFS가 칸 대신 칸의 쌍 위로 퍼져 나갑니다.</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>무엇을 기억할까</translation>
    </message>
    <message>
        <source>Pushes against moves</source>
        <translation>밀기 대 이동</translation>
    </message>
    <message>
        <source>Push the box onto the target. Is the path with the fewest moves also the one with the fewest pushes?</source>
        <translation>상자를 목표까지 미세요. 이동이 가장 적은 경로가 밀기도 가장 적을까요?</translation>
    </message>
    <message>
        <source>No. BFS finds 7 pushes, 14 moves. Dijkstra&apos;s heap puts pushes first, and finds 3 pushes, 18 moves.</source>
        <translation>아니요. BFS는 밀기 7번, 이동 14번을 찾습니다. 다익스트라의 힙은 밀기를 먼저 따져서 밀기 3번, 이동 18번을 찾습니다.</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>양쪽에서</translation>
    </message>
    <message>
        <source>One wave starts at the player and one at the target, and they stop where they meet. Is the path still the shortest? Do they cover more cells than one wave, or fewer?</source>
        <translation>물결 하나는 플레이어에서, 하나는 목표에서 출발해 서로 만나면 멈춥니다. 그래도 최단 경로일까요? 살펴보는 칸은 물결이 하나일 때보다 많을까요, 적을까요?</translation>
    </message>
    <message>
        <source>Both find 12 moves. Each of the two waves goes only half as far, so together they take 93 states instead of 148.</source>
        <translation>둘 다 12번을 찾습니다. 두 물결은 절반씩만 가면 되므로, 합쳐도 상태를 148개가 아니라 93개 꺼냅니다.</translation>
    </message>
    <message>
        <source>A* takes the cell with the least f = g + h, where g is the moves so far and h the rows and columns still to go. Work out f for the player&apos;s four neighbours. Which goes first?</source>
        <translation>A*는 f = g + h가 가장 작은 칸을 꺼냅니다. g는 지금까지의 이동 횟수, h는 목표까지 남은 행과 열의 수입니다. 이웃한 네 칸의 f를 구해 보세요. 어느 칸이 먼저일까요?</translation>
    </message>
    <message>
        <source>The one on the right, with f = 1 + 3 = 4. The other three have f = 1 + 5 = 6, and wait until the wall has stopped the straight way.</source>
        <translation>f = 1 + 3 = 4인 오른쪽 칸입니다. 나머지 셋은 f = 1 + 5 = 6이라서, 곧은 길이 벽에 막힐 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>A* against Dijkstra</source>
        <translation>A* 대 다익스트라</translation>
    </message>
    <message>
        <source>For a box, h is its rows and columns to the target, since each needs a push. Can A* miss the best path? How much of Dijkstra&apos;s work does it save?</source>
        <translation>상자의 h는 목표까지 남은 행과 열의 수입니다. 한 칸마다 한 번은 밀어야 하니까요. A*가 최적 경로를 놓칠 수 있을까요? 다익스트라보다 일을 얼마나 덜 할까요?</translation>
    </message>
    <message>
        <source>It cannot, for h is never too high. Both find 7 pushes, 11 moves, but A* takes 56 states and Dijkstra 5,008.</source>
        <translation>h가 실제보다 큰 적이 없으므로 놓치지 않습니다. 둘 다 밀기 7번, 이동 11번을 찾지만 A*는 상태 56개, 다익스트라는 5,008개를 꺼냅니다.</translation>
    </message>
    <message>
        <source>From a Maze to A*</source>
        <translation>미로에서 A*까지</translation>
    </message>
    <message>
        <source>whichever path it comes to first</source>
        <translation>처음 마주친 경로</translation>
    </message>
    <message>
        <source>the fewest tilts</source>
        <translation>기울이기가 가장 적은 경로</translation>
    </message>
    <message>
        <source>the fewest moves</source>
        <translation>이동이 가장 적은 경로</translation>
    </message>
    <message>
        <source>the fewest pushes with any walks</source>
        <translation>걷기와 상관없이 밀기가 가장 적은 경로</translation>
    </message>
    <message>
        <source>the fewest pushes, then moves</source>
        <translation>밀기가 가장 적고 그중 이동이 가장 적은 경로</translation>
    </message>
    <message>
        <source>One wave spreads from the start and one back from the goal, until they meet.</source>
        <translation>물결 하나는 시작에서, 하나는 목표에서 거꾸로 퍼져 나가 서로 만납니다.</translation>
    </message>
    <message>
        <source>It takes the oldest state first, so it spreads evenly.</source>
        <translation>가장 먼저 넣은 상태부터 꺼내므로 고르게 퍼집니다.</translation>
    </message>
    <message>
        <source>It takes the newest state first, so it follows one way as far as that goes.</source>
        <translation>가장 나중에 넣은 상태부터 꺼내므로 한 길을 끝까지 따라갑니다.</translation>
    </message>
    <message>
        <source>A walk costs 0 and joins the front of a deque; a push costs 1 and joins the back.</source>
        <translation>걷기는 비용이 0이라 덱의 앞에, 밀기는 1이라 뒤에 넣습니다.</translation>
    </message>
    <message>
        <source>It takes first the state that looks best for the whole way.</source>
        <translation>전체 경로가 가장 좋아 보이는 상태부터 꺼냅니다.</translation>
    </message>
    <message>
        <source>It takes the cheapest state first.</source>
        <translation>비용이 가장 작은 상태부터 꺼냅니다.</translation>
    </message>
    <message>
        <source>%1 happens to set off the right way here, which it cannot promise on another board.</source>
        <translation>여기서는 %1의 첫 방향이 마침 맞았을 뿐, 다른 보드에서는 장담할 수 없습니다.</translation>
    </message>
    <message>
        <source>%2 goes deep in other directions before it comes to the goal.</source>
        <translation>%2 쪽은 목표에 닿기 전에 다른 방향으로 깊이 들어갑니다.</translation>
    </message>
    <message>
        <source>Its bound h steers %1 to the goal, so it leaves aside states that %2 takes.</source>
        <translation>%1 쪽은 하한 h가 목표로 이끌어 주므로, %2 쪽이 꺼내는 상태들을 제쳐 둡니다.</translation>
    </message>
    <message>
        <source>Each wave of %1 goes only half as deep, and here the two hold fewer states than %2 takes.</source>
        <translation>%1의 두 물결은 절반 깊이까지만 가므로, 여기서는 합쳐도 %2보다 상태가 적습니다.</translation>
    </message>
    <message>
        <source>Here the second wave of %2 costs more states than meeting halfway saves.</source>
        <translation>여기서는 %2의 둘째 물결에 드는 상태가 중간에서 만나 아끼는 것보다 많습니다.</translation>
    </message>
    <message>
        <source>%2 goes by pushes first, so it takes long walks that %1 never gets to.</source>
        <translation>%2 쪽은 밀기를 먼저 따지므로, %1 쪽은 가 보지 않는 먼 걷기까지 살핍니다.</translation>
    </message>
    <message>
        <source>%2 counts a push like any step, so it takes states with more pushes than the answer has.</source>
        <translation>%2 쪽은 밀기도 한 걸음으로만 세므로, 답보다 많이 민 상태까지 꺼냅니다.</translation>
    </message>
    <message>
        <source>Both go by pushes, but they take the states of equal pushes in another order.</source>
        <translation>둘 다 밀기 횟수를 따르지만, 밀기가 같은 상태들을 꺼내는 순서가 다릅니다.</translation>
    </message>
    <message>
        <source>This board has more states than can be kept, so the comparison has no end.</source>
        <translation>이 보드는 상태가 너무 많아 끝까지 비교할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 finds %2, and %3 finds %4.</source>
        <translation>%1의 답은 %2이고, %3의 답은 %4입니다.</translation>
    </message>
    <message>
        <source>The mistake makes no difference to the answer on this board.</source>
        <translation>이 보드에서는 이 실수가 답을 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>On this board they find equally good paths, after as many states.</source>
        <translation>이 보드에서는 같은 수의 상태를 꺼내 똑같이 좋은 경로를 찾습니다.</translation>
    </message>
    <message>
        <source>With no solution, the order does not help: each takes every state that it can reach.</source>
        <translation>풀이가 없으면 순서는 소용없습니다. 둘 다 갈 수 있는 상태를 모두 꺼냅니다.</translation>
    </message>
    <message>
        <source>With no solution, one wave takes every state that it can reach; two stop when either runs out.</source>
        <translation>풀이가 없으면 물결 하나는 갈 수 있는 상태를 모두 꺼내고, 물결 둘은 어느 한쪽이 바닥나면 멈춥니다.</translation>
    </message>
    <message>
        <source>It finds %1.</source>
        <translation>%1를 찾습니다.</translation>
    </message>
    <message>
        <source>Queue, in the order of your trace</source>
        <translation>큐 (탐색 기록의 순서)</translation>
    </message>
    <message>
        <source>Queue, front first</source>
        <translation>큐 (앞에서부터)</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>스택 (위에서부터)</translation>
    </message>
    <message>
        <source>Deque, front first</source>
        <translation>덱 (앞에서부터)</translation>
    </message>
    <message>
        <source>Heap, least first</source>
        <translation>힙 (작은 것부터)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>여기에만 있음</translation>
    </message>
    <message>
        <source>in another place</source>
        <translation>자리가 다름</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(비어 있음)</translation>
    </message>
    <message>
        <source>%1, with no limit</source>
        <translation>%1, 횟수 제한 없음</translation>
    </message>
    <message>
        <source>for A*, a number is f, with its g + h under it</source>
        <translation>A*의 숫자는 f이고, 그 아래는 g + h</translation>
    </message>
    <message>
        <source>a number counts moves from the start</source>
        <translation>숫자는 시작부터의 이동 횟수</translation>
    </message>
    <message>
        <source>%1, or from the goal</source>
        <translation>%1 (초록색 쪽은 목표부터)</translation>
    </message>
    <message>
        <source>the frontier: waits to be taken</source>
        <translation>프런티어: 차례를 기다리는 칸</translation>
    </message>
    <message>
        <source>has been taken</source>
        <translation>이미 꺼낸 칸</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>말</translation>
    </message>
    <message>
        <source>%1, in a state that waits</source>
        <translation>차례를 기다리는 상태의 %1</translation>
    </message>
    <message>
        <source>%1, in a state that was taken</source>
        <translation>이미 꺼낸 상태의 %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>상태 %1</translation>
    </message>
    <message>
        <source>State %1 of %2</source>
        <translation>상태 %1 / %2</translation>
    </message>
    <message>
        <source> (in moves, %1)</source>
        <translation> (이동으로는 %1)</translation>
    </message>
    <message>
        <source>It has been queued before, but joins the %1 again.</source>
        <translation>이미 넣은 적이 있지만 %1에 또 넣습니다.</translation>
    </message>
    <message>
        <source>It is new and took a push, so it joins the back of the deque.</source>
        <translation>밀어서 생긴 새 상태이므로 덱의 뒤에 넣습니다.</translation>
    </message>
    <message>
        <source>It is new and took no push, so it joins the front of the deque.</source>
        <translation>밀지 않고 생긴 새 상태이므로 덱의 앞에 넣습니다.</translation>
    </message>
    <message>
        <source>It is new, so it joins the heap with %1.</source>
        <translation>새 상태이므로 힙에 넣습니다: %1.</translation>
    </message>
    <message>
        <source>It is new, so it joins the %1.</source>
        <translation>새 상태이므로 %1에 넣습니다.</translation>
    </message>
    <message>
        <source>The other wave has seen it, so their paths join: %1.</source>
        <translation>다른 물결이 이미 방문한 상태이므로 두 경로가 이어집니다: %1.</translation>
    </message>
    <message>
        <source>%1, pulling the box, gives %2.</source>
        <translation>%1(상자 당기기): %2 상태가 됩니다.</translation>
    </message>
    <message>
        <source>It was reached in %1.</source>
        <translation>%1 만에 도달한 상태입니다.</translation>
    </message>
    <message>
        <source>It wins in %1, so the search ends.</source>
        <translation>%1 만에 성공했으므로 탐색을 끝냅니다.</translation>
    </message>
    <message>
        <source>It has %1 already, so it is skipped.</source>
        <translation>이미 %1이므로 건너뜁니다.</translation>
    </message>
    <message>
        <source>It is of the wave from the goal, which is %1 away.</source>
        <translation>목표 쪽 물결의 상태로, 목표까지 %1 남았습니다.</translation>
    </message>
    <message>
        <source>It has the least f: %1.</source>
        <translation>f가 가장 작습니다: %1.</translation>
    </message>
    <message>
        <source>Take %1 from the %2.</source>
        <translation>%2에서 %1 상태를 꺼냅니다.</translation>
    </message>
    <message>
        <source>The %1 holds the start, %2, and each state that a solution can end in.</source>
        <translation>%1에는 시작 상태 %2, 그리고 풀이가 끝날 수 있는 상태들이 있습니다.</translation>
    </message>
    <message>
        <source>The %1 holds only the start, %2.</source>
        <translation>%1에는 시작 상태 %2 하나만 있습니다.</translation>
    </message>
    <message>
        <source>The %1 is empty, and nothing has won.</source>
        <translation>%1에 남은 상태가 없고, 성공한 상태도 없습니다.</translation>
    </message>
    <message>
        <source>One wave has run out without meeting the other, so there is no solution.</source>
        <translation>한 물결이 다른 물결을 만나지 못하고 바닥났으므로 풀이가 없습니다.</translation>
    </message>
    <message>
        <source>%1 from the goal</source>
        <translation>목표까지 %1</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1 꺼냄</translation>
    </message>
    <message>
        <source>g is the cost so far, and h a lower bound on the rest.</source>
        <translation>g는 지금까지의 비용, h는 남은 비용의 하한입니다.</translation>
    </message>
    <message>
        <source>where the player is</source>
        <translation>플레이어의 위치</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1번 남음</translation>
    </message>
    <message>
        <source>Where the player can be, in moves</source>
        <translation>플레이어가 있을 수 있는 곳 (이동 횟수)</translation>
    </message>
    <message>
        <source>If the notes ask a question: shown when you ask for it in a presentation, and in a worksheet&apos;s key</source>
        <translation>메모가 질문일 때: 발표에서 답을 보일 때와 학습지의 정답지에 나옵니다</translation>
    </message>
    <message>
        <source>A board&apos;s notes are its question. The key has its answer, and its solution step by step.</source>
        <translation>보드의 메모가 문제가 됩니다. 정답지에는 답과 단계별 풀이가 실립니다.</translation>
    </message>
    <message>
        <source>A Lecture: From a Maze to A*</source>
        <translation>강의: 미로에서 A*까지</translation>
    </message>
    <message>
        <source>Answer at This Step</source>
        <translation>이 단계를 답으로</translation>
    </message>
    <message>
        <source>Forget the Scene</source>
        <translation>장면 지우기</translation>
    </message>
    <message>
        <source>Find the fewest tilts. Does blue help, or is it only in the way?</source>
        <translation>가장 적은 기울이기 횟수를 구하세요. 파란 구슬은 도움이 될까요, 방해만 될까요?</translation>
    </message>
    <message>
        <source>Does tilting left win? Find the fewest tilts.</source>
        <translation>왼쪽으로 기울이면 성공일까요? 가장 적은 기울이기 횟수를 구하세요.</translation>
    </message>
    <message>
        <source>Every red must drop and no blue may. Either hole will do. Find the fewest tilts.</source>
        <translation>빨간 구슬은 모두 빠져야 하고 파란 구슬은 빠지면 안 됩니다. 어느 구멍이든 좋습니다. 가장 적은 기울이기 횟수를 구하세요.</translation>
    </message>
    <message>
        <source>Bring every box onto a target with the fewest pushes.</source>
        <translation>가장 적게 밀어서 모든 상자를 목표에 올리세요.</translation>
    </message>
    <message>
        <source>Both find 5 moves. But with no visited set the search keeps stepping back, and takes 49 states instead of 10.</source>
        <translation>둘 다 5번을 찾습니다. 하지만 방문 표시가 없으면 자꾸 되돌아가서, 상태를 10개가 아니라 49개 꺼냅니다.</translation>
    </message>
    <message>
        <source>A tilt rolls both marbles as far as they go. Red must drop into the hole, and blue must not. What is the least number of tilts?</source>
        <translation>기울이면 두 구슬이 끝까지 굴러갑니다. 빨간 구슬만 구멍에 빠뜨리려면 최소 몇 번 기울여야 할까요?</translation>
    </message>
    <message>
        <source>A* guesses the rest</source>
        <translation>남은 길을 어림하는 A*</translation>
    </message>
    <message>
        <source>On the &amp;Board</source>
        <translation>보드 표시(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>Remember This Scene</source>
        <translation>이 장면 기억하기</translation>
    </message>
    <message>
        <source>the frontier of the wave from the goal</source>
        <translation>목표 쪽 물결의 프런티어</translation>
    </message>
    <message>
        <source>taken by that wave</source>
        <translation>그 물결이 이미 꺼냄</translation>
    </message>
    <message>
        <source>Your trace has ended.</source>
        <translation>탐색 기록이 끝났습니다.</translation>
    </message>
    <message>
        <source>It has ended, with the answer: %1.</source>
        <translation>탐색이 끝났습니다. 답: %1.</translation>
    </message>
    <message>
        <source>One file that plays in any browser, offline and on a phone. Players see the titles, the notes and the optimal count. Their progress is kept under the title, so give each pack its own.</source>
        <translation>어느 브라우저에서나, 오프라인과 휴대폰에서도 플레이할 수 있는 파일 하나입니다. 제목, 메모, 최적 횟수가 보입니다. 진행 상황은 제목별로 저장되므로 묶음마다 다른 제목을 붙이세요.</translation>
    </message>
    <message>
        <source>Won!</source>
        <translation>성공!</translation>
    </message>
    <message>
        <source>Won, but there is a shorter way.</source>
        <translation>성공했지만 더 짧은 풀이가 있습니다.</translation>
    </message>
    <message>
        <source>Won, and optimal!</source>
        <translation>성공! 최적해입니다.</translation>
    </message>
    <message>
        <source>Won, and no shorter way is known!</source>
        <translation>이겼습니다. 더 짧은 길은 알려져 있지 않습니다!</translation>
    </message>
    <message>
        <source>Still on an optimal path.</source>
        <translation>아직 최적 경로 위에 있습니다.</translation>
    </message>
    <message>
        <source>Still on a path as good as the best known.</source>
        <translation>아직 알려진 최선만큼 좋은 길 위에 있습니다.</translation>
    </message>
    <message>
        <source>Still winnable, at best with %1 in all.</source>
        <translation>아직 풀 수 있습니다. 잘하면 모두 합쳐 %1입니다.</translation>
    </message>
    <message>
        <source>Still winnable: the best way known takes %1.</source>
        <translation>아직 이길 수 있습니다. 알려진 최선은 %1입니다.</translation>
    </message>
    <message>
        <source>Still winnable in %1, the fewest.</source>
        <translation>아직 최소인 %1로 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>push the marked box to the dot</source>
        <translation>표시된 상자를 점까지 미세요</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>힌트: %1</translation>
    </message>
    <message>
        <source>Hint, from the best way known: %1</source>
        <translation>힌트(알려진 최선의 길 기준): %1</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>수를 읽는 중…</translation>
    </message>
    <message>
        <source>This position can no longer be won.</source>
        <translation>이 상태에서는 더 이상 성공할 수 없습니다.</translation>
    </message>
    <message>
        <source>This board has no solution.</source>
        <translation>이 보드에는 풀이가 없습니다.</translation>
    </message>
    <message>
        <source>The search from here reached its limit.</source>
        <translation>여기서 시작한 탐색이 제한에 도달했습니다.</translation>
    </message>
    <message>
        <source>A blue marble dropped. Undo the move, or restart.</source>
        <translation>파란 구슬이 빠졌습니다. 무르거나 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Won with the solver&apos;s moves, so it does not count as your best.</source>
        <translation>풀이기의 수로 성공했으므로 내 기록에는 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>That box cannot be pushed now.</source>
        <translation>그 상자는 지금 밀 수 없습니다.</translation>
    </message>
    <message>
        <source>Click a dot to push the box there.</source>
        <translation>점을 클릭하면 상자를 그곳으로 밉니다.</translation>
    </message>
    <message>
        <source>Your move. Undo brings your earlier game back.</source>
        <translation>움직여 보세요. 무르기를 누르면 이전 게임이 돌아옵니다.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>움직여 보세요.</translation>
    </message>
    <message>
        <source>Copied the position</source>
        <translation>현재 배치를 복사했습니다</translation>
    </message>
    <message>
        <source>Copied your moves</source>
        <translation>내 수순을 복사했습니다</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Copy the Position</source>
        <translation>현재 배치 복사</translation>
    </message>
    <message>
        <source>Copy My Moves</source>
        <translation>내 수순 복사</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, %2 뒤</translation>
    </message>
    <message>
        <source>Make the Position a New Board</source>
        <translation>현재 배치를 새 보드로</translation>
    </message>
    <message>
        <source>Keep My Moves with the Board</source>
        <translation>내 수순을 보드에 보관</translation>
    </message>
    <message>
        <source>Go Back to My Best Game</source>
        <translation>내 최고 기록 게임으로 가기</translation>
    </message>
    <message>
        <source>Bring Back an Earlier Game</source>
        <translation>이전 게임 불러오기</translation>
    </message>
    <message>
        <source>To save memory, a program remembers only the cells that red has been on, and it fails on this board. Which state does it skip that it needs?</source>
        <translation>메모리를 아끼려고 빨간 구슬이 있었던 칸만 기억하는 프로그램이 이 보드를 풀지 못합니다. 꼭 필요한데 건너뛰는 상태는 무엇일까요?</translation>
    </message>
    <message>
        <source>The one after right and up. The second tilt moves only blue, so the program thinks it has been there. The solution of 4 tilts goes through it.</source>
        <translation>오른쪽 다음 위로 기울인 상태입니다. 두 번째에는 파란 구슬만 움직이므로 프로그램은 이미 본 상태로 여깁니다. 4번짜리 풀이가 바로 여기를 지납니다.</translation>
    </message>
    <message>
        <source>%1 comes to an end, but %2 meets more states than can be kept.</source>
        <translation>%1: 끝까지 탐색합니다. %2: 상태가 너무 많아 모두 보관할 수 없습니다.</translation>
    </message>
    <message>
        <source>The mistake does no harm on this board, so here it finds %1. %2 finds %3.</source>
        <translation>이 보드에서는 실수가 있어도 %1를 찾습니다. %2의 답은 %3입니다.</translation>
    </message>
    <message>
        <source>Both find %1, but they break ties differently.</source>
        <translation>둘 다 찾는 것은 같습니다(%1). 동점일 때 고르는 경로만 다릅니다.</translation>
    </message>
    <message>
        <source>Random play hardly ever wins, if at all.</source>
        <translation>아무렇게나 두면 거의 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>Random play wins 1 game in %1.</source>
        <translation>아무렇게나 두면 %1판에 한 번 이깁니다.</translation>
    </message>
    <message>
        <source>Random play wins %1% of its games.</source>
        <translation>아무렇게나 두면 %1%의 확률로 이깁니다.</translation>
    </message>
    <message>
        <source>At no step of the solution does one wrong move lose.</source>
        <translation>풀이의 어느 단계에서도 한 번의 실수로 지지는 않습니다.</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>매우 어려움</translation>
    </message>
    <message>
        <source>%1 (about %2)</source>
        <translation>%1 (약 %2)</translation>
    </message>
    <message>
        <source>There are too many positions to count.</source>
        <translation>배치가 너무 많아 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>One grade harder</source>
        <translation>한 등급 더 어렵게</translation>
    </message>
    <message>
        <source>A longer solution</source>
        <translation>풀이를 더 길게</translation>
    </message>
    <message>
        <source>Now: %1. It changes as few cells as it can.</source>
        <translation>현재: %1. 되도록 적은 칸만 바꿉니다.</translation>
    </message>
    <message>
        <source>Cells that stay because the search could not tell: %1.</source>
        <translation>탐색으로 판단할 수 없어 그대로 둔 칸: %1.</translation>
    </message>
    <message>
        <source>The board is tidy already.</source>
        <translation>이미 정돈된 보드입니다.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>만들 것</translation>
    </message>
    <message>
        <source>Easy boards</source>
        <translation>쉬운 보드</translation>
    </message>
    <message>
        <source>Medium boards</source>
        <translation>보통 보드</translation>
    </message>
    <message>
        <source>Hard boards</source>
        <translation>어려운 보드</translation>
    </message>
    <message>
        <source>A pack, from easy to hard</source>
        <translation>점점 어려워지는 모음</translation>
    </message>
    <message>
        <source>Test boards, by length</source>
        <translation>길이로 정하는 테스트 보드</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>좌우</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>점대칭</translation>
    </message>
    <message>
        <source>Choose the size and the pieces</source>
        <translation>크기와 말을 직접 정하기</translation>
    </message>
    <message>
        <source>As long as possible</source>
        <translation>최대한 길게</translation>
    </message>
    <message>
        <source>Rating the boards</source>
        <translation>보드의 난이도를 매기는 중</translation>
    </message>
    <message>
        <source>A wrong choice can lose the game at push %1.</source>
        <translation>%1번째 밀기는 한 번만 틀려도 질 수 있습니다.</translation>
    </message>
    <message>
        <source>A wrong choice can lose the game at tilt %1.</source>
        <translation>%1번째 기울이기는 한 번만 틀려도 질 수 있습니다.</translation>
    </message>
    <message>
        <source>Positions that play can lead to: %1. Of those, lost for good: %2.</source>
        <translation>두다 보면 나올 수 있는 배치 %1개 중 %2개에서는 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>Dots mark floor that is not used.</source>
        <translation>점은 쓰이지 않는 바닥입니다.</translation>
    </message>
    <message>
        <source>Red frames mark idle pieces.</source>
        <translation>빨간 테두리는 없어도 되는 말입니다.</translation>
    </message>
    <message>
        <source>Nothing a grade harder was found. Allow more changes or more time, or add a piece.</source>
        <translation>한 등급 더 어려운 보드를 찾지 못했습니다. 바꿀 칸이나 시간을 늘리거나 말을 더해 보세요.</translation>
    </message>
    <message>
        <source>One optimal solution only</source>
        <translation>최적해가 하나뿐인 보드만</translation>
    </message>
    <message>
        <source>Use the arrow keys. Or click a cell to walk there, and a box to see where it can go.</source>
        <translation>방향키를 쓰세요. 칸을 클릭하면 걸어가고, 상자를 클릭하면 갈 수 있는 곳이 보입니다.</translation>
    </message>
    <message>
        <source>Each small board is a state: %1. Each line is a push, with the walk to it.</source>
        <translation>작은 보드 하나가 상태(%1) 하나입니다. 선 하나는 걸어가서 한 번 미는 것입니다.</translation>
    </message>
    <message>
        <source>Add this where you take a state from the queue, with your names for the row and column of the player and of the box. Tiltbox then finds your first wrong step.</source>
        <translation>큐에서 상태를 꺼내는 곳에 이 줄을 넣고, 플레이어와 상자의 행과 열은 내 변수 이름으로 바꾸세요. 처음 잘못되는 단계를 Tiltbox가 찾아 줍니다.</translation>
    </message>
    <message>
        <source>Use the arrow keys, or click above, below or beside the first red marble.</source>
        <translation>방향키를 쓰거나, 첫 번째 빨간 구슬의 위, 아래, 옆을 클릭하세요.</translation>
    </message>
    <message>
        <source>Each small board is a state: %1. Each line is a tilt.</source>
        <translation>작은 보드 하나가 상태(%1) 하나입니다. 선 하나는 한 번 기울이는 것입니다.</translation>
    </message>
    <message>
        <source>Add this where you take a state from the queue, with your names for the row and column of red and of blue. Tiltbox then finds your first wrong step.</source>
        <translation>큐에서 상태를 꺼내는 곳에 이 줄을 넣고, 빨간 구슬과 파란 구슬의 행과 열은 내 변수 이름으로 바꾸세요. 처음 잘못되는 단계를 Tiltbox가 찾아 줍니다.</translation>
    </message>
    <message>
        <source>Path: %1</source>
        <translation>경로: %1</translation>
    </message>
</context>
<context>
    <name>Traces</name>
    <message>
        <source>the player at row %1, column %2 and the box at row %3, column %4</source>
        <translation>플레이어는 %1행 %2열, 상자는 %3행 %4열</translation>
    </message>
    <message>
        <source>red at row %1, column %2 and blue at row %3, column %4</source>
        <translation>빨간 구슬은 %1행 %2열, 파란 구슬은 %3행 %4열</translation>
    </message>
    <message>
        <source>From line %1, %2 leaves %3.</source>
        <translation>%1번째 줄에서 %2를 하면 %3에 있게 됩니다.</translation>
    </message>
    <message>
        <source>From line %1, %2 is blocked.</source>
        <translation>%1번째 줄에서 %2는 막혀 있습니다.</translation>
    </message>
    <message>
        <source>From line %1, %2 wins.</source>
        <translation>%1번째 줄에서 %2를 하면 성공합니다.</translation>
    </message>
    <message>
        <source>From line %1, %2 drops blue.</source>
        <translation>%1번째 줄에서 %2를 하면 파란 구슬이 빠집니다.</translation>
    </message>
    <message>
        <source>Its trace has no impossible state, and shows none to be missing. Look at the order in which it takes them, at how it counts, and at what it prints.</source>
        <translation>탐색 기록에 불가능한 상태는 없고, 빠진 상태도 보이지 않습니다. 꺼내는 순서와 횟수를 세는 법, 출력하는 값을 살펴보세요.</translation>
    </message>
    <message>
        <source>No move leads to the state in line %1 of its trace.</source>
        <translation>탐색 기록 %1번째 줄의 상태는 어떤 이동으로도 나올 수 없습니다.</translation>
    </message>
    <message>
        <source>Its trace misses a win.</source>
        <translation>탐색 기록에서 성공하는 이동을 놓칩니다.</translation>
    </message>
    <message>
        <source>A state is missing from its trace.</source>
        <translation>탐색 기록에 빠진 상태가 있습니다.</translation>
    </message>
    <message>
        <source>It reports a solution after line %1 of its trace, but no move from any of its states wins.</source>
        <translation>탐색 기록 %1번째 줄 뒤에 풀이를 찾았다고 답하지만, 꺼낸 어느 상태에도 성공하는 이동이 없습니다.</translation>
    </message>
    <message>
        <source>Its error output is no trace, for it does not begin with the start.</source>
        <translation>오류 출력이 시작 상태로 시작하지 않아서 탐색 기록으로 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its trace cannot be read, for several sets of numbers in a line could be the state.</source>
        <translation>한 줄에서 어느 수들이 상태인지 정할 수 없어서 탐색 기록을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its trace cannot be read, for lines that begin alike have different counts of numbers.</source>
        <translation>똑같이 시작하는 줄마다 수의 개수가 달라서 탐색 기록을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Print one line for each state taken from the queue, with the row and column of the player and of the box.</source>
        <translation>큐에서 상태를 꺼낼 때마다 플레이어와 상자의 행과 열을 한 줄에 출력하세요.</translation>
    </message>
    <message>
        <source>Print one line for each state taken from the queue, with the row and column of red and of blue.</source>
        <translation>큐에서 상태를 꺼낼 때마다 빨간 구슬과 파란 구슬의 행과 열을 한 줄에 출력하세요.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::Application</name>
    <message>
        <source>No recovery copy could be made. %1</source>
        <translation>복구용 사본을 만들지 못했습니다. %1</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::BoardList</name>
    <message>
        <source>Boards</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::BoardListModel</name>
    <message>
        <source>Not fully read</source>
        <translation>일부를 읽지 못함</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>적어도 %1</translation>
    </message>
    <message>
        <source>Rename Board</source>
        <translation>보드 이름 바꾸기</translation>
    </message>
    <message>
        <source>%1, ≤%2 moves</source>
        <translation>%1, 이동 ≤%2회</translation>
    </message>
    <message>
        <source>It has one optimal solution</source>
        <translation>최적해가 하나뿐입니다</translation>
    </message>
    <message>
        <source>Plain maze</source>
        <translation>단순 미로</translation>
    </message>
    <message>
        <source>Won optimally</source>
        <translation>최적으로 성공</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>아직 안 함</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::CandidateBoard</name>
    <message>
        <source>The board that was found</source>
        <translation>찾은 보드</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>풀이를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Click the board, or use the arrow keys, to try it.</source>
        <translation>보드를 클릭하거나 방향키로 직접 풀어 보세요.</translation>
    </message>
    <message>
        <source>Won in %1.</source>
        <translation>성공: %1.</translation>
    </message>
    <message>
        <source>Lost after %1. Backspace takes a move back.</source>
        <translation>실패: %1. Backspace로 한 수 무릅니다.</translation>
    </message>
    <message>
        <source>%1. Backspace takes a move back.</source>
        <translation>%1. Backspace로 한 수 무릅니다.</translation>
    </message>
    <message>
        <source>The outlined cells have changed.</source>
        <translation>테두리가 있는 칸이 바뀐 칸입니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::CaseList</name>
    <message>
        <source>Boards that it has failed</source>
        <translation>틀린 적이 있는 보드</translation>
    </message>
    <message>
        <source>passes now</source>
        <translation>이제 맞습니다</translation>
    </message>
    <message>
        <source>right, but for its input or output</source>
        <translation>입출력 문제만 빼면 맞습니다</translation>
    </message>
    <message>
        <source>not tried since the change</source>
        <translation>바뀐 뒤에는 실행하지 않음</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::CheckDialog</name>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>실제 출력</translation>
    </message>
    <message>
        <source>Check an Input and Output</source>
        <translation>입력과 출력 검사</translation>
    </message>
    <message>
        <source>Paste what your program printed.</source>
        <translation>프로그램의 출력을 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Show on the Board</source>
        <translation>보드에서 보기</translation>
    </message>
    <message>
        <source>Use All Open Boards</source>
        <translation>열려 있는 보드 모두 쓰기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Valid input for this judge</source>
        <translation>이 문제의 조건에 맞는 입력입니다</translation>
    </message>
    <message>
        <source>The output cannot be judged. %1</source>
        <translation>출력을 채점할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>아직 출력이 없습니다</translation>
    </message>
    <message>
        <source>The output that you pasted</source>
        <translation>붙여 넣은 출력</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::CodeTab</name>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Run It on My Open Board</source>
        <translation>열려 있는 내 보드로 실행</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>Paste your source code, and press Test.</source>
        <translation>소스 코드를 붙여 넣고 테스트를 누르세요.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Say Where It Is…</source>
        <translation>위치 지정…</translation>
    </message>
    <message>
        <source>Add to My Boards</source>
        <translation>내 보드에 추가</translation>
    </message>
    <message>
        <source>Failing board</source>
        <translation>반례</translation>
    </message>
    <message>
        <source>Seconds to search</source>
        <translation>찾는 시간(초)</translation>
    </message>
    <message>
        <source>Search for </source>
        <translation>찾는 시간 </translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>정답: %1</translation>
    </message>
    <message>
        <source>The path that the program printed</source>
        <translation>프로그램이 출력한 경로</translation>
    </message>
    <message>
        <source>The program gets this board wrong.</source>
        <translation>프로그램이 이 보드를 틀립니다.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>빌드 중…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>테스트 중…</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>테스트 전</translation>
    </message>
    <message>
        <source>Boards that it has failed (%1)</source>
        <translation>틀린 적이 있는 보드 (%1)</translation>
    </message>
    <message>
        <source>Tests passed: %1</source>
        <translation>통과한 테스트: %1개</translation>
    </message>
    <message>
        <source>It passes all tests. Trying further boards, to be surer…</source>
        <translation>모든 테스트를 통과했습니다. 확인을 위해 보드를 더 시험하는 중…</translation>
    </message>
    <message>
        <source>A further board fails</source>
        <translation>추가 보드에서 틀림</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>원인을 찾는 중…</translation>
    </message>
    <message>
        <source>Open this file in your editor. It is tested each time that you save it.</source>
        <translation>이 파일을 편집기에서 여세요. 저장할 때마다 채점합니다.</translation>
    </message>
    <message>
        <source>Test your program</source>
        <translation>내 프로그램 채점</translation>
    </message>
    <message>
        <source>It gets a verdict, and if it is wrong, a small board that shows why. It runs with your rights, so test only code that you trust.</source>
        <translation>채점 결과를 알려 주고, 틀렸다면 이유가 드러나는 작은 보드를 보여 줍니다. 내 권한으로 실행되므로 믿을 수 있는 코드만 시험하세요.</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Line %1 of your trace</source>
        <translation>탐색 기록 %1번째 줄</translation>
    </message>
    <message>
        <source>It needs %1, and the problem allows only %2</source>
        <translation>필요: %1, 문제의 제한: %2</translation>
    </message>
    <message>
        <source>In its last test, the program got this board wrong.</source>
        <translation>지난 테스트에서 프로그램이 틀린 보드입니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::DesignDialog</name>
    <message>
        <source>Boards found</source>
        <translation>찾은 보드</translation>
    </message>
    <message>
        <source>Press Start to search.</source>
        <translation>시작을 누르면 찾기 시작합니다.</translation>
    </message>
    <message>
        <source>The best so far. Searching…</source>
        <translation>지금까지 찾은 최선입니다. 찾는 중…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Boards found: %1. Starting again adds to them.</source>
        <translation>찾은 보드: %1개. 다시 시작하면 여기에 더해집니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Stop and Keep</source>
        <translation>중지하고 가져오기</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1개 가져오기</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>직접 풀기</translation>
    </message>
    <message>
        <source>Keep what was found?</source>
        <translation>찾은 보드를 가져올까요?</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>가져오기(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::DesignTab</name>
    <message>
        <source>What If a Wall Changes</source>
        <translation>벽을 바꾸면</translation>
    </message>
    <message>
        <source>Next Leg</source>
        <translation>다음 구간</translation>
    </message>
    <message>
        <source>Previous Leg</source>
        <translation>이전 구간</translation>
    </message>
    <message>
        <source>Check a path of my own</source>
        <translation>내 경로 확인하기</translation>
    </message>
    <message>
        <source>What if a wall changes?</source>
        <translation>벽을 바꾸면 어떻게 될까?</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>자세히</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>내 경로</translation>
    </message>
    <message>
        <source>My paths (%1)</source>
        <translation>내 경로 (%1)</translation>
    </message>
    <message>
        <source>Filling in: %1%</source>
        <translation>계산 중: %1%</translation>
    </message>
    <message>
        <source>This map needs the board&apos;s own answer first.</source>
        <translation>먼저 이 보드의 답이 나와야 합니다.</translation>
    </message>
    <message>
        <source>This map is of the start. Rewind to see it.</source>
        <translation>시작 상태에 대한 히트맵입니다. 처음으로 돌아가면 보입니다.</translation>
    </message>
    <message>
        <source>Back at the start. Click again to paint.</source>
        <translation>처음으로 돌아왔습니다. 다시 클릭하면 그려집니다.</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>난이도: %1</translation>
    </message>
    <message>
        <source>Medium begins at 4, and hard at 6. This is an estimate, not measured on people.</source>
        <translation>4부터 보통, 6부터 어려움입니다. 추정치이며, 사람을 대상으로 잰 값이 아닙니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::Document</name>
    <message>
        <source>Delete Boards</source>
        <translation>보드 삭제</translation>
    </message>
    <message>
        <source>Move Boards</source>
        <translation>보드 순서 바꾸기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::DocumentFiles</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Tiltbox documents (*.tiltbox)</source>
        <translation>Tiltbox 문서 (*.tiltbox)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved.</source>
        <translation>%1 파일이 삭제되었거나 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>Its boards are still open here.</source>
        <translation>보드는 아직 이 창에 열려 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Save Again</source>
        <translation>다시 저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window.</source>
        <translation>%1 파일이 이 창 밖에서 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Reload drops what is in this window. Overwrite drops what is in the file. Save As keeps both.</source>
        <translation>다시 불러오면 이 창의 내용이, 덮어쓰면 파일의 내용이 사라집니다. 다른 이름으로 저장하면 둘 다 남습니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::Editor</name>
    <message>
        <source>Paste Cells</source>
        <translation>칸 붙여넣기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::EditorView</name>
    <message>
        <source>Press Esc to edit the board.</source>
        <translation>보드를 고치려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 바꾸기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::Exporter</name>
    <message>
        <source>Boards left out: %1</source>
        <translation>제외한 보드: %1개</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>내보냈습니다: %1</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>풀이 계산</translation>
    </message>
    <message>
        <source>Judge input (*.in *.txt)</source>
        <translation>채점 입력 (*.in *.txt)</translation>
    </message>
    <message>
        <source>Replace files that exist already (%1)?</source>
        <translation>이미 있는 파일 %1개를 바꿀까요?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Export All Boards</source>
        <translation>모든 보드 내보내기</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Boards exported for judge %1: %2</source>
        <translation>%1 문제용으로 보드 %2개를 내보냈습니다</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>그림을 복사했습니다</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사함: %1</translation>
    </message>
    <message>
        <source>Export Text</source>
        <translation>텍스트 내보내기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::GameSession</name>
    <message>
        <source>No move leads there.</source>
        <translation>그곳으로는 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>The game is over. Undo a move, or restart.</source>
        <translation>게임이 끝났습니다. 무르거나 다시 시작하세요.</translation>
    </message>
    <message>
        <source>That box cannot be pushed there while the others stay where they are.</source>
        <translation>다른 상자를 그대로 둔 채로는 그 칸까지 밀 수 없습니다.</translation>
    </message>
    <message>
        <source>Your earlier game is back.</source>
        <translation>이전 게임을 불러왔습니다.</translation>
    </message>
    <message>
        <source>From here it can still be won.</source>
        <translation>여기서는 아직 성공할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::GradeDialog</name>
    <message>
        <source>Tests</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>The open boards</source>
        <translation>열려 있는 보드</translation>
    </message>
    <message>
        <source>Show on the Board</source>
        <translation>보드에서 보기</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV로 내보내기…</translation>
    </message>
    <message>
        <source>Grade a Class</source>
        <translation>일괄 채점</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>A folder with a source file, or a folder, for each student</source>
        <translation>학생마다 소스 파일이나 폴더가 하나씩 든 폴더</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>채점 결과</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Open boards that this judge would not send, and that are left out: %1</source>
        <translation>이 문제의 입력이 될 수 없어 뺀 보드: %1개</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>채점</translation>
    </message>
    <message>
        <source>Graded: %1 of %2</source>
        <translation>채점: %1 / %2</translation>
    </message>
    <message>
        <source>Accepted: %1 of %2</source>
        <translation>맞힌 제출: %1 / %2</translation>
    </message>
    <message>
        <source>Choose a row to see why, or double-click it to open its failing board.</source>
        <translation>행을 고르면 이유가 나오고, 두 번 클릭하면 틀린 보드가 열립니다.</translation>
    </message>
    <message>
        <source>This is not a sandbox: the programs run with your rights. Grade only code that you trust.</source>
        <translation>샌드박스가 아닙니다. 프로그램이 내 권한으로 실행되므로 믿을 수 있는 코드만 채점하세요.</translation>
    </message>
    <message>
        <source>Export the Grades</source>
        <translation>채점 결과 내보내기</translation>
    </message>
    <message>
        <source>Table for a spreadsheet (*.csv)</source>
        <translation>스프레드시트용 표 (*.csv)</translation>
    </message>
    <message>
        <source>Judge &gt; Grade a Class brings the table back.</source>
        <translation>채점 &gt; 일괄 채점을 누르면 표가 다시 나옵니다.</translation>
    </message>
    <message>
        <source>The problem&apos;s own tests</source>
        <translation>문제의 기본 테스트</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>소스 코드</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::GraphPage</name>
    <message>
        <source>Draw more of the search</source>
        <translation>탐색을 더 많이 그리기</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>읽는 법</translation>
    </message>
    <message>
        <source>The blue line is the solution. Click a state to follow the way to it.</source>
        <translation>파란 선이 풀이입니다. 상태를 클릭하면 거기까지 가는 길을 보여 줍니다.</translation>
    </message>
    <message>
        <source>The blue line is solution %1 of the %2 best in this graph.</source>
        <translation>파란 선은 이 그래프의 가장 좋은 풀이 %2개 중 %1번입니다.</translation>
    </message>
    <message>
        <source>very many</source>
        <translation>셀 수 없음</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>No graph</source>
        <translation>그래프 없음</translation>
    </message>
    <message>
        <source>The graph needs a finished board that has been solved.</source>
        <translation>그래프를 보려면 완성된 보드를 풀어야 합니다.</translation>
    </message>
    <message>
        <source>The selected state</source>
        <translation>선택한 상태</translation>
    </message>
    <message>
        <source>The solution, and other moves</source>
        <translation>풀이와 그 밖의 수</translation>
    </message>
    <message>
        <source>reached so far</source>
        <translation>지금까지 도달</translation>
    </message>
    <message>
        <source>From a state that is marked in red there is no way to win.</source>
        <translation>빨간 표시가 있는 상태에서는 이길 방법이 없습니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::GraphView</name>
    <message>
        <source>State graph</source>
        <translation>상태 그래프</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::HeatmapPage</name>
    <message>
        <source>A state is</source>
        <translation>상태란</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>해 보세요</translation>
    </message>
    <message>
        <source>Point at an orange cell to see its states</source>
        <translation>주황색 칸을 가리키면 그 칸의 상태가 보입니다</translation>
    </message>
    <message>
        <source>The frontier, state by state</source>
        <translation>프런티어의 상태들</translation>
    </message>
    <message>
        <source>Looking for the states on that cell…</source>
        <translation>그 칸의 상태를 찾는 중…</translation>
    </message>
    <message>
        <source>No state of the frontier is listed for that cell</source>
        <translation>그 칸에는 보여 줄 프런티어 상태가 없습니다</translation>
    </message>
    <message>
        <source>Some of the frontier&apos;s states on that cell</source>
        <translation>그 칸에 있는 프런티어 상태의 일부</translation>
    </message>
    <message>
        <source>The frontier&apos;s states on that cell</source>
        <translation>그 칸에 있는 프런티어 상태들</translation>
    </message>
    <message>
        <source>is first reached after %1.</source>
        <translation>%1 후에 처음 도달합니다.</translation>
    </message>
    <message>
        <source>are first reached after %1.</source>
        <translation>%1 후에 처음 도달합니다.</translation>
    </message>
    <message>
        <source>explored after %1. This board has too many states to try them all, so the solver picks the most promising.</source>
        <translation>%1 후에 살펴본 상태입니다. 이 보드는 상태가 너무 많아서 가능성이 높은 것부터 골라 살핍니다.</translation>
    </message>
    <message>
        <source>at the start. Press ▶ to watch the search spread.</source>
        <translation>시작 상태입니다. ▶를 누르면 탐색이 퍼져 나갑니다.</translation>
    </message>
    <message>
        <source>There is a win among them, so the search stops here.</source>
        <translation>그중에 성공이 있어서 탐색이 여기서 멈춥니다.</translation>
    </message>
    <message>
        <source>They lead to nothing new, so there is no solution.</source>
        <translation>여기서 새 상태가 나오지 않으므로 풀이가 없습니다.</translation>
    </message>
    <message>
        <source>The later depths have too many states to draw.</source>
        <translation>더 깊은 곳은 상태가 너무 많아 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>Paint the missing pieces, and the search shows here.</source>
        <translation>빠진 말을 그리면 여기에 탐색이 나타납니다.</translation>
    </message>
    <message>
        <source>Point at a cell of one map, and the other map shows only those states. Paint with the pieces below, and both maps follow.</source>
        <translation>한 지도의 칸을 가리키면 다른 지도에는 그 상태들만 남습니다. 아래의 말로 그리면 두 지도가 따라 바뀝니다.</translation>
    </message>
    <message>
        <source>The bars at the bottom count the new states of each step.</source>
        <translation>아래의 막대는 단계마다 새로 생긴 상태의 수입니다.</translation>
    </message>
    <message>
        <source>The solver&apos;s guided search</source>
        <translation>풀이기의 휴리스틱 탐색</translation>
    </message>
    <message>
        <source>1 new state</source>
        <translation>새 상태 1개</translation>
    </message>
    <message>
        <source>%1 new states</source>
        <translation>새 상태 %1개</translation>
    </message>
    <message>
        <source>kept after %1. The solver leaves out those that cannot be on an optimal path.</source>
        <translation>%1 후에 남겼습니다. 최적 경로에 있을 수 없는 상태는 뺍니다.</translation>
    </message>
    <message>
        <source>From there on some red can never drop, so there is no solution.</source>
        <translation>여기서부터는 떨어질 수 없는 빨간 구슬이 있어 풀 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::Importer</name>
    <message>
        <source>No boards were opened.</source>
        <translation>보드를 열지 못했습니다.</translation>
    </message>
    <message>
        <source>Boards read: %1</source>
        <translation>보드 %1개를 읽었습니다</translation>
    </message>
    <message>
        <source>Not fully read, and flagged in the list: %1</source>
        <translation>일부를 읽지 못한 %1개는 목록에 표시했습니다</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여 넣은 텍스트</translation>
    </message>
    <message>
        <source>Paste Boards</source>
        <translation>보드 붙여넣기</translation>
    </message>
    <message>
        <source>No boards were added.</source>
        <translation>보드를 추가하지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::JudgeChoice</name>
    <message>
        <source>Edit Problem</source>
        <translation>문제 편집</translation>
    </message>
    <message>
        <source>Remove Problem</source>
        <translation>문제 삭제</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::JudgePanel</name>
    <message>
        <source>Judge input</source>
        <translation>채점 입력</translation>
    </message>
    <message>
        <source>The document&apos;s own problem cannot be used: %1</source>
        <translation>문서에 담긴 문제를 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Its output is %1, for it allows only %2</source>
        <translation>출력은 %1 (%2까지만 허용)</translation>
    </message>
    <message>
        <source>Its output is %1</source>
        <translation>출력은 %1</translation>
    </message>
    <message>
        <source>Not an input for problem %1, which has one of each piece.</source>
        <translation>%1 문제의 입력이 아닙니다. 그 문제에는 말이 종류마다 하나씩 있습니다.</translation>
    </message>
    <message>
        <source>Valid input for problem %1</source>
        <translation>%1 문제의 올바른 입력</translation>
    </message>
    <message>
        <source>Its output spells this solution in letters</source>
        <translation>출력은 이 풀이를 글자로 적은 것입니다</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::KeptPaths</name>
    <message>
        <source>Path %1</source>
        <translation>경로 %1</translation>
    </message>
    <message>
        <source>does not win</source>
        <translation>이기지 못함</translation>
    </message>
    <message>
        <source>Keep Path</source>
        <translation>경로 보관</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>붙여 넣은 경로</translation>
    </message>
    <message>
        <source>Rename Path</source>
        <translation>경로 이름 바꾸기</translation>
    </message>
    <message>
        <source>Remove Path</source>
        <translation>경로 지우기</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>찾은 최선</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::Lecture</name>
    <message>
        <source>Remember Scene</source>
        <translation>장면 기억</translation>
    </message>
    <message>
        <source>This board will open in this view, at this step.</source>
        <translation>이 보드는 앞으로 이 보기, 이 단계에서 열립니다.</translation>
    </message>
    <message>
        <source>In a presentation, the answer will play on to this step.</source>
        <translation>발표에서 답을 보이면 이 단계까지 재생됩니다.</translation>
    </message>
    <message>
        <source>Forget Scene</source>
        <translation>장면 지우기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::LegList</name>
    <message>
        <source>Box by box</source>
        <translation>상자별 구간</translation>
    </message>
    <message>
        <source>pushes</source>
        <translation>밀기</translation>
    </message>
    <message>
        <source>target</source>
        <translation>목표</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::LessonPage</name>
    <message>
        <source>This board is not one of yours.</source>
        <translation>내 보드 목록에 없는 보드입니다.</translation>
    </message>
    <message>
        <source>Add to My Boards</source>
        <translation>내 보드에 추가</translation>
    </message>
    <message>
        <source>Back to My Board</source>
        <translation>내 보드로 돌아가기</translation>
    </message>
    <message>
        <source>Add this board to yours to paint on it.</source>
        <translation>이 보드에 그리려면 내 보드에 추가하세요.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::LessonPanel</name>
    <message>
        <source>The fix: %1</source>
        <translation>고치는 법: %1</translation>
    </message>
    <message>
        <source>Show a Board Where It Matters</source>
        <translation>이 실수로 틀리는 보드 보기</translation>
    </message>
    <message>
        <source>Draw it as a graph</source>
        <translation>그래프로 그리기</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Press → for the next step, or ▶ to play. The marked line is the one that runs.</source>
        <translation>→로 다음 단계를 보거나 ▶로 재생하세요. 표시된 줄이 지금 실행되는 줄입니다.</translation>
    </message>
    <message>
        <source>Go to Where It Loses the Solution</source>
        <translation>풀이를 놓치는 곳으로 가기</translation>
    </message>
    <message>
        <source>Go to the First Difference</source>
        <translation>처음 달라지는 곳으로 가기</translation>
    </message>
    <message>
        <source>The paths that were found</source>
        <translation>찾은 경로</translation>
    </message>
    <message>
        <source>Paint the missing pieces, and the search shows here.</source>
        <translation>빠진 말을 그리면 여기에 탐색이 나타납니다.</translation>
    </message>
    <message>
        <source>A mistake can be shown only on a board with one of each piece.</source>
        <translation>실수는 말이 하나씩만 있는 보드에서만 보여 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Each takes one state a step. Go to the end to see why they differ.</source>
        <translation>한 단계에 상태를 하나씩 꺼냅니다. 끝까지 가면 둘이 다른 이유가 나옵니다.</translation>
    </message>
    <message>
        <source>Answer: %1.</source>
        <translation>답: %1.</translation>
    </message>
    <message>
        <source>A state is %1.</source>
        <translation>상태는 %1입니다.</translation>
    </message>
    <message>
        <source>Orange states wait to be taken. The blue line leads to the one that was taken last.</source>
        <translation>주황색 상태는 차례를 기다립니다. 파란 선은 마지막으로 꺼낸 상태로 이어집니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::MainWindow</name>
    <message>
        <source>Boards</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::MoveStrip</name>
    <message>
        <source>Move %1: push %2</source>
        <translation>%1 이동: %2 방향으로 밀기</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1 이동: %2</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::PackageDialog</name>
    <message>
        <source>Export a Problem Package</source>
        <translation>문제 패키지 내보내기</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Generated tests</source>
        <translation>생성할 테스트 수</translation>
    </message>
    <message>
        <source>As many as the known mistakes need</source>
        <translation>알려진 실수를 모두 잡을 만큼</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Add the open boards as tests</source>
        <translation>열려 있는 보드를 테스트에 추가</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Tick the boards that the statement shows. Unless one of them has a solution, a small one is made.</source>
        <translation>지문에 실을 보드를 고르세요. 풀 수 있는 보드가 없으면 작은 것을 하나 만듭니다.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Wrong solutions</source>
        <translation>오답 코드</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Add Wrong Solutions</source>
        <translation>오답 코드 추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Tests are added until each fails one. They are run, so add only code that you trust.</source>
        <translation>코드마다 틀리는 테스트가 생길 때까지 추가합니다. 실제로 실행하므로 믿을 수 있는 코드만 넣으세요.</translation>
    </message>
    <message>
        <source>%1 is not empty. Write the package there?</source>
        <translation>%1 폴더가 비어 있지 않습니다. 여기에 패키지를 쓸까요?</translation>
    </message>
    <message>
        <source>Only what Tiltbox wrote there is replaced. Files that you have added or changed stay.</source>
        <translation>Tiltbox가 쓴 파일만 바꿉니다. 직접 추가하거나 고친 파일은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Making the package</source>
        <translation>패키지 만들기</translation>
    </message>
    <message>
        <source>Choose Samples and Wrong Solutions</source>
        <translation>예제와 오답 코드 선택</translation>
    </message>
    <message>
        <source>Some legal inputs may be too heavy. Write the package anyway?</source>
        <translation>허용되는 입력 중에 너무 무거운 것이 있을 수 있습니다. 그래도 패키지를 만들까요?</translation>
    </message>
    <message>
        <source>&amp;Write It</source>
        <translation>만들기(&amp;W)</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::PathCheck</name>
    <message>
        <source>Shortened</source>
        <translation>줄인 경로</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::PathPanel</name>
    <message>
        <source>Moves of your path</source>
        <translation>내 경로의 이동</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>내 경로</translation>
    </message>
    <message>
        <source>Paste your path, such as %1</source>
        <translation>내 경로 붙여넣기(예: %1)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Kept paths</source>
        <translation>보관한 경로</translation>
    </message>
    <message>
        <source>%1 letters. Paste to replace</source>
        <translation>%1글자. 붙여 넣으면 바뀝니다</translation>
    </message>
    <message>
        <source>Rename Path</source>
        <translation>경로 이름 바꾸기</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>줄이기</translation>
    </message>
    <message>
        <source>Shortening…</source>
        <translation>줄이는 중…</translation>
    </message>
    <message>
        <source>No shorter way was found along this path.</source>
        <translation>이 경로를 따라서는 더 짧은 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Before: %1
After: %2</source>
        <translation>전: %1
후: %2</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::PlayTab</name>
    <message>
        <source>The best solution</source>
        <translation>가장 좋은 풀이</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>다음 보드</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>Finish the board in Design, and then play it here.</source>
        <translation>설계 탭에서 보드를 완성한 뒤 여기서 풀어 보세요.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Moves made: %1</source>
        <translation>이동 %1회</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>지금까지 %1</translation>
    </message>
    <message>
        <source>Show Its Length</source>
        <translation>길이 보기</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>내 기록</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>플레이 방법</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 두기</translation>
    </message>
    <message>
        <source>Solve from Here</source>
        <translation>여기서부터 풀기</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>아직 성공하지 못함</translation>
    </message>
    <message>
        <source>Undo to Where It Can Be Won</source>
        <translation>성공할 수 있는 곳까지 무르기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::ProblemDialog</name>
    <message>
        <source>Your Own Problem</source>
        <translation>나만의 문제</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>바탕이 될 문제</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>행과 열의 수</translation>
    </message>
    <message>
        <source>Most tilts or pushes</source>
        <translation>기울이기·밀기 제한</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>One board</source>
        <translation>보드 하나</translation>
    </message>
    <message>
        <source>The number of boards, then the boards</source>
        <translation>보드의 수, 이어서 보드들</translation>
    </message>
    <message>
        <source>Boards, then the line 0 0</source>
        <translation>보드들, 마지막 줄에 0 0</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>The length, or -1</source>
        <translation>최소 횟수 또는 -1</translation>
    </message>
    <message>
        <source>1 or 0</source>
        <translation>1 또는 0</translation>
    </message>
    <message>
        <source>The length and a path</source>
        <translation>최소 횟수와 경로</translation>
    </message>
    <message>
        <source>Maze #k and a path</source>
        <translation>Maze #k와 경로</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>메모리 제한</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>My Problem</source>
        <translation>내 문제</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, 최소</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, 최대</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Load a File…</source>
        <translation>파일 불러오기…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>사본 저장…</translation>
    </message>
    <message>
        <source>The problem is saved with this document.</source>
        <translation>문제는 이 문서와 함께 저장됩니다.</translation>
    </message>
    <message>
        <source>Even the largest board has no room for these pieces.</source>
        <translation>가장 큰 보드에도 이 말들을 놓을 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Load a Problem</source>
        <translation>문제 불러오기</translation>
    </message>
    <message>
        <source>Problems (*.json *.tiltbox)</source>
        <translation>문제 (*.json *.tiltbox)</translation>
    </message>
    <message>
        <source>%1 was not loaded.</source>
        <translation>%1 파일을 불러오지 못했습니다.</translation>
    </message>
    <message>
        <source>Save a Problem File</source>
        <translation>문제 파일 저장</translation>
    </message>
    <message>
        <source>Problem files (*.json)</source>
        <translation>문제 파일 (*.json)</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::ProgramButton</name>
    <message>
        <source>Pasted %1</source>
        <translation>%1 코드 붙여넣기</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>프로그램 선택</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Run It with PyPy</source>
        <translation>PyPy로 실행</translation>
    </message>
    <message>
        <source>Programs (%1)</source>
        <translation>프로그램 (%1)</translation>
    </message>
    <message>
        <source>Paste Source Code</source>
        <translation>소스 코드 붙여넣기</translation>
    </message>
    <message>
        <source>Start a Program</source>
        <translation>새 프로그램 만들기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::QueueView</name>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::ReportView</name>
    <message>
        <source>Messages</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>The judge would never send this board. %1</source>
        <translation>실제 채점에는 나오지 않는 보드입니다. %1</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>반례 없음</translation>
    </message>
    <message>
        <source>It is right on this board.</source>
        <translation>이 보드에서는 맞습니다.</translation>
    </message>
    <message>
        <source>Show It in Search</source>
        <translation>탐색 탭에서 보기</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>고치는 법</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>입력과 출력</translation>
    </message>
    <message>
        <source>It prints “Impossible.”, but there is a solution.</source>
        <translation>“Impossible.”을 출력하지만 풀이가 있습니다.</translation>
    </message>
    <message>
        <source>It passes all %1 tests.</source>
        <translation>테스트 %1개를 모두 통과합니다.</translation>
    </message>
    <message>
        <source>All tests: %1 of %2 passed</source>
        <translation>전체 테스트: %2개 중 %1개 통과</translation>
    </message>
    <message>
        <source>Step through it beside the correct search, from their first difference</source>
        <translation>처음 달라지는 곳부터 올바른 탐색과 나란히 한 단계씩 봅니다</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::SearchChooser</name>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>비교할 탐색…</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>비교 안 함</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::SearchTab</name>
    <message>
        <source>Heatmap</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Line by line</source>
        <translation>한 줄씩</translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation>다음 풀이</translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation>이전 풀이</translation>
    </message>
    <message>
        <source>Go to the First Difference</source>
        <translation>처음 달라지는 곳으로 가기</translation>
    </message>
    <message>
        <source>Draw It as a Graph</source>
        <translation>그래프로 그리기</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교할 탐색</translation>
    </message>
    <message>
        <source>Next Depth</source>
        <translation>다음 깊이</translation>
    </message>
    <message>
        <source>Previous Depth</source>
        <translation>이전 깊이</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::SlideHeader</name>
    <message>
        <source>Page Up, Page Down: boards · A: the answer · ← →: step · Space: play · Ctrl+1 to Ctrl+4: the tabs · M, G, F7: the views of the search · Esc: leave</source>
        <translation>Page Up, Page Down: 보드 · A: 답 · ← →: 한 단계 · Space: 재생 · Ctrl+1~Ctrl+4: 탭 · M, G, F7: 탐색 보기 · Esc: 나가기</translation>
    </message>
    <message>
        <source>Page Down: the answer, then the next scene · Page Up: back · Shift+← →: step · Space: play · Esc: leave</source>
        <translation>Page Down: 답, 그다음 장면 · Page Up: 뒤로 · Shift+← →: 한 단계 · Space: 재생 · Esc: 나가기</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::SolutionPanel</name>
    <message>
        <source>Moves of the solution</source>
        <translation>풀이의 이동</translation>
    </message>
    <message>
        <source>Go On with More Memory</source>
        <translation>메모리를 늘려 계속하기</translation>
    </message>
    <message>
        <source>Go On with More Time</source>
        <translation>시간을 늘려 계속하기</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>아직 풀지 않음</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>Not fully read</source>
        <translation>일부를 읽지 못함</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>Limit reached</source>
        <translation>제한에 도달함</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Proved so far: at least %1</source>
        <translation>지금까지 증명한 하한: %1</translation>
    </message>
    <message>
        <source>The level&apos;s text is in its notes. Mend the board and put the player back.</source>
        <translation>원래 텍스트는 메모에 있습니다. 보드를 고치고 플레이어를 다시 놓으세요.</translation>
    </message>
    <message>
        <source>Searching for a better one…</source>
        <translation>더 나은 풀이를 찾는 중…</translation>
    </message>
    <message>
        <source>1 move.</source>
        <translation>이동 1회.</translation>
    </message>
    <message>
        <source>Optimal.</source>
        <translation>최적입니다.</translation>
    </message>
    <message>
        <source>No solution has fewer pushes, but one may have fewer moves.</source>
        <translation>밀기는 최소이지만, 이동이 더 적은 풀이가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Not proved optimal: at least %1.</source>
        <translation>최적임이 증명되지 않음: 적어도 %1.</translation>
    </message>
    <message>
        <source>(%1 paths, counting the walks)</source>
        <translation>(걷는 길까지 세면 경로 %1개)</translation>
    </message>
    <message>
        <source>The solver kept %1, in %2 s and %3 MiB. A state is %4.</source>
        <translation>풀이기는 %2초와 %3 MiB로 %1를 저장했습니다. 상태란 %4입니다.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Pick a piece at the left, and click to paint. Drag a piece to move it. Right-click to erase.</source>
        <translation>왼쪽에서 말을 고르고 클릭해 그리세요. 말은 끌어서 옮기고, 오른쪽 클릭으로 지웁니다.</translation>
    </message>
    <message>
        <source>Nothing has been searched yet.</source>
        <translation>아직 탐색하지 않았습니다.</translation>
    </message>
    <message>
        <source>Every state was tried, and none wins.</source>
        <translation>모든 상태를 살펴보았지만 성공하는 상태가 없습니다.</translation>
    </message>
    <message>
        <source>This solution is better than the one on the board.</source>
        <translation>이 풀이가 보드에 보이는 풀이보다 좋습니다.</translation>
    </message>
    <message>
        <source>Show It</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Press Solve to solve the board as it is now.</source>
        <translation>지금의 보드를 풀려면 “최적해 찾기”를 누르세요.</translation>
    </message>
    <message>
        <source>was %1 moves</source>
        <translation>이전: 이동 %1회</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>이전: %1</translation>
    </message>
    <message>
        <source>%1 moves, with the walks.</source>
        <translation>걷기 포함 이동 %1회.</translation>
    </message>
    <message>
        <source>As it is, it is a plain maze, which the Search tab can search.</source>
        <translation>지금 그대로는 단순 미로이며, 탐색 탭에서 탐색할 수 있습니다.</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>여기서부터 직접 풀기</translation>
    </message>
    <message>
        <source>It is the path “%1”.</source>
        <translation>이것은 “%1” 경로입니다.</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::StateStrip</name>
    <message>
        <source>and more</source>
        <translation>그 외 다수</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::StatementView</name>
    <message>
        <source>Sample input %1</source>
        <translation>예제 입력 %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>%1 s and %2 MiB in C or C++, and more in slower languages</source>
        <translation>C와 C++ 기준 %1초, %2 MiB. 느린 언어에는 더 줍니다</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language, which chooses the statement.</extracomment>
        <translation>ko</translation>
    </message>
    <message>
        <source>Making the samples…</source>
        <translation>예제를 만드는 중…</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::TabStack</name>
    <message>
        <source>Design</source>
        <translation>설계</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>직접 풀기</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>탭</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::TestList</name>
    <message>
        <source>All tests</source>
        <translation>전체 테스트</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>실행 안 함</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::TimelineBar</name>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>속도 %1×</translation>
    </message>
    <message>
        <source>Leg %1 of %2</source>
        <translation>구간 %1 / %2</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>이동 %1</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>이동 %1 / %2</translation>
    </message>
    <message>
        <source>Next: tilt %1 of %2</source>
        <translation>다음: 기울이기 %1 / %2</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::TimelineTrack</name>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
</context>
<context>
    <name>tiltbox::gui::TracePanel</name>
    <message>
        <source>Trace your search</source>
        <translation>내 탐색 따라가기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Your trace</source>
        <translation>내 탐색 기록</translation>
    </message>
</context>
</TS>
