## Pictures

window = { $size } 가운데 { $top }~{ $bottom }행, { $left }~{ $right }열:
unlabelled = { $size } 크기라 칸의 글자는 생략했습니다.
rings = 위에 적은 칸은 동그라미로 표시했습니다.

## The page of steps

play = 재생
pause = 멈춤
back = 이전
forward = 다음
slider = 단계 번호
keys = 키보드: ← → 한 단계씩, Space 재생, Home 처음, End 끝. Tab으로 격자에 들어가면 화살표로 칸을 옮깁니다. 버튼은 Enter로 누릅니다.
board = 격자
speed = 재생 속도
speed-reading = 느리게
speed-normal = 보통
speed-fast = 빠르게
speed-fastest = 최고 속도

## The command line

label-error = 오류
label-note = 참고
help-usage-heading = 사용법:
help-usage = [옵션] [FILE]
help-arguments = 인자:
help-options = 옵션:
help-help = 이 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-file = 입력 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다
help-solver = 답을 구하는 방법: 빠른 풀이는 fast(기본값), 기본 풀이는 reference
help-strict = 문제의 형식과 제한에 정확히 맞는 입력만 받습니다
help-all = 첫 입력만이 아니라 파일에 든 입력을 모두 풉니다
help-explain = 그 답이 나오는 이유를 그림으로 보여 줍니다
help-json = 자세한 결과를 입력마다 JSON 한 줄로 씁니다
help-svg = 그림을 SVG 파일로 씁니다
help-steps = 기본 풀이를 한 단계씩 보여 주는 HTML 페이지를 씁니다
help-locale = 표시 언어: en 또는 ko. 기본값은 시스템의 언어입니다
usage-unknown = 알 수 없는 인자입니다: { $flag }
usage-missing = 빠진 인자가 있습니다: { $flag }
usage-conflict = 함께 쓸 수 없는 인자입니다: { $flag }, { $other }
usage-invalid = { $flag }에 쓸 수 없는 값입니다('{ $value }')
usage-see-help = 사용법은 --help 옵션으로 볼 수 있습니다.
