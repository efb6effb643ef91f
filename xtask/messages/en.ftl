## Progress bars

stage-building = building
stage-recording = recording
paste-input = Paste the input, and then press { $keys } on a new line.
run-needs-one-source = --run takes one source, not several or a folder
run-right = The output is right on this input.
own-sample = To judge on the statement's sample alone, save it as sample.in and its answer as sample.out, and run: { $command } --input sample.in
card-next = To judge your program: { $command }
card-solution = The right solution: { $path }
card-no-largest = The judge cannot make a largest input from this problem's limits.
card-largest = The judge can make inputs of up to { $size }.
card-fields = The bounds of the largest input (the problem may have further rules):
card-limits = Limits:
earlier-passes = Your last counterexample now passes. Testing the rest.
run-unchecked = The program ended well. The right answer for this input is not known.
replay-title = the run, step by step
replay-page = To see the run step by step, open { $path }
no-replay-no-recorder = There is no replay. It needs a source in C, C++, Python, Java or JavaScript.
no-replay-too-large = There is no replay, as the input or the output is too large to follow. Try a smaller one with --run FILE --steps.
no-replay-not-built = There is no replay: the judge could not add its recording to this source.
no-replay-too-long = There is no replay, as the run takes too much time or memory.
no-replay-differs = There is no replay: the recorded run did not do what the plain run did.
steps-need-an-input = No input failed, so there is nothing to replay. To see the run on an input of your own, add --run FILE.
heading-steps = The run, by line:
steps-left-out = … { $count } rows are left out here. The page has them all.
steps-true = true
steps-false = false
steps-crash = crashes
heading-story = What your program did on this input:
story-printed = The first output that differs is { $word }, from line { $line }.
story-printed-part = The first output that differs is { $word }, from line { $line }. That text is in `{ $name }`.
story-printed-value = The first output that differs is { $word }, from line { $line }. It is the value of `{ $name }`.
story-printed-space = The first output that differs is a space or a line break, from line { $line }.
story-printed-in-gap = The first output that differs was printed in a part of the run that was not recorded.
story-stopped-early = The program ended after line { $line }, before it had printed all of the answer.
story-crashed = The program stopped at line { $line }.
story-read = That line used { $values }.
story-set = `{ $name }` was set to { $value } on line { $line }.
story-set-once = `{ $name }` was set to { $value } on line { $line }, and never changed.
story-changed = `{ $name }` last changed on line { $line }, and was then { $value }.
story-unset = `{ $name }` was declared on line { $line }, and never given a value.
story-passed = `{ $name }` was given { $value } by the call on line { $line }.
story-returned = `{ $name }` returned { $value } on line { $line }.
story-from-the-start = `{ $name }` had been { $value } from the start.
story-set-in-gap = `{ $name }` became { $value } in a part of the run that was not recorded.
story-test-held = Line { $line } ran because the test on line { $test } was true.
story-test-failed = Line { $line } ran because the test on line { $test } was false.
story-idle-line = Line { $lines } never ran.
story-idle-lines = Lines { $lines } never ran.
story-long-run = The run is long, so { $count } steps in its middle were not recorded.
page-play = Play
page-pause = Pause
page-back = Back
page-forward = Next
page-over = Over call
page-turn = Next turn
page-undo = Undo jump
page-symptom = To the failure
page-end = To the end
page-slider = Step
page-speed = Speed
page-speed-reading = Slow
page-speed-normal = Normal
page-speed-fast = Fast
page-speed-fastest = Fastest
page-keys = Keys: ← and → step, N steps over a call, T goes to the next turn of the loop, Space plays, W goes to the failure, and Backspace undoes a jump. With Shift, N, T and a click on a line go backwards.
page-legend = The values are those after the marked line has run. Click one to go to the step that wrote it, or a line to go to its next run. Dim lines never ran on this input.
page-ask = Why? Click a value to go to the line that wrote it.
page-story = How it came about
page-input-heading = Input
page-output-heading = Output so far
page-expected-heading = Expected
page-no-answer = (not known)
page-start = Before the first statement. Global variables have their first values.
page-gap = { $count } steps were not recorded here, as the run is long.
page-line = Line { $line }
page-resumed = Line { $line } goes on
page-called = { $name } starts
page-true = the test is true
page-false = the test is false
page-returns = returns { $value }
page-prints = prints { $value }
page-because = reached from line { $line }
page-wrote = Wrote
page-read = Read
page-beyond = { $name } (out of range: the length is { $count })
page-unknown = The record does not tell which step wrote that.
page-written-on = Written on line { $line }
page-idle = This line never ran on this input
page-globals = Globals
page-length = length { $count }
page-empty = empty
page-queue = front first
page-stack = top last
page-heap = in the order they come out
page-same-as = is the same object as { $name }
page-shared-rows = · some rows are one and the same list
page-opaque = This value cannot be shown
page-opaque-mark = (not shown)
stage-testing = testing
stage-naming = naming
stage-shrinking = shrinking
stage-sanitizing = sanitizing
stage-timing = timing
stage-repairing = trying edits
stage-generating = generating
stage-drawing = drawing inputs

