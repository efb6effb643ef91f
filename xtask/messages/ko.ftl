## Progress bars

stage-building = 빌드 중
stage-testing = 채점 중
stage-naming = 실수 확인 중
stage-shrinking = 반례 줄이는 중
stage-sanitizing = 새니타이저 검사 중
stage-timing = 시간 재는 중
stage-mending = 고쳐 보는 중

## The verdict and the counterexample

verdict-accepted = 맞았습니다!!
verdict-wrong-answer = 틀렸습니다
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-runtime-error = 런타임 에러
verdict-compile-error = 컴파일 에러
accepted =
    { verdict-accepted } (테스트 { $count }개)
    최대 시간: { $time } (제한 { $time_limit })
    최대 메모리: { $memory } (제한 { $memory_limit })
failed = { $verdict }: { $case }번째 테스트, { $origin }
origin-user = 직접 넣은 입력 { $file }:{ $line }
origin-fixture = 내장 입력 { $name }
origin-aimed = 코너 케이스
origin-small = 생성한 작은 입력
origin-recipe = 생성한 입력 { $recipe }
end-status = 종료 코드 { $status }
end-bad-address = 세그멘테이션 오류
end-stack-overflow = 스택 오버플로
end-arithmetic = 산술 오류
end-abort = 강제 종료
shrunk = 반례를 줄였습니다: { $from } → { $to }
shrinking-cut-short = 정해진 시도를 다 써서 줄이기를 멈췄습니다. 더 작은 반례가 있을 수 있습니다
heading-input = 입력:
heading-expected = 정답:
heading-actual = 내 출력:
heading-stderr = 표준 에러:
heading-why = 정답인 이유:
input-too-large = 입력: { $size } 크기라 화면에는 생략하고 아래 파일에 저장했습니다.
first-difference = 처음으로 다른 곳: { $line }번째 줄 { $column }번째 글자
saved =
    반례 파일: { $path }
    다시 채점하려면: { $command }
label-mistake = 실수: { $id }
label-warning = 경고: { $text }
label-hint = 힌트: { $text }
lines = { $lines }번째 줄
place = { $file } { $lines }
closing = 결과: { $verdict }
look-at = 살펴볼 곳: { $place }

## Warnings

near-time-limit = 시간 제한의 { $percent }%를 썼습니다. 실제 채점에서는 시간 초과가 날 수 있습니다.
near-memory-limit = 메모리 제한의 { $percent }%를 썼습니다. 실제 채점에서는 메모리 초과가 날 수 있습니다.
class-not-main = BOJ는 Main 클래스만 실행하는데 이 코드의 클래스는 { $name }입니다. 제출하기 전에 이름을 바꾸세요.
package = BOJ는 패키지가 없는 Main을 실행합니다. 제출하기 전에 "package { $name };" 줄을 지우세요.
too-new = BOJ가 쓰는 Java 11에서는 컴파일되지 않습니다: { $message }

## Hints

