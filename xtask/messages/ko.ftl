## Progress bars

stage-building = 빌드 중
stage-testing = 채점 중
stage-naming = 실수 확인 중
stage-shrinking = 반례 줄이는 중
stage-sanitizing = 새니타이저 검사 중
stage-timing = 시간 재는 중
stage-repairing = 고쳐 보는 중
stage-generating = 입력 만드는 중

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
origin-recipe = 생성한 입력({ $recipe })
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
input-too-large = 입력: 너무 커서({ $size }) 화면에는 생략합니다.
first-difference = 처음으로 다른 곳: { $line }번째 줄 { $column }번째 글자
saved =
    반례 파일: { $path }
    다시 채점하려면: { $command }
label-mistake = 실수: { $id }
label-warning = 경고: { $text }
label-hint = 힌트: { $text }
place = { $file } { $lines }
closing = 결과: { $verdict }
look-at = 살펴볼 곳: { $place }
origin-file = { $name }의 입력
origin-generator = { $file }에 시드 { $seed }번을 주어 만든 입력
end-bad-instruction = 잘못된 명령어
end-signal = 시그널 { $code }
end-exception = 예외 { $code }
end-out-of-time = 시간 초과
end-out-of-memory = 메모리 초과
end-too-much-output = 끝없이 출력해서 중단
smaller-case = 더 작은 반례가 있습니다: { $origin }
heading-one-answer = 정답 예시:
bytes = { $count }바이트
more-lines = ... 외 { $count }줄
label-slow-method = 느린 풀이: { $id }
on-line = { $line }번째 줄
before-line = { $line }번째 줄 앞
after-line = { $line }번째 줄 뒤

## Warnings

warning-near-time-limit = 시간 제한의 { $percent }%를 썼습니다. 실제 채점에서는 시간 초과가 날 수 있습니다.
warning-near-memory-limit = 메모리 제한의 { $percent }%를 썼습니다. 실제 채점에서는 메모리 초과가 날 수 있습니다.
warning-class-not-main = BOJ는 Main 클래스만 실행하는데 이 코드의 클래스는 { $name }입니다. 제출하기 전에 이름을 바꾸세요.
warning-package = BOJ는 패키지가 없는 Main을 실행합니다. 제출하기 전에 "package { $name };" 줄을 지우세요.
warning-too-new = BOJ가 쓰는 Java 11에서는 컴파일되지 않습니다: { $message }
warning-main-not-static = BOJ의 Java 11은 "public static void main(String[] args)"만 실행합니다. 제출하기 전에 이렇게 고치세요.
warning-other-compiler = 이 컴파일러는 clang이고 BOJ는 GCC를 씁니다. GCC에만 있는 기능 때문에 난 오류라면 BOJ에서는 컴파일될 수 있습니다.
warning-weak-test = 이 문제 폴더에는 생성기 없이 고정 입력만 있습니다. 테스트가 약해서 고칠 곳은 찾지 않습니다.

## Hints

hint-odd-space = { $line }번째 줄에 보통 공백처럼 보이는 특수 공백(NBSP 등)이 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 보통 공백으로 바꾸면 컴파일됩니다.
hint-left-behind = 같은 폴더의 { $file } 파일이 있어야 하는 코드입니다. BOJ는 파일 하나만 받으니 그 내용을 이 파일에 합치세요.
hint-varies = 같은 입력인데도 실행할 때마다 출력이 달라집니다. 초기화하지 않은 값, 배열 밖의 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요.
hint-sometimes-right = 같은 입력인데도 실행할 때마다 출력이 달라지고 맞을 때도 있어서, 다시 채점하면 통과할 수도 있습니다. 초기화하지 않은 값, 배열 밖의 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요.
hint-never-changes = 출력이 전혀 바뀌지 않습니다. 정답이 제각각인 입력 { $count }개에서 모두 같은 것을 출력했습니다.
hint-asleep = 계산하지 않고 기다리기만 했습니다. sleep이나 pause, 표준 입력이 아닌 곳에서 읽는 코드를 찾아보세요.
hint-floods = 출력이 { $megabytes } MB를 넘어 중단했습니다. 반복문 안의 출력을 찾아보세요.
hint-reads-file = { $file } 파일을 읽습니다. BOJ는 입력을 표준 입력으로 줍니다.
hint-prints-nothing = 어떤 입력에서도 아무것도 출력하지 않았습니다. 출력문까지 실행되는지, 버퍼를 비우는지(flush) 확인하세요.
hint-spaces = 숫자는 맞지만 숫자 사이나 앞에 공백이 있습니다. 각 행을 공백 없이 출력하세요.
hint-line-ends = 숫자는 맞지만 줄바꿈이 다릅니다. 위의 "정답"과 똑같이 줄을 나누세요.
hint-extra-text = 정답은 들어 있지만 앞이나 뒤에 다른 내용이 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.
hint-many-rows = 입력 { $count }개를 넣어 보니 행이 { $side }개 이상이면 대부분 실패했고, 그보다 적으면 모두 통과했습니다. 배열이나 자료형이 문제의 제한보다 작지 않은가요?
hint-many-columns = 입력 { $count }개를 넣어 보니 열이 { $side }개 이상이면 대부분 실패했고, 그보다 적으면 모두 통과했습니다. 배열이나 자료형이 문제의 제한보다 작지 않은가요?
hint-small-stack = 이 운영체제에서는 스택이 BOJ보다 작습니다. 끝이 있는 재귀라면 BOJ에서는 통과할 수도 있습니다.