## The verdict and the counterexample

verdict-accepted = Accepted
verdict-wrong-answer = Wrong answer
verdict-time-limit = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-runtime-error = Runtime error
verdict-compile-error = Compile error
accepted =
    { verdict-accepted }: { $count } { $count ->
        [one] case
       *[other] cases
    }
passed-small = No failure on { $count } cases. They are not known to reach the problem's limits, where speed and overflow are untested.
size-reached = { $name } up to { $reached } of { $limit }
size-without-limit = { $name } up to { $reached }, of no stated limit
nothing-checked =
    No verdict: no answer could be checked.
    Save a sample as sample.in, with its answer in sample.out, and add --input sample.in. Or give a right solution, which may be a brute force, with --correct FILE.
passed-fixed =
    No failure on { $count } { $count ->
        [one] case
       *[other] cases
    }, but only fixed answers were checked. That is a weak test: other inputs may go wrong, be too slow or overflow.
usage =
    Worst time: { $time } of { $time_limit }
    Worst memory: { $memory } of { $memory_limit }
of-heap = { $memory } for the heap
of-memory = { $memory }
outcome-small = Passed small cases
outcome-fixed = Passed fixed cases
outcome-none = No verdict
failed = { $verdict } on case { $case }, { $origin }
origin-user = your case at { $place }
origin-fixture = the fixture { $name }
origin-aimed = a corner case
origin-small = a small generated case
origin-recipe = a generated case ({ $recipe })
end-status = exit status { $status }
end-bad-address = segmentation fault
end-stack-overflow = stack overflow
end-arithmetic = arithmetic error
end-abort = aborted
shrunk = Shrunk from { $from } to { $to }
shrinking-cut-short = Shrinking used up its budget, so a smaller input may fail too
heading-input = Input:
heading-expected = Expected:
heading-actual = Actual:
heading-stderr = Standard error:
heading-why = Why:
input-too-large = Input: { $size }, too large to show.
first-difference = first difference, at line { $line }, column { $column }
saved =
    Saved as { $path }
    Repeat with: { $command }
label-mistake = Mistake: { $id }
label-warning = Warning: { $text }
label-hint = Hint: { $text }
place = { $file }, { $lines }
closing = Verdict: { $verdict }
look-at = Look at { $place }
origin-file = the test { $name }
origin-single = one of the problem's large cases
origin-drawn = an input made from the problem's limits
origin-made = an input that the judge has made
origin-no-input = which has no input
end-bad-instruction = illegal instruction
end-signal = signal { $code }
end-exception = exception { $code }
end-out-of-time = out of time
end-out-of-memory = out of memory
end-too-much-output = stopped for writing without end
smaller-case = A smaller case fails too.
made-by-the-judge = The judge made this input from the problem's validator, which may allow more than the statement does. The right answer is that of { $solution }.
heading-checker = The problem's checker says:
starts-with = { $size }, starting with "{ $line }"
heading-one-answer = One right answer:
bytes = { $count } bytes
more-lines = ... and { $count } more { $count ->
        [one] line
       *[other] lines
    }
