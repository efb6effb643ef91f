## Progress bars

stage-building = building
stage-testing = testing
stage-naming = naming
stage-shrinking = shrinking
stage-sanitizing = sanitizing
stage-timing = timing
stage-mending = trying edits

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
origin-recipe = the generated case { $recipe }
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
input-too-large = Input: { $size }, too large to show; it is saved below.
first-difference = first difference, at line { $line }, column { $column }
saved =
    Saved as { $path }
    Repeat with: { $command }
label-mistake = Mistake: { $id }
label-warning = Warning: { $text }
label-hint = Hint: { $text }
lines =
    { $count ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
place = { $file }, { $lines }
closing = Verdict: { $verdict }
look-at = Look at { $place }

## Warnings

near-time-limit = it came near the time limit ({ $percent }%), so it may fail on the judge.
near-memory-limit = it came near the memory limit ({ $percent }%), so it may fail on the judge.
class-not-main = BOJ runs only a class called Main, and yours is { $name }. Rename it before you submit.
package = BOJ runs Main in no package. Remove the line "package { $name };" before you submit.
too-new = it does not compile as Java 11, which BOJ uses: { $message }

## Hints

odd-space = Line { $line } has a no-break space, or another that only looks plain, as text copied from a web page often does. With plain spaces the source compiles.
left-behind = It needs { $file }, which stands beside it. The judge gets one file only, so put that code into this one.
varies = The output varies from run to run on this one input. Look for a value that is read before it is set, an index past an array, or a use of time or chance.
varies-sometimes-right = The output varies from run to run on this one input, and is sometimes right, so a repeat may pass. Look for a value that is read before it is set, an index past an array, or a use of time or chance.
never-changes = The output never changes: it was the same on all { $count } inputs tried, though their answers differ.
asleep = It was waiting, not computing: look for a sleep, a pause, or a read from somewhere other than standard input.
floods = It prints without end, or at least more than { $megabytes } MB, and was stopped. Look for a print inside a loop.
reads-file = It reads { $file }. The judge gives the input on standard input.
prints-nothing = It printed nothing on any input tried. Is the print reached, and is the output flushed?
spaces = The digits are right, but there are spaces between or before them. Print each row with none.
line-ends = The digits are right, but the line ends are not. Print the lines as they stand under "Expected".
extra-text = The right answer is there, with other text before or after it. Remove the debug prints, or send them to standard error.
threshold-rows = Of the { $count } inputs tried, it failed on most from { $side } rows upward, and on none with fewer. Is an array, or a type, too small for the judge's limits?
threshold-columns = Of the { $count } inputs tried, it failed on most from { $side } columns upward, and on none with fewer. Is an array, or a type, too small for the judge's limits?
small-stack = This system gives the program less stack than BOJ does, so a recursion that ends may pass there.

## Crashes

crash = It crashes in { $place }.
crash-somewhere = It crashes.
undefined = Undefined behaviour in { $place }.
undefined-why = Such a program may do anything, and may act otherwise on the judge than here.
no-sanitizers = This compiler has no sanitizers, so undefined behaviour was not looked for.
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

runtime-passes = Under { $title } it passes every case, so submit it as { $title }. To judge it that way, add --lang { $name }.
runtime-fails = Under { $title } it does not pass either.
hot-lines = Where the time went while it was sampled: { $shares }.
hot-line = { $percent }% at line { $line }
deep-recursion = It spends most of its time deep in a recursion, in { $place }. Every call that is still open holds memory and costs time. A loop with a stack of your own has neither cost.
timing = { $time } at { $size }
growth =
    On this shape it takes { $timings }.
    So its time grows as the cells to the power { $power }, and { $size } would take { $time }.
growth-too-steep = The intended method's power is { $power }, so a quicker language or quicker printing will not do. Look for work that is done again for each cell, and could be done once.
growth-as-intended = That is no steeper than the intended method, so the cost is in each step, or in doing the same steps several times over. It needs { $times } times the limit.
about-seconds = about { $seconds } s
about-minutes = about { $count } minutes
about-hours = about { $count } hours
about-days = about { $count } days
over-a-year = over a year
endless = It is still running after { $time } even on a { $size } input. Look for a loop that never ends.

## Mends and patterns

mend = A small edit in { $place }, makes it pass all { $count } cases.
mend-too-slow = A small edit in { $place }, makes its answers right on { $count } cases, but it is then too slow on the next.
mend-diff = Try to find it yourself first. The edit is in { $path }
no-mend = None of the { $count } small edits that were tried mends it. It may have several mistakes, or need a larger change.
no-mend-in-time = The search for a small edit ran out of time, after { $tried } of { $listed } edits. None of those mends it. To search for longer, use --search-time SECONDS.
no-mend-unsafe = No edits were tried: with "{ $word }" on line { $line }, an edited copy might write files, start processes or use the network.
no-mend-unreadable = The search for a small edit does not work on this source: its copies could not be built or run in bulk.
no-mend-too-long = No edits were tried, as the source is too long.
pattern = On { $count } small inputs, { $what }.
too-high = a wrong answer was always too high
too-low = a wrong answer was always too low
too-high-by = a wrong answer was always too high by { $count }
too-low-by = a wrong answer was always too low by { $count }
only-not-square = it failed only when N ≠ M
only-tall = it failed only when N > M
only-wide = it failed only when N < M
row-too-long = the longest row of a wrong answer was always too long by { $count }
row-too-short = the longest row of a wrong answer was always too short by { $count }
too-many-lines = a wrong answer always had too many lines, by { $count }
too-few-lines = a wrong answer always had too few lines, by { $count }
changes-when-mirrored = It fails on the input above but passes on its mirror image, so it does not treat opposite directions or edges alike.

## A group

column-file = File
column-language = Language
column-verdict = Verdict
column-time = Worst time
column-memory = Memory
column-length = Length
column-cause = Mistake or line
has-warning = has a warning
not-judged = Not judged
tally = { $accepted } of { $count } accepted.
passed-over =
    { $count ->
        [one] Passed over 1 file that is no source.
       *[other] Passed over { $count } files that are no source.
    }
