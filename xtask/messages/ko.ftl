## Progress bars

stage-building = 빌드 중
stage-testing = 채점 중
stage-naming = 실수 확인 중
stage-shrinking = 반례 줄이는 중
stage-sanitizing = 새니타이저 검사 중
stage-timing = 시간 재는 중
stage-repairing = 고쳐 보는 중
stage-generating = 입력 만드는 중
stage-drawing = 조건에 맞는 입력 만드는 중

## The verdict and the counterexample

verdict-accepted = 맞았습니다!!
verdict-wrong-answer = 틀렸습니다
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-runtime-error = 런타임 에러
verdict-compile-error = 컴파일 에러
accepted = { verdict-accepted } (테스트 { $count }개)
passed-small = 테스트 { $count }개에서는 틀린 곳이 없습니다. 다만 문제의 제한까지 다 시험해 본 것은 아니어서, 최대 크기에서의 시간 초과와 오버플로는 확인하지 못했습니다.
size-reached = { $name } { $reached }까지(제한 { $limit })
size-without-limit = { $name } { $reached }까지(제한을 알 수 없음)
nothing-checked =
    채점 불가: 답을 확인할 수 있는 테스트가 하나도 없습니다.
    예제 입력을 sample.in에, 예제 출력을 sample.out에 저장하고 --input sample.in 옵션을 붙이세요. 또는 --correct 옵션으로 정답 코드를 지정하세요. 브루트 포스도 됩니다.
passed-fixed = 테스트 { $count }개에서는 틀린 곳이 없지만, 답은 정해진 입력에서만 확인했습니다. 다른 입력에서는 틀리거나 시간 초과, 오버플로가 날 수 있습니다.
usage =
    최대 시간: { $time } (제한 { $time_limit })
    최대 메모리: { $memory } (제한 { $memory_limit })
of-heap = 힙 { $memory }
outcome-small = 작은 입력만 통과
outcome-fixed = 고정 입력만 통과
outcome-none = 채점 불가
failed = { $verdict }: { $case }번째 테스트, { $origin }
origin-user = 직접 넣은 입력 { $place }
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
input-too-large = 입력: { $size }. 너무 커서 화면에는 생략합니다.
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
origin-file = 테스트 파일 { $name }
origin-single = 문제 폴더의 큰 입력
origin-drawn = 문제의 제한 조건으로 만든 입력
origin-made = 채점기가 만든 입력
origin-no-input = 입력 없음
end-bad-instruction = 잘못된 명령어
end-signal = 시그널 { $code }
end-exception = 예외 { $code }
end-out-of-time = 시간 초과
end-out-of-memory = 메모리 초과
end-too-much-output = 끝없이 출력해서 중단
smaller-case = 더 작은 반례가 있습니다.
made-by-the-judge = 이 입력은 채점기가 문제의 검증기를 보고 만든 것이라 지문의 조건에는 어긋날 수도 있습니다. 정답은 { $solution }의 출력입니다.
heading-checker = 채점 프로그램의 메시지:
starts-with = { $size }, 첫 줄은 "{ $line }"
heading-one-answer = 정답 예시:
bytes = { $count }바이트
more-lines = ... 외 { $count }줄
and-more = { $list } 외 { $count }개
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
warning-other-layout = 공백과 줄바꿈의 배치가 정답과 다릅니다. 여기서는 통과로 보지만 BOJ는 더 엄격할 수 있습니다.
warning-many-cases = 테스트 케이스가 아주 많은 입력({ $size })에서는 시간이나 메모리가 모자랐습니다. 실제 문제에서는 그보다 적을 수 있어서 결과에는 넣지 않았습니다.
warning-dropped = 문제 폴더의 정답 코드도 믿을 수 없는 입력 { $count }개에서는 실패했습니다. 이 입력은 결과에 넣지 않았습니다.
warning-unchecked = 입력 { $count }개는 답을 확인할 수 없어서 시간, 메모리, 런타임 에러만 확인했습니다.
warning-checker-failed = 채점기가 만든 입력에서 생긴 일입니다. { $message }
gap-no-generator = 이 문제 폴더에는 생성기 없이 저장된 테스트만 있습니다. 테스트가 약해서 고칠 곳은 찾지 않습니다.
gap-one-input = { $file } 생성기가 시드를 쓰지 않아 매번 같은 입력을 만듭니다. 테스트가 약합니다. 시드는 생성기의 첫 번째 인자로 주어집니다.
gap-no-solution = 이 문제에는 정답 코드가 없어서 생성한 입력으로는 시간, 메모리, 런타임 에러만 확인했습니다. 답까지 확인하려면 --correct 옵션으로 정답 코드를 지정하세요.
gap-no-compiler = 이 문제의 생성기나 정답 코드에 필요한 { $title } 도구가 없습니다. 설치하면 생성한 입력과 가장 큰 입력으로도 채점합니다. 설치할 것: { $install }
gap-unknown-call = 이 문제의 검증기가 채점기에 없는 기능을 써서, 제한 조건으로는 입력을 만들지 못했습니다: { $message }
gap-validator-failed = 문제 폴더의 { $file } 파일이 비정상 종료하거나 끝나지 않아서, 제한 조건으로는 입력을 만들지 못했습니다.
gap-solution-too-slow = 정답 코드({ $solution })가 시간이나 메모리를 초과한 입력에서는 답을 확인하지 못했습니다(예: { $size }).
gap-solution-failed = 검증기는 통과하지만 정답 코드({ $solution })가 오류를 낸 입력은 뺐습니다(예: { $size }): { $message }
gap-nothing-drawn = 최대 크기 입력은 만들지 못했습니다.