and-more = { $list } and { $count } more
label-slow-method = Slow method: { $id }
on-line = line { $line }
before-line = before line { $line }
after-line = after line { $line }

## Warnings

warning-near-time-limit = it came near the time limit ({ $percent }%), so it may fail on BOJ.
warning-near-memory-limit = it came near the memory limit ({ $percent }%), so it may fail on BOJ.
warning-class-not-main = BOJ runs only a class called Main, and yours is { $name }. Rename it before you submit.
warning-package = BOJ runs Main in no package. Remove the line "package { $name };" before you submit.
warning-too-new = it does not compile as Java 11, which BOJ uses: { $message }
warning-main-not-static = BOJ's Java 11 runs only "public static void main(String[] args)". Declare it so before you submit.
warning-other-compiler = this compiler is clang, and BOJ's is GCC. If the error is about something that only GCC has, BOJ may take the source.
warning-other-layout = it has a line break where the answer has a space, or the other way round, or its spaces differ where the problem's own files disagree. That passes here, but BOJ may be stricter.
warning-many-cases = it ran out of time or memory on an input with very many cases ({ $size }). That does not count, as the statement may promise fewer.
warning-dropped = some inputs do not count ({ $count }), as the problem's own solution is not sound on them.
warning-unchecked = some inputs ({ $count }) tested only time, memory and crashes, as no answer to them could be checked.
warning-checker-failed = on an input that the judge made, { $message }
gap-no-generator = this problem has fixed inputs and no generator. That is a weak test, and no patch is looked for.
gap-one-input = { $file } ignores its seed, and prints the same input each time. That is a weak test. A generator gets its seed as its first argument.
gap-no-solution = this problem has no right solution, so generated inputs tested only time, memory and crashes. To check their answers too, give one with --correct FILE.
gap-no-compiler = some of this problem's programs are in { $title }, which is not installed. With it, the judge could test generated and largest inputs too. Install { $install }.
gap-old-compiler = no inputs were made from the problem's limits, as your g++ { $version } is too old. Install { $install }.
gap-unknown-call = no inputs were made from the problem's limits, as its { $file } needs a part of testlib that the judge lacks.
gap-validator-failed = no inputs were made from the problem's limits, as its { $file } crashes or does not end.
gap-solution-too-slow = the answers to some inputs are untested, as { $solution } runs out of time or memory on them (the first: { $size }).
gap-solution-failed = some inputs that the validator allows were left out, as { $solution } fails on them (the first: { $size }): { $message }
gap-nothing-drawn = the judge found no largest input that this problem's validator accepts.

## Hints

hint-odd-space = Line { $line } has a no-break space, or another that only looks plain, as text copied from a web page often does. With plain spaces the source compiles.
hint-left-behind = It needs { $file }, which stands beside it. BOJ gets one file only, so put that code into this one.
hint-varies = The output varies from run to run on this one input. Look for a value that is read before it is set, an index past an array, or a use of time or chance.
hint-sometimes-right = The output varies from run to run on this one input, and is sometimes right, so a repeat may pass. Look for a value that is read before it is set, an index past an array, or a use of time or chance.
hint-never-changes = The output never changes: it was the same on all { $count } inputs tried, though their answers differ.
hint-asleep = It was waiting, not computing: look for a sleep, a pause, or a read from somewhere other than standard input.
hint-floods = It prints without end, or at least more than { $megabytes } MB, and was stopped. Look for a print inside a loop.
hint-reads-file = It reads { $file }. BOJ gives the input on standard input.
hint-void-main = main returns void on line { $line }, so the exit status is left to chance, and BOJ wants 0. Write "int main" and "return 0;".
hint-exit-status = The output is right, but the program ends with the status { $status }. BOJ wants 0: look at "return" in main, or at "exit".
hint-only-spacing = Only the whitespace differs. Spaces before and between words count, and so do empty lines.
hint-letter-case = Only the letter case differs.
hint-late-decimals = Only late decimals differ. If the problem allows an error, add --tolerance 1e-6, or what it allows.
hint-line-order = The right lines are there, in another order.
hint-prints-nothing = It printed nothing on any input tried. Is the print reached, and is the output flushed?
hint-spaces = The digits are right, but there are spaces between or before them. Print each row with none.
hint-line-ends = The digits are right, but the line ends are not. Print the lines as they stand under "Expected".
hint-extra-text = The right answer is there, with other text before or after it. Remove the debug prints, or send them to standard error.
hint-many-rows = Of the { $count } inputs tried, it failed on most from { $side } rows upward, and on none with fewer. Is an array, or a type, too small for the problem's limits?
hint-many-columns = Of the { $count } inputs tried, it failed on most from { $side } columns upward, and on none with fewer. Is an array, or a type, too small for the problem's limits?
hint-small-stack = This system gives the program less stack than BOJ does, so a recursion that ends may pass there.