odd-space = { $line }번째 줄에 보통 공백처럼 보이는 특수 공백(NBSP 등)이 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 보통 공백으로 바꾸면 컴파일됩니다.
left-behind = 같은 폴더의 { $file } 파일이 있어야 하는 코드입니다. 채점기는 파일 하나만 받으므로 그 내용을 이 파일에 합치세요.
varies = 같은 입력인데도 실행할 때마다 출력이 달라집니다. 초기화하지 않은 값, 배열 밖의 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요.
varies-sometimes-right = 같은 입력인데도 실행할 때마다 출력이 달라지고 맞을 때도 있어서, 다시 채점하면 통과할 수도 있습니다. 초기화하지 않은 값, 배열 밖의 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요.
never-changes = 출력이 전혀 바뀌지 않습니다. 정답이 제각각인 입력 { $count }개에서 모두 같은 것을 출력했습니다.
asleep = 계산하지 않고 기다리기만 했습니다. sleep이나 pause, 표준 입력이 아닌 곳에서 읽는 코드를 찾아보세요.
floods = 출력이 { $megabytes } MB를 넘어 중단했습니다. 반복문 안의 출력을 찾아보세요.
reads-file = { $file } 파일을 읽습니다. 채점기는 입력을 표준 입력으로 줍니다.
prints-nothing = 어떤 입력에서도 아무것도 출력하지 않았습니다. 출력문까지 실행되는지, 버퍼를 비우는지(flush) 확인하세요.
spaces = 숫자는 맞지만 숫자 사이나 앞에 공백이 있습니다. 각 행을 공백 없이 출력하세요.
line-ends = 숫자는 맞지만 줄바꿈이 다릅니다. 위의 "정답"과 똑같이 줄을 나누세요.
extra-text = 정답은 들어 있지만 앞이나 뒤에 다른 내용이 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.
threshold-rows = 시도한 입력 { $count }개 가운데 행이 { $side }개 이상인 것은 대부분 실패했고, 그보다 적은 것은 모두 통과했습니다. 배열이나 자료형이 문제의 제한보다 작지 않은가요?
threshold-columns = 시도한 입력 { $count }개 가운데 열이 { $side }개 이상인 것은 대부분 실패했고, 그보다 적은 것은 모두 통과했습니다. 배열이나 자료형이 문제의 제한보다 작지 않은가요?
small-stack = 이 운영체제에서는 스택이 BOJ보다 작습니다. 끝이 있는 재귀라면 BOJ에서는 통과할 수도 있습니다.

## Crashes

crash = { $place }에서 프로그램이 죽습니다.
crash-somewhere = 프로그램이 죽습니다.
undefined = { $place }에 정의되지 않은 동작(UB)이 있습니다.
undefined-why = 이런 코드는 어떻게 동작할지 알 수 없어서 실제 채점에서는 결과가 달라질 수 있습니다.
no-sanitizers = 이 컴파일러에는 새니타이저가 없어서 정의되지 않은 동작은 검사하지 못했습니다.
compiler-warning = { $place }에 대한 컴파일러 경고: { $text }
cause-out-of-bounds = 인덱스가 배열, 리스트 또는 문자열의 범위를 벗어났습니다.
cause-bad-pointer = 잘못된 포인터나 배열을 크게 벗어난 인덱스로 엉뚱한 메모리에 접근했습니다.
cause-no-value = 없는 값(null, None, undefined)을 사용했습니다.
cause-too-deep = 재귀가 너무 깊습니다. 재귀가 끝나지 않거나, 영역의 크기만큼 깊어져 스택이 가득 찬 것입니다.
cause-recursion-limit = 재귀가 너무 깊습니다. 재귀가 끝나지 않거나, 영역의 크기만큼 깊어져 sys.setrecursionlimit의 한도를 넘은 것입니다.
cause-division-by-zero = 0으로 나눴습니다.
cause-overflow = 수가 자료형의 범위를 넘었습니다.
cause-missing-return = 값을 돌려줘야 하는 함수가 return 없이 끝납니다. 값을 반환하거나 함수를 void로 바꾸세요.
cause-missing-key = 딕셔너리에 없는 키를 찾았습니다.
cause-nothing-left = 비어 있는 큐나 리스트, 또는 다 읽은 입력에서 값을 꺼내려 했습니다.
cause-not-a-number = 수가 아니거나 자릿수가 너무 많은 문자열을 수로 바꾸려 했습니다.
cause-wrong-count = 변수의 개수와 값의 개수가 다릅니다.
cause-unknown-name = 그 자리에서는 값이 없는 이름을 사용했습니다.
cause-wrong-type = 연산에 맞지 않는 자료형의 값을 사용했습니다.

## Time

runtime-passes = { $title }에서는 모든 테스트를 통과하니 { $title }로 제출하세요. 그렇게 채점하려면 --lang { $name } 옵션을 붙이세요.
runtime-fails = { $title }에서도 통과하지 못합니다.
hot-lines = 측정하는 동안 시간을 쓴 곳: { $shares }.
hot-line = { $line }번째 줄 { $percent }%
deep-recursion = 대부분의 시간을 깊은 재귀 안에서 보냅니다({ $place }). 끝나지 않은 호출마다 메모리와 시간이 듭니다. 스택을 직접 관리하는 반복문으로 바꾸면 이 비용이 없어집니다.
timing = { $size }에서 { $time }
growth =
    이 모양의 입력에서 걸린 시간: { $timings }.
    시간이 칸 수의 { $power }제곱에 비례해 늘어납니다. { $size }에서 예상되는 시간: { $time }.