## Hints

hint-odd-space = { $line }번째 줄에 보통 공백처럼 보이는 특수 공백(NBSP 등)이 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 보통 공백으로 바꾸면 컴파일됩니다.
hint-left-behind = 같은 폴더의 { $file } 파일이 있어야 하는 코드입니다. BOJ는 파일 하나만 받으니 그 내용을 이 파일에 합치세요.
hint-varies = 같은 입력인데도 실행할 때마다 출력이 달라집니다. 초기화하지 않은 값, 배열 밖의 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요.
hint-sometimes-right = 같은 입력인데도 실행할 때마다 출력이 달라지고 맞을 때도 있어서, 다시 채점하면 통과할 수도 있습니다. 초기화하지 않은 값, 배열 밖의 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요.
hint-never-changes = 출력이 전혀 바뀌지 않습니다. 정답이 제각각인 입력 { $count }개에서 모두 같은 것을 출력했습니다.
hint-asleep = 계산하지 않고 기다리기만 했습니다. sleep이나 pause, 표준 입력이 아닌 곳에서 읽는 코드를 찾아보세요.
hint-floods = 출력이 { $megabytes } MB를 넘어 중단했습니다. 반복문 안의 출력을 찾아보세요.
hint-reads-file = { $file } 파일을 읽습니다. BOJ는 입력을 표준 입력으로 줍니다.
hint-void-main = { $line }번째 줄의 main이 void라서 종료 코드가 아무 값이나 됩니다. BOJ는 종료 코드가 0이어야 하니 "int main"으로 바꾸고 "return 0;"을 넣으세요.
hint-exit-status = 출력은 맞지만 종료 코드가 { $status }입니다. BOJ는 종료 코드가 0이어야 하니 main의 return이나 exit를 확인하세요.
hint-only-spacing = 공백만 다릅니다. 줄 앞의 공백, 단어 사이 공백의 개수, 빈 줄도 정답과 같아야 합니다.
hint-letter-case = 대소문자만 다릅니다.
hint-late-decimals = 소수점 아래 뒷자리만 다릅니다. 오차를 허용하는 문제라면 --tolerance 1e-6처럼 허용 오차를 지정하세요.
hint-line-order = 출력한 줄은 모두 맞지만 순서가 다릅니다.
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
cause-too-deep = 재귀가 너무 깊습니다. 재귀가 끝나지 않거나, 이 입력에서 스택이 가득 찰 만큼 깊어진 것입니다.
cause-recursion-limit = 재귀가 너무 깊습니다. 재귀가 끝나지 않거나, 이 입력에서 sys.setrecursionlimit의 한도를 넘은 것입니다.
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
endless = 작은 입력({ $size })에서도 { $time } 안에 끝나지 않습니다. 끝나지 않는 반복문을 찾아보세요.
no-samples = 이 코드에서는 측정기가 동작하지 않아 어디에서 시간을 쓰는지 알아내지 못했습니다.
estimate = 이런 모양의 입력에서 걸린 시간은 { $timings }입니다. 이 추세라면 이 컴퓨터에서 { $size }일 때 { $time } 걸립니다(제한 { $limit }).
close = 시간을 더 주면 이 테스트를 { $time } 만에 통과합니다(제한 { $limit }). 차이가 크지 않고, BOJ의 채점 서버는 이 컴퓨터보다 빠를 수 있습니다. 나머지 테스트도 해 보려면 --time-limit 옵션으로 시간을 늘리세요.
slow-loop = { $line }번째 줄이 약 { $law }번 실행됩니다. { $size }일 때 { $count }번입니다.
slow-exponential = { $line }번째 줄의 실행 횟수가 { $name } 값에 따라 지수적으로 늘어납니다.
slow-time = 이 컴퓨터에서는 { $size }일 때 { $time } 걸립니다.
slow-counts = 직접 센 횟수: { $counts }.
slow-inner = 이 줄은 { $inner }번째 줄의 반복문 안에 있습니다.
slow-nest = { $outer }번째 줄의 반복문이 돌 때마다 { $inner }번째 줄의 반복문이 처음부터 다시 돕니다.
slow-caller = { $outer }번째 줄의 반복문이 돌 때마다 { $call }번째 줄의 호출을 거쳐 여기에 옵니다.
repeats-call = { $size }일 때 { $line }번째 줄의 { $function } 함수가 { $visits }번 호출되는데, 서로 다른 인자는 { $states }가지뿐입니다. 인자가 같으면 결과도 같다면 한 번 구한 값을 저장해 두세요.
repeats-state = { $size }일 때 { $line }번째 줄의 탐색이 상태를 { $visits }번 꺼내는데, 서로 다른 상태는 { $states }가지뿐입니다. 큐에 넣을 때 방문 표시를 하세요.
allocates = 메모리의 { $percent }%를 { $line }번째 줄에서 할당했습니다.
costly-line = { $line }번째 줄("{ $word }")이 시간의 { $percent }%를 씁니다.
costly-search = 원소를 하나씩 훑는 반복문이 숨어 있습니다. 집합이나 맵을 쓰면 바로 찾습니다.
costly-shift = 그 뒤의 원소를 모두 옮기는 반복문이 숨어 있습니다. 덱은 양쪽 끝에서 바로 넣고 뺍니다.
costly-walk = 매번 모든 원소를 훑는 반복문이 숨어 있습니다. 한 번만 구해 두거나 바뀐 만큼만 갱신하세요.
costly-copy = 매번 복사본을 만드는 반복문이 숨어 있습니다. 복사하지 말고 원본의 인덱스를 쓰세요.
costly-fill = 매번 배열 전체를 채우는 반복문이 숨어 있습니다. 바뀐 칸만 되돌리세요.
costly-sort = 반복문이 돌 때마다 다시 정렬합니다. 한 번만 정렬하거나 우선순위 큐를 쓰세요.
costly-join = 매번 문자열 전체를 복사합니다. StringBuilder를 쓰세요.
costly-linked = LinkedList는 그 인덱스까지 하나씩 따라갑니다. ArrayList를 쓰세요.
costly-by-value = 호출할 때마다 컨테이너 전체를 복사합니다. &를 붙여 참조로 넘기세요.
costly-input = 느린 입력 방법입니다. Python에서는 sys.stdin.readline, Java에서는 BufferedReader를 쓰세요.
costly-output = 출력은 한 번 할 때마다 비용이 큽니다. 모아 두었다가 한 번에 출력하세요.
costly-flush = 매번 출력 버퍼를 비웁니다. 줄바꿈 문자만 출력하세요.
costly-streams = main의 첫 줄에 "ios::sync_with_stdio(false); cin.tie(nullptr);"를 넣으면 입출력이 훨씬 빨라집니다.