## Crashes

crash = It crashes in { $place }.
crash-somewhere = It crashes.
undefined = Undefined behaviour in { $place }.
undefined-why = Such a program may do anything, and may act otherwise on BOJ than here.
no-sanitizers = This compiler's sanitizers are missing or did not work, so undefined behaviour was not looked for.
compiler-warning = The compiler warns about { $place }: { $text }
cause-out-of-bounds = An index is outside its array, list or string.
cause-bad-pointer = It uses memory that is not its own, through a bad pointer or an index far outside an array.
cause-no-value = It uses a value that is not there: null, None or undefined.
cause-too-deep = The recursion goes too deep. Either it never ends, or this input makes it deep enough to fill the stack.
cause-recursion-limit = The recursion goes too deep. Either it never ends, or this input takes it past the limit of sys.setrecursionlimit.
cause-division-by-zero = It divides by zero.
cause-overflow = A number is too large for its type.
cause-missing-return = This function ends without a return, though it must give a value. Return one, or make the function void.
cause-missing-key = It looks up a key that the dictionary does not have.
cause-nothing-left = It takes from a queue, a list or an input that has nothing left.
cause-not-a-number = It reads a number from text that is none, or that has too many digits.
cause-wrong-count = The numbers of names and of values differ.
cause-unknown-name = It uses a name that has no value there.
cause-wrong-type = A value is not of the type that this operation needs.

## Time