## Crashes

crash = { $place }에서 오류가 나서 멈춥니다.
crash-somewhere = 실행 중에 오류가 나서 멈춥니다.
undefined = { $place }에 정의되지 않은 동작(UB)이 있습니다.
undefined-why = 이런 코드는 어떻게 동작할지 알 수 없어서 실제 채점에서는 결과가 달라질 수 있습니다.
no-sanitizers = 이 컴파일러의 새니타이저가 없거나 동작하지 않아서 정의되지 않은 동작(UB)은 검사하지 못했습니다.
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

runtime-passes = { $title }에서는 지금 코드 그대로도 모든 테스트를 통과합니다. 그렇게 채점하려면 --lang { $name } 옵션을 붙이세요.
runtime-passes-one = { $title }에서는 이 테스트를 통과하지만 낭비는 그대로 남습니다. 그렇게 채점하려면 --lang { $name } 옵션을 붙이세요.
runtime-fails = { $title }에서도 통과하지 못합니다.
hot-lines = 시간을 많이 쓴 곳: { $shares }.
hot-line = { $line }번째 줄({ $percent }%)
deep-recursion = 대부분의 시간을 깊은 재귀 안에서 보냅니다({ $place }). 끝나지 않은 호출마다 메모리와 시간이 듭니다. 스택을 직접 관리하는 반복문으로 바꾸면 이 비용이 없어집니다.
timing = { $size }에서 { $time }
about-seconds = 약 { $seconds }초
about-minutes = 약 { $count }분
about-hours = 약 { $count }시간
about-days = 약 { $count }일
over-a-year = 1년 이상
endless = { $size } 입력에서도 { $time } 안에 끝나지 않습니다. 끝나지 않는 반복문을 찾아보세요.
no-samples = 이 코드에서는 측정기가 동작하지 않아 어디에서 시간을 쓰는지 알아내지 못했습니다.
estimate = 이런 모양의 입력에서 걸린 시간은 { $timings }입니다. 이 추세라면 { $size }에서는 { $time } 걸립니다.

## Patches and patterns

pattern = 작은 입력 { $count }개에서 { $what }.
pattern-too-high = 틀린 답은 언제나 정답보다 컸습니다
pattern-too-low = 틀린 답은 언제나 정답보다 작았습니다
pattern-too-high-by = 틀린 답은 언제나 정답보다 { $count }만큼 컸습니다
pattern-too-low-by = 틀린 답은 언제나 정답보다 { $count }만큼 작았습니다
pattern-only-not-square = N ≠ M일 때만 실패했습니다
patch = 아래를 고치면 테스트 { $count }개를 모두 통과합니다.
patch-too-slow = 아래를 고치면 테스트 { $count }개까지는 답이 맞지만, 그다음 테스트에서 시간 초과가 납니다.
patch-fails-later = 아래를 고치면 테스트 { $count }개까지는 통과하지만, 더 큰 그다음 테스트에서는 여전히 실패합니다.
patch-diff = 먼저 스스로 고쳐 보세요. 고친 내용: { $path }
no-patch-not-found = 조금만 고쳐서 통과하는 방법은 찾지 못했습니다.
no-patch-out-of-time = 정해진 시간 안에는 고칠 곳을 찾지 못했습니다. 더 오래 찾으려면 --search-time 옵션에 시간(초)을 지정하세요.
no-patch-unsafe = { $line }번째 줄의 "{ $word }" 부분이 안전한지 알 수 없어서 고쳐 보지 않았습니다. 고친 코드가 파일을 쓰거나 프로세스를 실행하거나 네트워크를 쓰면 안 되기 때문입니다.
no-patch-unscreenable = 이 코드는 고칠 곳을 찾는 데 쓰는 빌드에서 컴파일되지 않거나 다르게 동작해서 고쳐 보지 못했습니다.
no-patch-too-long = 코드가 너무 길어서 고쳐 보지 않았습니다.