## Patches and patterns

pattern = 넣어 본 작은 입력 가운데 { $feature }만 실패했습니다. 그런 입력 { $with }개 중 { $failed }개에서 실패했고, 나머지 { $without }개는 모두 통과했습니다.
feature-equals = { $name } = { $value }일 때
feature-several-cases = 테스트 케이스가 둘 이상일 때
feature-differ = { $first } ≠ { $second }일 때
feature-negative = 음수가 있을 때
feature-zero = 0이 있을 때
patch-unfinished = 아래를 고치면 테스트 { $count }개를 통과합니다. 가장 큰 입력까지 다 넣어 보기 전에 시간이 끝나서, 거기서는 여전히 실패할 수도 있습니다.
patch-small = 가장 큰 입력은 넣어 보지 못해서 고친 코드의 시간 초과와 오버플로는 확인하지 못했습니다.
no-patch-too-many-edits = 가능성이 큰 곳부터 고쳐 보았지만 통과하지 못했습니다. 코드가 길어서 모든 곳을 고쳐 보지는 못했습니다.
column-problem = 문제
tally-weak = { $count }개 중 { $accepted }개가 통과했습니다. 그중 { $weak }개는 가장 큰 입력의 답을 확인하지 못했습니다.
skipped-untold = 경로에 문제 번호가 없는 소스 { $count }개는 건너뛰었습니다(예: { $example }).
skipped-judges = 다른 사이트의 문제로 보이는 소스 { $count }개는 건너뛰었습니다(예: { $example }).
skipped-ambiguous = 경로만으로는 어느 문제인지 확실하지 않아서({ $numbers }) 채점하지 않았습니다: { $path }
programs-differ =
    { $problem } 문제에서 두 코드의 출력이 다릅니다. 어느 쪽이 맞는지는 알 수 없습니다. 입력:
    { $input }
    { $one }의 출력:
    { $first }
    { $other }의 출력:
    { $second }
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
no-answer-checked = 확인한 답이 없음
skipped-files = 소스가 아닌 파일 { $count }개는 건너뛰었습니다.
skipped-tools = 라이브러리, 빌드 결과, git이 무시하는 항목 { $count }개는 건너뛰었습니다.
skipped-problems = 경로에 다른 문제 번호가 있는 소스 { $count }개는 건너뛰었습니다(예: { $example }). 채점하려면 그 파일을 직접 지정하세요.
skipped-correct = 정답 코드로 지정한 파일은 채점하지 않았습니다: { $path }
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
fix-mark = 표시하거나 표시 지우기
fix-bound = 범위 검사하기
fix-guard = 조건 검사 넣기
fix-reset = 매번 초기화하기
fix-offset = 값을 조금 더하거나 빼기
fix-combinations = 순열 대신 조합 쓰기
fix-start-index = 앞에서 고른 것 뒤에서만 고르기
fix-wider-integer = 더 큰 정수형 쓰기
fix-sort-numbers = 정렬의 비교 방법 바꾸기
fix-loop-name = 반복문의 변수 쓰기
fix-start-value = 초깃값 바꾸기
fix-search-range = 탐색 범위 넓히기
fix-sort = 먼저 정렬하기
fix-expression = 코드의 다른 곳에서 쓴 식으로 바꾸기
fix-quick-lookup = 집합에서 찾기
fix-deque = 리스트 대신 덱 쓰기
fix-array-list = LinkedList 대신 ArrayList 쓰기
fix-string-builder = 문자열 대신 StringBuilder 쓰기
fix-by-reference = 참조로 넘기기
fix-memo = 함수의 결과를 저장해 두기
fix-fast-input = 빠른 입력 쓰기
fix-buffered-output = 출력을 모아서 하기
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
shape-uniform = 무작위 값
shape-narrow = 몇 가지 값만 반복
shape-highest = 가장 큰 값
shape-lowest = 가장 작은 값
shape-equal = 같은 값
shape-ascending = 오름차순
shape-descending = 내림차순
shape-ends = 가장 작은 값과 가장 큰 값
shape-mostly-lowest = 거의 모두 가장 작은 값
shape-slope = 한 칸마다 1씩 작아지는 값
shape-mostly-middle = 거의 모두 같은 값
shape-mostly-highest = 거의 모두 가장 큰 값