runtime-passes = Under { $title } it passes every case as it is. To judge it that way, add --lang { $name }.
runtime-passes-one = Under { $title } it passes this case, but the waste stays. To judge it that way, add --lang { $name }.
runtime-fails = Under { $title } it does not pass either.
hot-lines = Where the time went while it was sampled: { $shares }.
hot-line = { $percent }% at line { $line }
deep-recursion = It spends most of its time deep in a recursion, in { $place }. Every call that is still open holds memory and costs time. A loop with a stack of your own has neither cost.
timing = { $time } at { $size }
about-seconds = about { $seconds } s
about-minutes = about { $count } minutes
about-hours = about { $count } hours
about-days = about { $count } days
over-a-year = over a year
endless = It is still running after { $time } even on a small input ({ $size }). Look for a loop that never ends.
no-samples = The sampler did not work on this program, so it is not known where the time goes.
estimate = On this shape it takes { $timings }. At that rate, { $size } would take { $time } on this machine, where the limit is { $limit }.
close = With more time it passes this case in { $time }, where the limit is { $limit }. That is close, and BOJ's machine may be quicker than this one. To test the rest, allow more time with --time-limit.
slow-loop = Line { $line } runs about { $law } times: { $count } at { $size }.
slow-exponential = How often line { $line } runs grows exponentially with { $name }.
slow-time = On this machine, { $size } would take { $time }.
slow-counts = Counted: { $counts }.
slow-inner = It is in the loop on line { $inner }.
slow-nest = The loop on line { $inner } starts anew at each turn of the loop on line { $outer }.
slow-caller = Each turn of the loop on line { $outer } gets there through its call on line { $call }.
repeats-call = At { $size }, { $function } on line { $line } is called { $visits } times, with only { $states } different arguments. If the same arguments give the same result, keep it in a table.
repeats-state = At { $size }, the search on line { $line } takes { $visits } states, of which only { $states } differ. Mark a state as it is queued.
allocates = { $percent }% of the memory was taken at line { $line }.
costly-line = Line { $line } takes { $percent }% of the time, and has "{ $word }".
costly-search = That hides a loop: it looks at the items one by one. A set or a map finds one at once.
costly-shift = That hides a loop: it moves all the items behind that place. A deque adds and takes at both ends at once.
costly-walk = That hides a loop: it goes through all the items each time. Keep the result up to date instead, or work it out once.
costly-copy = That hides a loop: it makes a copy each time. Use indices into the original.
costly-fill = That hides a loop: it fills a whole array each time. Reset only what has changed.
costly-sort = That sorts again at each turn of a loop. Sort once, or use a priority queue.
costly-join = That copies the whole string each time. Use a StringBuilder.
costly-linked = That hides a loop: a LinkedList walks to the index. Use an ArrayList.
costly-by-value = That copies the whole container at each call. Pass it by reference, with &.
costly-input = That is a slow way to read. Use sys.stdin.readline in Python, or a BufferedReader in Java.
costly-output = Each print costs much. Collect the output, and print it once.
costly-flush = That flushes the output each time. Print a plain line end instead.
costly-streams = Start main with "ios::sync_with_stdio(false); cin.tie(nullptr);", which makes the streams much quicker.

## Patches and patterns

pattern = Among the small inputs tried, it failed only { $feature }: on { $failed } of { $with } such inputs, and on none of the other { $without }.
feature-equals = at { $name } = { $value }
feature-several-cases = from the second case on
feature-differ = when { $first } ≠ { $second }
feature-negative = with a negative value
feature-zero = with a 0
patch-unfinished = With this changed, it passes { $count } cases. The time ran out before all had run, so it may still fail one:
patch-small = The largest inputs did not run, so its speed and overflow are untested.
patch-slower = It also does far more work: on one large input it takes { $patched }, and yours takes { $own }. There may be a better change.
no-patch-too-many-edits = The likeliest edits gave no patch. The source has too many places for all of them to be tried.
patch = With this changed, it passes all { $count } cases:
patch-too-slow = With this changed, its answers are right on { $count } cases, but it is then too slow on the next:
patch-fails-later = With this changed, it passes { $count } cases, but it still fails the next, a larger one:
patch-diff = Try it yourself first. The patch is in { $path }
no-patch-not-found = No small patch was found.
no-patch-out-of-time = No small patch was found before the search ran out of time. To search for longer, use --search-time SECONDS.
no-patch-unsafe = No patch was looked for: "{ $word }" on line { $line } is not known to be harmless, and an edited copy must not write files, start processes or use the network.
column-problem = Problem
tally-weak = { $accepted } of { $count } passed, { $weak } of them without the largest inputs.
skipped-untold = Passed over as their paths name no problem: { $count }, such as { $example }.
skipped-judges = Passed over as their paths name another judge: { $count }, such as { $example }.
skipped-ambiguous = Not judged, as its path leaves its problem in doubt ({ $numbers }): { $path }
programs-differ =
    On { $problem }, two programs differ, and it is not known which is right. Input:
    { $input }
    { $one } prints:
    { $first }
    { $other } prints:
    { $second }
no-patch-unscreenable = The search for a patch does not work on this source: in the search's own build, it does not compile or it behaves otherwise.
no-patch-too-long = No patch was looked for, as the source is too long.

## A group

