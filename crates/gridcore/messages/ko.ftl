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
keys = 키보드: ← → 한 단계씩, Space 재생, Home 처음, End 끝.