## A group

column-file = 파일
column-language = 언어
column-verdict = 결과
column-time = 최대 시간
column-memory = 메모리
column-cause = 원인
not-judged = 채점 불가
tally = { $count }개 중 { $accepted }개가 맞았습니다.
fails-on = { $origin }에서 실패
skipped-files = 소스가 아닌 파일 { $count }개는 건너뛰었습니다.
skipped-tools = 라이브러리, 빌드 결과, git이 무시하는 항목 { $count }개는 건너뛰었습니다.
skipped-problems = 경로에 다른 문제 번호가 있는 소스 { $count }개는 건너뛰었습니다(예: { $example }). 채점하려면 그 파일을 직접 지정하세요.
reports-saved = 코드마다 자세한 결과를 저장했습니다: { $folder }

## What each mutation operator has changed

fix-standard-input = 파일 대신 표준 입력 읽기
fix-synced-streams = C와 C++ 입출력의 동기화 끄지 않기
fix-debug-prints = 답이 아닌 출력 지우기
fix-reading = 입력 읽는 방법 바꾸기
fix-recursion-limit = 재귀 한도 늘리기
fix-larger-array = 크기 늘리기
fix-modulus = 나머지 구하기
fix-copy = 공유하지 말고 따로 만들기
fix-set = 중복이 없는 집합 쓰기
fix-mark-on-push = 큐에 넣을 때 방문 표시하기
fix-reused-name = 바깥 반복문의 변수 덮어쓰지 않기
fix-pop = 큐에서 꺼내기
fix-global = 바깥 변수라고 선언하기
fix-flush = 출력 버퍼 비우기
fix-floor = 몫을 내림하기
fix-equals = 객체가 아니라 값을 비교하기
fix-operator = 연산자 바꾸기
fix-word = 키워드나 함수 바꾸기
fix-number-or-text = 수를 문자로, 또는 문자를 수로 바꾸기
fix-constant = 상수 바꾸기
fix-name = 변수 바꾸기
fix-negation = 조건 뒤집기
fix-operand = 식의 일부 지우기
fix-swap = 두 값의 자리 바꾸기
fix-call = 함수 호출 고치기
fix-same-everywhere = 여러 곳을 똑같이 고치기
fix-delete = 문장 지우기
fix-move = 문장 옮기기
fix-jump = continue, break, return 중 하나 넣기
fix-step = 1 더하기
fix-result = 계산한 값 버리지 않기
fix-line-end = 줄바꿈 출력하기
fix-element = 확인한 값을 기록해 두기
fix-mark = 칸에 표시하거나 표시 지우기
fix-bound = 범위 검사하기
fix-guard = 칸의 상태 검사하기
fix-reset = 매번 초기화하기
fix-offset = 값을 조금 더하거나 빼기
fix-combinations = 순열 대신 조합 쓰기
fix-start-index = 앞에서 고른 칸 뒤에서만 고르기
fix-sparse-table = 큰 배열 대신 작은 집합 쓰기

## Shapes of generated cases

shape-rand = 무작위
shape-random = 무작위
shape-open = 벽 없음
shape-wall = 모두 벽
shape-checkerboard = 체크무늬
shape-maze = 미로
shape-spiral = 소용돌이
shape-serpentine = 구불구불한 길
shape-snake = 구불구불한 길
shape-quarters = 큰 영역 네 개
shape-tree = 가지 치는 길
shape-comb = 빗 모양
shape-edge = 가장자리의 바이러스
shape-rooms = 여러 방
shape-huddle = 벽 없이 구석에 바이러스

