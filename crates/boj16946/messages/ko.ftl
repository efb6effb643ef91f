## Advice on the mistakes

no-modulo = 10으로 나눈 나머지를 출력해야 하는데 칸의 개수를 그대로 출력합니다. 벽 자신의 1까지 더한 뒤 마지막에 나머지를 구해야 모든 칸이 한 자리가 됩니다.
region-counted-twice = 한 영역이 벽의 여러 면에 닿아 있으면 그 횟수만큼 더합니다. 영역마다 한 번만 더해야 합니다. 중복을 막는 집합이나 방문 표시를 제대로 채우는지, 너무 일찍 비우지는 않는지 확인하세요.
answer-overwrites-map = 값이 0이 된 벽을 빈 칸으로 취급합니다. 답을 지도에 바로 덮어쓸 때 생기는 일입니다. 답은 별도의 배열에 적거나, 나머지는 출력할 때만 구하세요.
visited-on-pop = 같은 칸이 여러 방향에서 큐에 들어가고, 들어간 횟수만큼 세어집니다. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.

## Advice on the slow methods

slow-search-per-wall =
    { $line }번째 줄에서 벽마다 탐색을 새로 시작합니다. 벽이 { $needed }개인 { $size } 맵에서 { $inner }번째 줄이 { $count }번 실행됐습니다. 벽마다 같은 영역을 다시 돌기 때문에 큰 맵에서는 O(N²M²)이 됩니다.
    영역마다 한 번만 탐색해 크기를 적어 두고, 벽에서는 맞닿은 영역의 크기만 더하세요. 안내서 3절에 설명이 있습니다.
slow-visited-on-pop =
    { $line }번째 줄은 큐에서 꺼낼 때에야 방문 표시를 합니다. 빈 칸이 { $needed }개인 { $size } 맵에서 이 줄이 { $count }번 실행됐고, 넓은 영역에서는 이 횟수가 폭발적으로 늘어납니다.
    방문 표시는 큐에 넣을 때 하세요. 안내서 3절에 설명이 있습니다.
slow-array-per-wall =
    { $line }번째 줄에서 벽마다 배열을 새로 만들거나 초기화합니다. 벽이 { $needed }개인 { $size } 맵에서 이 줄이 { $count }번 실행됐고, 큰 맵에서는 많은 시간을 여기에 썼습니다.
    벽 하나에 맞닿는 영역은 많아야 네 개이니 작은 집합에 담으세요. 안내서 3절에 설명이 있습니다.
slow-array-per-region =
    { $line }번째 줄에서 영역마다 배열을 새로 만들거나 초기화합니다. 영역이 { $needed }개인 { $size } 맵에서 이 줄이 { $count }번 실행됐고, 큰 맵에서는 많은 시간을 여기에 썼습니다.
    영역은 서로 겹치지 않으니 배열 하나를 계속 쓰고, 표시한 칸만 되돌리세요. 안내서 3절에 설명이 있습니다.

## Pictures

cells = { $count }칸
key-wall = 벽: 10으로 나누기 전의 칸 수
key-chosen = 고른 벽
key-untouched = 이 벽에 닿지 않는 영역의 빈 칸
key-region = { $cells }짜리 영역
key-region-at = { $cells }짜리 영역, 위치 { $cell }
key-more-regions = 그 밖에 보이는 영역 { $count }개 (위보다 크지 않음)
caption-regions = 빈 칸의 영역은 모두 { $count }개입니다.
caption-rule = 벽은 자기 자신과, 맞닿은 영역을 한 번씩 셉니다.
caption-wall = { $cell }의 벽을 부수면 갈 수 있는 칸:
sum = { $terms } = { $total }, 출력은 { $digit }
sum-alone = 1 (맞닿은 영역 없음)
sum-term = { $cells } (영역 { $region }, { $sides })
sum-sides = { $others }과 { $last }
side-up = 위쪽
side-left = 왼쪽
side-right = 오른쪽
side-down = 아래쪽

## The page of steps

title = 16946 벽 부수고 이동하기 4: 기본 풀이
step-opening = 벽을 부수면 적어도 그 칸에는 갈 수 있으므로 모든 벽은 1에서 시작합니다. 이제 빈 칸의 영역을 하나씩 한 번만 탐색합니다.
step-start = { $cell } 칸은 아직 방문하지 않은 빈 칸입니다. 여기서 새 영역을 시작하고 큐에 넣습니다.
step-visit = { $cell } 칸을 큐에서 꺼내 셉니다. 지금까지 영역의 크기는 { $size }입니다.
step-queue = { $cell } 칸은 아직 방문하지 않은 빈 칸입니다. 방문 표시를 하고 큐에 넣습니다.
step-meet = { $cell } 칸은 벽입니다. 방문 표시를 하고 두 번째 큐에 넣습니다.
step-meet-again = { $cell }의 벽을 또 만났습니다. 이미 표시되어 있으므로 큐에 다시 넣지 않습니다. 그래서 이 영역이 한 번만 더해집니다.
step-add = 탐색이 끝난 영역의 크기는 { $size }입니다. { $cell }의 벽에 더하면 { $total }입니다. 다른 영역도 더할 수 있도록 벽의 표시를 지웁니다.
step-closing = 모든 영역을 탐색했습니다. 벽에는 칸 수를 10으로 나눈 나머지를, 빈 칸에는 0을 적으면 답입니다.
panel-queue = 큐
panel-walls = 두 번째 큐 (벽)
panel-size = 이 영역에서 센 칸
legend-wall = 벽과 그 칸 수
legend-marked = 두 번째 큐에 있는 벽
legend-queued = 큐에 있는 칸
legend-counted = 이 영역에서 센 칸
legend-finished = 탐색이 끝난 영역
legend-current = 이번 단계의 칸

## The help

help-about = 맵의 벽마다, 그 벽만 부쉈을 때 갈 수 있는 칸의 수를 셉니다.
help-cell = 이 벽의 계산 과정을 풀어서 보여 줍니다. 행과 열은 0부터 셉니다
help-after =
    입력: 첫 줄에 "N M", 다음 N줄에 숫자 M개씩. 0은 빈 칸, 1은 벽입니다.
    출력: 벽에는 갈 수 있는 칸의 수를 10으로 나눈 나머지, 빈 칸에는 0.

    예: 왼쪽 내용을 map.txt에 저장하고 `boj16946 map.txt`를 실행하면 오른쪽이 나옵니다.
      3 3
      101      303
      010      050
      101      303