growth-too-steep = 의도된 풀이는 { $power }제곱이므로 언어나 출력 방법을 바꾸는 것으로는 부족합니다. 한 번만 해도 될 일을 칸마다 다시 하는 곳을 찾아보세요.
growth-as-intended = 늘어나는 속도는 의도된 풀이보다 가파르지 않습니다. 한 단계가 느리거나 같은 일을 몇 번씩 되풀이하는 것입니다. 시간 제한의 { $times }배가 필요합니다.
about-seconds = 약 { $seconds }초
about-minutes = 약 { $count }분
about-hours = 약 { $count }시간
about-days = 약 { $count }일
over-a-year = 1년 이상
endless = { $size } 입력에서도 { $time } 안에 끝나지 않습니다. 끝나지 않는 반복문을 찾아보세요.

## Mends and patterns

mend = { $place }을 조금 고치면 테스트 { $count }개를 모두 통과합니다.
mend-too-slow = { $place }을 조금 고치면 테스트 { $count }개에서 답이 맞지만, 그다음 테스트에서 시간 초과가 납니다.
mend-diff = 먼저 스스로 찾아보세요. 고친 내용: { $path }
no-mend = 작은 수정 { $count }가지를 해 봤지만 고쳐지지 않았습니다. 실수가 여러 개이거나 더 크게 고쳐야 할 수 있습니다.
no-mend-in-time = 작은 수정 { $listed }가지 가운데 { $tried }가지를 해 보고 시간이 다 되어 멈췄습니다. 그중에는 고쳐지는 것이 없었습니다. 더 오래 찾으려면 --search-time 옵션에 시간(초)을 지정하세요.
no-mend-unsafe = 고쳐 보지 않았습니다. { $line }번째 줄의 "{ $word }" 때문에, 고친 코드가 파일을 쓰거나 프로세스를 실행하거나 네트워크를 쓸 수도 있습니다.
no-mend-unreadable = 이 코드는 고친 사본들을 한꺼번에 빌드하거나 실행할 수 없어서 고쳐 보지 못했습니다.
no-mend-too-long = 코드가 너무 길어서 고쳐 보지 않았습니다.
pattern = 작은 입력 { $count }개에서 { $what }.
too-high = 틀린 답은 언제나 정답보다 컸습니다
too-low = 틀린 답은 언제나 정답보다 작았습니다
too-high-by = 틀린 답은 언제나 정답보다 { $count }만큼 컸습니다
too-low-by = 틀린 답은 언제나 정답보다 { $count }만큼 작았습니다
only-not-square = N ≠ M일 때만 실패했습니다
only-tall = N > M일 때만 실패했습니다
only-wide = N < M일 때만 실패했습니다
row-too-long = 틀린 답의 가장 긴 행은 언제나 { $count }글자 길었습니다
row-too-short = 틀린 답의 가장 긴 행은 언제나 { $count }글자 짧았습니다
too-many-lines = 틀린 답은 언제나 { $count }줄 많았습니다
too-few-lines = 틀린 답은 언제나 { $count }줄 적었습니다
changes-when-mirrored = 위 입력에서는 실패하지만 그것을 뒤집은 입력에서는 통과합니다. 서로 반대인 방향이나 가장자리를 다르게 처리하고 있습니다.

## A group

column-file = 파일
column-language = 언어
column-verdict = 결과
column-time = 최대 시간
column-memory = 메모리
column-length = 코드 길이
column-cause = 실수 또는 줄
has-warning = 경고 있음
not-judged = 채점 불가
tally = { $count }개 중 { $accepted }개가 맞았습니다.
passed-over = 소스가 아닌 파일 { $count }개는 건너뛰었습니다.