column-file = File
column-language = Language
column-verdict = Verdict
column-time = Worst time
column-memory = Memory
column-cause = Cause
not-judged = Not judged
tally = { $accepted } of { $count } accepted.
judging = [{ $number }/{ $total }] { $path }
fails-on = fails on { $origin }
no-answer-checked = no answer was checked
skipped-files = Files that are no source: { $count }.
skipped-tools = Passed over as libraries, builds or what git ignores: { $count }.
skipped-problems = Passed over as their paths name another problem: { $count }, such as { $example }. To judge one, name it on the command line.
skipped-correct = Not judged, as it gives the answers: { $path }
reports-saved = Each program's whole report is in { $folder }

## What each mutation operator has changed

fix-standard-input = read standard input, not a file
fix-synced-streams = keep C's and C++'s streams in step
fix-debug-prints = remove prints
fix-reading = read the input in another way
fix-recursion-limit = raise the recursion limit
fix-larger-array = a larger size
fix-modulus = take the remainder
fix-copy = make a real copy
fix-set = a set, which holds each value once
fix-mark-on-push = mark it as it is queued
fix-reused-name = do not reuse the outer loop's variables
fix-pop = take from the queue
fix-global = declare the variable as an outer one
fix-flush = flush the output
fix-floor = round the quotient down
fix-equals = compare values, not objects
fix-operator = another operator
fix-word = another keyword or function
fix-number-or-text = convert between a number and text
fix-constant = another constant
fix-name = another variable
fix-negation = the opposite test
fix-operand = remove a part of the expression
fix-brackets = add brackets
fix-branch = join or part two branches
fix-direction = run the loop the other way
fix-loop-order = nest the loops in another order
fix-first-entry = set the table's first entry
fix-repeat = add a statement like one that it has
fix-swap = swap two values
fix-call = call the function in another way
fix-same-everywhere = the same change at several places
fix-delete = remove a statement
fix-move = move a statement
move-after = move line { $line } to just after line { $other }
move-before = move line { $line } to just before line { $other }
fix-jump = add a continue, a break or a return
fix-step = count up or down
fix-result = keep a result
fix-line-end = end the line
fix-element = note the value in the collection
fix-mark = set or clear a mark
fix-bound = test a bound
fix-guard = add a test
fix-wider-integer = a wider integer type
fix-sort-numbers = give the sort another comparison
fix-loop-name = use the loop's own variables
fix-start-value = another start value or limit
fix-sort = sort first
fix-expression = another expression from this program
fix-quick-lookup = look it up in a set
fix-deque = a deque for the list
fix-array-list = an ArrayList for the LinkedList
fix-string-builder = a StringBuilder for the string
fix-by-reference = pass by reference
fix-memo = keep each result of the function
fix-fast-input = quicker input
fix-buffered-output = buffer the output
fix-reset = start afresh in each round
fix-offset = add or subtract a little
fix-combinations = try each choice in one order
fix-start-index = choose only after the last choice
fix-sparse-table = a small table in place of the array

## Shapes of generated cases

shape-rand = random
shape-random = random
shape-open = no walls
shape-wall = all walls
shape-checkerboard = checkerboard
shape-maze = maze
shape-spiral = spiral
shape-serpentine = winding path
shape-snake = winding path
shape-quarters = four large regions
shape-tree = branching paths
shape-comb = comb
shape-edge = viruses on the edge
shape-rooms = rooms
shape-huddle = open, viruses in a corner
shape-uniform = random values
shape-narrow = few different values
shape-highest = the highest values
shape-lowest = the lowest values
shape-equal = equal values
shape-ascending = ascending values
shape-descending = descending values
shape-ends = the lowest and the highest values
shape-mostly-lowest = nearly all the lowest value
shape-slope = values that fall step by step
shape-mostly-middle = nearly all one value
shape-mostly-highest = nearly all the highest value

## Errors

