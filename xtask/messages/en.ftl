## Progress bars

stage-building = building
stage-testing = testing
stage-naming = naming
stage-shrinking = shrinking
stage-sanitizing = sanitizing
stage-timing = timing
stage-repairing = trying edits
stage-generating = generating

## The verdict and the counterexample

verdict-accepted = Accepted
verdict-wrong-answer = Wrong answer
verdict-time-limit = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-runtime-error = Runtime error
verdict-compile-error = Compile error
accepted =
    { verdict-accepted }: { $count } cases
    Worst time: { $time } of { $time_limit }
    Worst memory: { $memory } of { $memory_limit }
failed = { $verdict } on case { $case }, { $origin }
origin-user = your case at { $file }:{ $line }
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
origin-file = from { $name }
origin-generator = from { $file } with the seed { $seed }
end-bad-instruction = illegal instruction
end-signal = signal { $code }
end-exception = exception { $code }
end-out-of-time = out of time
end-out-of-memory = out of memory
end-too-much-output = stopped for writing without end
smaller-case = A smaller case fails too, { $origin }
heading-one-answer = One right answer:
bytes = { $count } bytes
more-lines = ... and { $count } more { $count ->
        [one] line
       *[other] lines
    }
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
warning-weak-test = this problem has fixed inputs and no generator. That is a weak test, and no patch is looked for.

## Hints

hint-odd-space = Line { $line } has a no-break space, or another that only looks plain, as text copied from a web page often does. With plain spaces the source compiles.
hint-left-behind = It needs { $file }, which stands beside it. BOJ gets one file only, so put that code into this one.
hint-varies = The output varies from run to run on this one input. Look for a value that is read before it is set, an index past an array, or a use of time or chance.
hint-sometimes-right = The output varies from run to run on this one input, and is sometimes right, so a repeat may pass. Look for a value that is read before it is set, an index past an array, or a use of time or chance.
hint-never-changes = The output never changes: it was the same on all { $count } inputs tried, though their answers differ.
hint-asleep = It was waiting, not computing: look for a sleep, a pause, or a read from somewhere other than standard input.
hint-floods = It prints without end, or at least more than { $megabytes } MB, and was stopped. Look for a print inside a loop.
hint-reads-file = It reads { $file }. BOJ gives the input on standard input.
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
cause-too-deep = The recursion goes too deep. Either it never ends, or it is as deep as a region is large and fills the stack.
cause-recursion-limit = The recursion goes too deep. Either it never ends, or it is as deep as a region is large and passes the limit of sys.setrecursionlimit.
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
endless = It is still running after { $time } even on a { $size } input. Look for a loop that never ends.
no-samples = The sampler did not work on this program, so it is not known where the time goes.
estimate = On this shape it takes { $timings }. At that rate, { $size } would take { $time }.

## Patches and patterns

pattern = On { $count } small inputs, { $what }.
pattern-too-high = a wrong answer was always too high
pattern-too-low = a wrong answer was always too low
pattern-too-high-by = a wrong answer was always too high by { $count }
pattern-too-low-by = a wrong answer was always too low by { $count }
pattern-only-not-square = it failed only when N ≠ M
patch = With this changed, it passes all { $count } cases:
patch-too-slow = With this changed, its answers are right on { $count } cases, but it is then too slow on the next:
patch-fails-later = With this changed, it passes { $count } cases, but it still fails the next, a larger one:
patch-diff = Try it yourself first. The patch is in { $path }
no-patch-not-found = No small patch was found.
no-patch-out-of-time = No small patch was found before the search ran out of time. To search for longer, use --search-time SECONDS.
no-patch-unsafe = No patch was looked for: "{ $word }" on line { $line } is not known to be harmless, and an edited copy must not write files, start processes or use the network.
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
fails-on = fails on { $origin }
skipped-files = Files that are no source: { $count }.
skipped-tools = Passed over as libraries, builds or what git ignores: { $count }.
skipped-problems = Passed over as their paths name another problem: { $count }, such as { $example }. To judge one, name it on the command line.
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
fix-mark-on-push = mark the cell as it is queued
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
fix-swap = swap two values
fix-call = call the function in another way
fix-same-everywhere = the same change at several places
fix-delete = remove a statement
fix-move = move a statement
fix-jump = add a continue, a break or a return
fix-step = count up
fix-result = keep a result
fix-line-end = end the line
fix-element = note the value in the collection
fix-mark = mark or unmark a cell
fix-bound = test a bound
fix-guard = test the cell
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

## Errors

cannot-read = cannot read { $path }
cannot-write = cannot write { $path }
cannot-run = cannot run { $program }: { $cause }
no-temporary-folder = cannot make a temporary folder
no-such-file = there is no { $path }
no-sources = found no source file; a source ends in { $extensions }
interrupted = interrupted
program-not-found = cannot find the program { $program }: is it installed, and on the PATH?
missing-script = the command cannot find { $path }
broken-tool = the tools for { $title } cannot build even a trivial program, so yours was not judged. Install { $install }. They said: { $message }
only-gcc = this compiler is clang, which differs from BOJ's GCC: it cannot give a first value to an array of variable length. Use a vector, or name GCC in CXX. It said: { $message }
unknown-language = cannot tell the language of { $path }: a source ends in { $extensions }. Name it with --lang, or give a command after --
expected-problem = expected one of { $known }, or a problem's folder
expected-seconds = expected seconds, above 0 and at most 3600
expected-language = expected one of { $names }
case-not-legal = { $file }:{ $line }:1: this case is not legal
input-refused = the problem's validator refuses { $path }: { $message }
folder-no-solution = the problem's folder { $folder } has no right solution: add one whose name starts with "correct", such as correct.py
folder-no-cases = the problem's folder { $folder } has no inputs: add a generator such as generator.py, or files such as sample.in
folder-no-checker = the problem in { $folder } has several right answers, but the folder has no checker.cpp
folder-no-testlib = { $path } needs testlib.h: put that file in { $folder }, or in a folder above it
folder-unknown-language = the problem's { $path } is in no language that gridjudge can run
folder-unbuilt = the problem's { $path } does not build: { $message }
folder-failed = the problem's { $path } has failed ({ $end }). { $message }
folder-disagrees = the problem's { $solution } does not give the answer in { $path }