## Errors

cannot-read = { $path } 파일을 읽을 수 없습니다
cannot-write = { $path } 파일에 쓸 수 없습니다
cannot-run = { $program } 프로그램을 실행할 수 없습니다: { $cause }
no-temporary-folder = 임시 폴더를 만들 수 없습니다
no-such-file = { $path } 파일이 없습니다
no-sources = 소스 파일을 찾지 못했습니다. 채점할 수 있는 확장자는 { $extensions }입니다
interrupted = 중단했습니다
program-not-found = { $program } 프로그램을 찾을 수 없습니다. 설치되어 있고 PATH에 들어 있는지 확인하세요
missing-script = 명령이 { $path } 파일을 찾지 못했습니다
broken-tool = { $title } 컴파일러가 아주 간단한 코드도 빌드하지 못해서 채점하지 않았습니다. 설치할 것: { $install }. 컴파일러의 메시지: { $message }
only-gcc = 이 컴파일러는 clang이라서, BOJ의 GCC와 달리 길이가 변수인 배열에 초깃값을 줄 수 없습니다. vector를 쓰거나 CXX 환경 변수로 GCC를 지정하세요. 컴파일러의 메시지: { $message }
unknown-language = { $path } 파일의 언어를 알 수 없습니다. 채점할 수 있는 확장자는 { $extensions }입니다. --lang 옵션으로 언어를 지정하거나 -- 뒤에 실행할 명령을 쓰세요
expected-problem = { $known } 가운데 하나나 문제 폴더를 쓰세요
expected-seconds = 0보다 크고 3600 이하인 초를 쓰세요
expected-language = { $names } 가운데 하나를 쓰세요
case-not-legal = { $file }:{ $line }:1: 문제의 조건에 맞지 않는 입력입니다
input-refused = { $path } 파일은 문제의 조건에 맞지 않는 입력입니다: { $message }
folder-no-solution = 문제 폴더 { $folder }에 정답 코드가 없습니다. correct.py처럼 이름이 "correct"로 시작하는 파일을 넣으세요
folder-no-cases = 문제 폴더 { $folder }에 입력이 없습니다. generator.py 같은 생성기나 sample.in 같은 입력 파일을 넣으세요
folder-no-checker = { $folder } 폴더의 문제는 스페셜 저지인데 checker.cpp 파일이 없습니다
folder-no-testlib = { $path } 파일에는 testlib.h가 필요합니다. { $folder } 폴더나 그 상위 폴더에 넣으세요
folder-unknown-language = 문제 폴더의 { $path } 파일은 실행할 수 없는 언어로 되어 있습니다
folder-unbuilt = 문제 폴더의 { $path } 파일이 빌드되지 않습니다: { $message }
folder-failed = 문제 폴더의 { $path } 파일을 실행하다 실패했습니다({ $end }). { $message }
folder-disagrees = 문제 폴더의 정답 코드({ $solution })가 { $path } 파일과 다른 답을 냅니다

## The help

help-about = 내 코드가 틀리는 작은 반례와 틀린 줄을 찾아 줍니다.
help-usage = [옵션] <PROBLEM> <SOURCE>... [-- <COMMAND>...]
help-after = 내 코드와 문제 폴더의 코드는 샌드박스 없이 내 권한으로 실행됩니다.
help-problem = 16946, 14502, 또는 정답 코드와 생성기가 든 문제 폴더
help-sources = C, C++, Rust, Java, Kotlin, Python, JavaScript 소스 파일. 여러 개나 폴더도 됩니다
help-command = 소스 대신 바로 실행할 명령
help-quick = 틀린 줄은 찾지 않고 결과와 반례까지만 보여 줍니다
help-lang = 파일 이름으로 알 수 없을 때 쓸 언어. 예: pypy
help-input = 이 파일의 입력을 먼저 넣어 봅니다
help-json = 코드마다 결과를 JSON 한 줄로 씁니다
help-seed = 입력을 생성할 때 쓸 시드. 기본값은 1입니다
help-time-limit = 시간 제한(초). 문제의 제한과 언어별 추가 시간 대신 씁니다
help-memory-limit = 메모리 제한(MB). 문제의 제한과 언어별 추가 메모리 대신 씁니다
help-search-time = 고칠 곳을 찾는 시간(초). 기본값은 언어에 따라 15~60초입니다