cannot-read = cannot read { $path }
cannot-write = cannot write { $path }
cannot-run = cannot run { $program }: { $cause }
no-temporary-folder = cannot make a temporary folder
no-such-file = there is no file or folder { $path }
no-sources = found no source to judge; a source ends in { $extensions }
interrupted = interrupted
program-not-found = cannot find the program { $program }: is it installed, and on the PATH?
missing-script = the command cannot find { $path }
broken-tool = the tools for { $title } cannot build even a trivial program, so yours was not judged. Install { $install }. They said: { $message }
old-compiler = { $path } does not build, and your g++ { $version } is far older than BOJ's, so nothing was judged. Install { $install }. It said: { $message }
only-gcc = this compiler is clang, which differs from BOJ's GCC: it cannot give a first value to an array of variable length. Use a vector, or name GCC in CXX. It said: { $message }
unknown-language = cannot tell the language of { $path }: a source ends in { $extensions }. Name it with --lang, or give a command after --
expected-problem = { $path } is neither a problem's number nor its folder
expected-source = name a SOURCE after { $problem }, or give a command after --
expected-tolerance = expected a number from 0 to below 1, such as 1e-6
untold-path = the path { $path } names no BOJ problem. Give its number first: { $command } NUMBER SOURCE
ambiguous-path = the path { $path } leaves its problem in doubt ({ $numbers }). Give its number first: { $command } NUMBER SOURCE
flag-needs-one-problem = --input and --correct are for one problem, and these sources are for several
built-in-answers = { $problem } is built in, with exact answers, so --correct and --tolerance are not used
correct-is-judged = --correct names { $path } itself, and a program always agrees with itself. Give another solution there, such as a brute force
no-problems = you have no copy of the problems' folders, which { $numbers } needs. Get one with: { $command } --get-problems
no-such-problem = there is no folder for { $numbers } in { $folder }
no-git = cannot run git, which gets the problems. Install it from https://git-scm.com
problems-ready = { $count } problems are in { $folder }
problems-not-ours = { $folder } was not made by --get-problems, so it is left as it is. Update it with git, or name another folder in GRIDJUDGE_PROBLEMS
problems-changed = git would have had to overwrite something of yours in { $folder }, so nothing was updated. Move what it names elsewhere, or name a new folder in GRIDJUDGE_PROBLEMS
problems-not-cloned = git could not download { $url }. An earlier copy is left as it was
problems-not-there = { $url } has no folder testcase/boj. An earlier copy is left as it was
expected-seconds = expected seconds, above 0 and at most 3600
expected-language = expected one of { $names }
case-not-legal = { $file }:{ $line }:1: this case is not legal
input-refused = the problem's validator refuses { $path }: { $message }
refused-letters = a text has letters or a length that the problem does not allow
refused-no-number = a number should stand here
refused-layout = a value is missing, or the spaces are not as the problem has them
refused-long-line = the line should have ended sooner
refused-ends-early = the input ends too soon
refused-goes-on = the input should have ended by here. Is its answer pasted below it?
refused-range = a value is not a number from { $low } to { $high }
folder-no-solution = the problem's folder { $folder } has no right solution: give one with --correct FILE, or add one such as correct.py
folder-no-cases = the problem's folder { $folder } has no inputs: add a generator such as generator.py, or files such as sample.in
folder-no-checker = the problem in { $folder } has several right answers, but the folder has no checker.cpp. If they are numbers with an allowed error, add --tolerance
folder-bad-checker = the problem's { $path } is broken: it refuses the problem's own answer ({ $end }). { $message }
folder-interactive = the problem in { $folder } is interactive, and gridjudge cannot judge such a problem
folder-no-samples = the problem's folder { $folder } has no stored test with an answer, such as sample.in and sample.out
folder-needs-compiler = the problem's { $path } is needed to check an answer, and cannot be built. Install { $install }
folder-unused-test = { $path } looks like a test, but is not used: it has no input or answer to go with it
folder-no-testlib = { $path } needs testlib.h: put that file in { $folder }, or in a folder above it
folder-unknown-language = the problem's { $path } is in no language that gridjudge can run
folder-unbuilt = the problem's { $path } does not build: { $message }
folder-failed = the problem's { $path } has failed ({ $end }). { $message }
folder-disagrees = the problem's { $solution } does not give the answer in { $path }