## Errors

cannot-read = { $path } 파일을 읽을 수 없습니다
cannot-write = { $path } 파일에 쓸 수 없습니다
cannot-run = { $program } 프로그램을 실행할 수 없습니다: { $cause }
no-temporary-folder = 임시 폴더를 만들 수 없습니다
no-such-file = 파일이나 폴더가 없습니다: { $path }
no-sources = 채점할 소스를 찾지 못했습니다. 채점할 수 있는 확장자는 { $extensions }입니다
interrupted = 중단했습니다
program-not-found = { $program } 프로그램을 찾을 수 없습니다. 설치되어 있고 PATH에 들어 있는지 확인하세요
missing-script = 명령이 { $path } 파일을 찾지 못했습니다
broken-tool = { $title } 컴파일러가 아주 간단한 코드도 빌드하지 못해서 채점하지 않았습니다. 설치할 것: { $install }. 컴파일러의 메시지: { $message }
only-gcc = 이 컴파일러는 clang이라서, BOJ의 GCC와 달리 길이가 변수인 배열에 초깃값을 줄 수 없습니다. vector를 쓰거나 CXX 환경 변수로 GCC를 지정하세요. 컴파일러의 메시지: { $message }
unknown-language = { $path } 파일의 언어를 알 수 없습니다. 채점할 수 있는 확장자는 { $extensions }입니다. --lang 옵션으로 언어를 지정하거나 -- 뒤에 실행할 명령을 쓰세요
expected-problem = 첫 번째 인자({ $path })에는 문제 번호나 문제 폴더를 쓰세요
expected-source = { $problem } 뒤에 소스 파일을 쓰거나, -- 뒤에 실행할 명령을 쓰세요
expected-tolerance = 1e-6처럼 0 이상 1 미만의 수를 쓰세요
untold-path = 경로({ $path })에 백준 문제 번호가 없습니다. 번호를 먼저 쓰세요: { $command } 문제번호 소스
ambiguous-path = 경로({ $path })만으로는 어느 문제인지 확실하지 않습니다({ $numbers }). 번호를 먼저 쓰세요: { $command } 문제번호 소스
flag-needs-one-problem = --input과 --correct는 문제 하나에만 쓸 수 있는데 소스가 여러 문제에 걸쳐 있습니다
built-in-answers = { $problem } 문제는 정답이 내장되어 있어서 --correct와 --tolerance는 쓰지 않습니다
correct-is-judged = --correct에 채점할 코드({ $path })를 그대로 지정했습니다. 자기 자신과 비교하면 항상 같으니 브루트 포스 같은 다른 코드를 지정하세요
no-problems = { $numbers }번 문제를 채점하려면 문제 자료가 필요합니다. 이 명령으로 받으세요: { $command } --get-problems
no-such-problem = { $numbers }번 문제는 문제 자료({ $folder })에 없습니다
no-git = 문제 자료를 받는 데 필요한 git을 실행할 수 없습니다. https://git-scm.com 에서 설치하세요
problems-ready = 문제 { $count }개를 받았습니다: { $folder }
problems-not-ours = { $folder } 폴더는 --get-problems로 만든 것이 아니라서 그대로 두었습니다. git으로 직접 갱신하거나 GRIDJUDGE_PROBLEMS에 다른 폴더를 지정하세요
problems-changed = { $folder } 폴더에서 직접 고친 내용을 덮어쓰게 되어 갱신하지 않았습니다. 위에서 git이 알려 준 파일을 다른 곳으로 옮기거나 GRIDJUDGE_PROBLEMS에 새 폴더를 지정하세요
problems-not-cloned = git이 { $url } 저장소를 받지 못했습니다. 전에 받은 자료는 그대로 있습니다
problems-not-there = { $url } 저장소에는 testcase/boj 폴더가 없습니다. 전에 받은 자료는 그대로 있습니다
expected-seconds = 0보다 크고 3600 이하인 초를 쓰세요
expected-language = { $names } 가운데 하나를 쓰세요
case-not-legal = { $file }:{ $line }:1: 문제의 조건에 맞지 않는 입력입니다
input-refused = { $path } 파일은 문제의 조건에 맞지 않는 입력입니다: { $message }
folder-no-solution = 문제 폴더 { $folder }에 정답 코드가 없습니다. --correct 옵션으로 지정하거나 correct.py 같은 파일을 넣으세요
folder-no-cases = 문제 폴더 { $folder }에 입력이 없습니다. generator.py 같은 생성기나 sample.in 같은 입력 파일을 넣으세요
folder-no-checker = { $folder } 폴더의 문제는 스페셜 저지인데 checker.cpp 파일이 없습니다. 오차를 허용하는 문제라면 --tolerance 옵션을 쓰세요
folder-bad-checker = 문제 폴더의 { $path } 파일이 문제의 정답조차 받아 주지 않습니다({ $end }). { $message }
folder-interactive = { $folder } 폴더의 문제는 인터랙티브 문제라서 채점할 수 없습니다
folder-no-samples = 문제 폴더 { $folder }에 sample.in과 sample.out처럼 답이 있는 테스트가 없습니다
folder-needs-compiler = 답을 확인하는 데 필요한 { $path } 파일을 빌드할 수 없습니다. 설치할 것: { $install }
folder-unused-test = { $path } 파일은 테스트처럼 보이지만 짝이 되는 입력이나 정답이 없어서 쓰지 않습니다
folder-no-testlib = { $path } 파일에는 testlib.h가 필요합니다. { $folder } 폴더나 그 상위 폴더에 넣으세요
folder-unknown-language = 문제 폴더의 { $path } 파일은 실행할 수 없는 언어로 되어 있습니다
folder-unbuilt = 문제 폴더의 { $path } 파일이 빌드되지 않습니다: { $message }
folder-failed = 문제 폴더의 { $path } 파일을 실행하다 실패했습니다({ $end }). { $message }
folder-disagrees = 문제 폴더의 정답 코드({ $solution })가 { $path } 파일과 다른 답을 냅니다

