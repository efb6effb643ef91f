## Advice on the mistakes

map-not-reset = 앞선 시도에서 퍼진 바이러스가 다음 시도에도 남아 있습니다. 시도할 때마다 연구소를 새로 복사하세요. 매번 복사하는지, 행의 목록만이 아니라 각 행까지 복사하는지, 바이러스를 복사본에 퍼뜨리는지 확인하세요.
last-cell-skipped = 마지막 빈 칸에는 벽을 세워 보지 않습니다. 세 번째 벽의 반복문이 끝까지 도는지, 빈 칸 목록에 빠진 칸이 없는지 확인하세요.
counts-before-spread = 바이러스가 전혀 퍼지지 않은 것처럼 빈 칸의 수에서 3을 뺀 값을 출력합니다. 탐색이 끝난 뒤 복사본에서 세는지, 탐색이 실제로 시작되어 그 복사본에 표시하는지, 첫 시도에서 쓴 큐나 방문 배열이 그대로 남아 있지 않은지 확인하세요.
rows-for-columns = 어느 반복문이나 범위 검사에서 열이 N개뿐인 것처럼 동작합니다. 행은 N까지, 열은 M까지입니다.
fewer-than-three-walls = 벽이 세 개보다 적은 경우도 답에 포함합니다. 같은 칸을 두 번 고를 수 있거나 세 번째 벽을 세우기 전에 바이러스를 퍼뜨릴 때 생기는 일입니다. 서로 다른 벽을 정확히 세 개 세우세요.
column-not-restarted = 다음 벽을 앞의 벽보다 왼쪽에는 세워 보지 않습니다. 앞 벽의 열부터 시작하는 것은 같은 행에서만 맞습니다. 다음 행부터는 0열에서 시작하세요.

## Advice on the slow methods

slow-every-order =
    { $size } 연구소에서 { $line }번째 줄이 { $count }번 실행됐지만, 벽 세 개를 고르는 방법은 { $needed }가지뿐입니다. { $loop }번째 줄의 반복문이 같은 조합을 순서만 바꿔 6번씩 고릅니다. 텅 빈 8x8 연구소라면 37,820번이면 될 일을 226,920번 하게 됩니다.
    다음 벽은 앞의 벽보다 뒤에 있는 칸에서만 고르세요. 안내서 4절에 설명이 있습니다.
slow-visited-on-pop =
    { $line }번째 줄은 큐에서 꺼낼 때에야 방문 표시를 합니다. { $size } 연구소에서 { $needed }번이면 될 이 줄이 { $count }번 실행됐고, 넓은 연구소에서는 이 횟수가 폭발적으로 늘어납니다.
    방문 표시는 큐에 넣을 때 하세요. 안내서 4절에 설명이 있습니다.

## Pictures

key-new-wall = 새 벽
key-old-wall = 원래 있던 벽
key-virus = 바이러스
key-infected = 감염된 칸
key-safe = 안전한 칸
caption-walls = 새 벽: { $walls }
caption-no-walls = 새 벽: 없음
caption-safe = 안전 영역: { $count }칸

## The page of steps

title = 14502 연구소: 기본 풀이
step-opening = 연구소의 복사본에 벽을 세우고 모든 바이러스를 큐 하나에 넣습니다. 다음을 눌러 퍼지는 모습을 보거나, 빈 칸을 눌러 직접 벽을 세워 보세요.
step-no-walls = 벽을 세우지 않고 모든 바이러스를 큐 하나에 넣습니다. 다음을 눌러 퍼지는 모습을 보세요.
step-wave = { $wave }번째 확산: 바로 앞에 감염된 칸과 맞닿은 빈 칸으로 퍼집니다. 새로 감염된 칸은 { $new }개, 남은 빈 칸은 { $safe }개입니다.
step-closing = 큐가 비었으므로 더는 퍼지지 않습니다. 안전 영역은 { $safe }칸입니다. 기본 풀이는 벽을 세우는 모든 경우에 이 과정을 되풀이해 가장 큰 값을 고릅니다.
show-best = 최선의 벽
show-yours = 내 벽
panel-best = 최선의 벽일 때 안전 영역
panel-yours = 내 벽일 때 안전 영역
panel-best-walls = 최선의 벽 위치
choose-more = { $safe }칸 (남은 벽 { $left }개)
too-many = { $safe }칸 (벽 { $left }개 초과)
click-built = { $cell }에 벽을 세웠습니다. 벽을 없애려면 그 벽을 다시 누르세요.
click-moved = 벽을 더 세울 수 없어서 가장 먼저 세운 { $from }의 벽을 { $cell } 칸으로 옮겼습니다. 벽을 없애려면 그 벽을 다시 누르세요.
click-removed = { $cell }의 벽을 없앴습니다. 빈 칸을 눌러 다시 세워 보세요.
click-best-wall = { $cell }의 벽을 없애고, 나머지 최선의 벽을 내 벽으로 가져왔습니다. 빈 칸을 눌러 다시 세워 보세요.
click-replaced = { $cell }의 벽을 없앴습니다. 앞서 세운 내 벽({ $from }) 대신 나머지 최선의 벽을 가져왔습니다.
click-yours = 내 벽을 다시 보여 줍니다. { $cell }에는 이미 내 벽이 있습니다.
click-no-walls = 벽 0개로 만든 페이지라서 벽을 세울 수 없습니다.
click-old-wall = { $cell }의 벽은 원래 있던 벽이라 없앨 수 없습니다. 내가 세운 벽만 다시 눌러 없앨 수 있습니다.
click-virus = { $cell }에는 바이러스가 있습니다. 벽은 빈 칸에만 세울 수 있고, 세운 벽을 다시 누르면 없어집니다.
key-best-wall = 최선의 벽
key-own-wall = 내 벽
key-empty = 아직 감염되지 않은 빈 칸
key-wave = 이번에 감염된 칸

## The help

help-about = 바이러스가 닿지 않는 칸이 가장 많이 남도록 연구소에 벽 세 개를 세웁니다.
help-walls = 벽을 정확히 이만큼 세웁니다. 기본값은 3입니다
help-place = 최선의 벽 대신 이 칸에 내 벽을 세웁니다. 0부터 세며, 벽마다 한 번씩 씁니다
help-after =
    입력: 첫 줄에 "N M", 다음 N줄에 숫자 M개씩. 0은 빈 칸, 1은 벽, 2는 바이러스입니다.
    출력: 안전 영역의 최대 크기.

    예: 아래 내용을 lab.txt에 저장하고 `boj14502 lab.txt`를 실행하면 9가 나옵니다.
      4 6
      0 0 0 0 0 0
      1 0 0 0 0 2
      1 1 1 0 0 2
      0 0 0 0 0 2