## The help

help-about = 내 코드가 틀리는 작은 반례와 틀린 줄을 찾아 줍니다.
help-usage = [옵션] [PROBLEM] [SOURCE]... [-- <COMMAND>...]
help-after = 내 코드와 문제 폴더의 코드는 샌드박스 없이 내 권한으로 실행됩니다.
help-problem = 문제 번호나 문제 폴더. 소스나 저장소만 쓰면 경로에서 문제 번호를 찾습니다
help-sources = C, C++, Rust, Java, Kotlin, Python, JavaScript 소스 파일. 여러 개나 폴더도 됩니다
help-command = 소스 대신 바로 실행할 명령
help-quick = 틀린 줄은 찾지 않고 결과와 반례까지만 보여 줍니다
help-samples = 예제처럼 저장된 테스트만 실행합니다
help-correct = 정답 코드가 없는 문제에 쓸 정답 코드. 브루트 포스도 됩니다
help-tolerance = 수를 비교할 때 허용할 절대 또는 상대 오차
help-get-problems = git으로 문제 자료를 받거나 갱신합니다. 기본값은 testcase.ac의 저장소입니다
help-lang = 파일 이름으로 알 수 없을 때 쓸 언어. 예: pypy
help-input = 이 파일의 입력을 먼저 넣어 봅니다
help-json = 코드마다 결과를 JSON 한 줄로 씁니다
help-seed = 입력을 생성할 때 쓸 시드. 기본값은 1입니다
help-time-limit = 시간 제한(초). 문제의 제한과 언어별 추가 시간 대신 씁니다
help-memory-limit = 메모리 제한(MB). 문제의 제한과 언어별 추가 메모리 대신 씁니다
help-search-time = 고칠 곳을 찾는 최대 시간(초). 기본값은 언어에 따라 다릅니다
