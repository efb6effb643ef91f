## Advice on the mistakes. A name stands for a behaviour, so its advice covers each cause of that.

no-modulo = It prints the whole count where the count mod 10 is wanted. Take the mod last, after adding the wall's own 1, so that every cell is one digit.
region-counted-twice = It adds a region once for each side on which it touches the wall. Add each region once: check that the set or the marks that should prevent this are filled, and are not cleared too soon.
answer-overwrites-map = A wall whose digit so far is 0 then counts as open, as happens when the digits are written into the map. Keep the answers in a grid of their own, or take the mod only when printing.
visited-on-pop = It counts a cell once for each time that it is queued, and queues it from several sides. Mark a cell when it enters the queue, not when it leaves.

## Advice on the slow methods

slow-search-per-wall =
    Line { $line } starts a new search for each wall. On a { $size } map with { $needed } walls, line { $inner } ran { $count } times: every wall walks its regions again, which is O(N²M²) on a large map.
    Search each region once, note its size, and add up the regions beside each wall. The textbook solution shows how.
slow-visited-on-pop =
    Line { $line } marks a cell only as it leaves the queue. On a { $size } map with { $needed } open cells it ran { $count } times, and in a large open region that count explodes.
    Mark a cell as it enters the queue. The textbook solution shows how.
slow-array-per-wall =
    Line { $line } makes or clears an array again for each wall: on a { $size } map with { $needed } walls it ran { $count } times, and on a large map much of the time went there.
    A wall has at most four regions beside it, so keep them in a small set. The textbook solution shows how.
slow-array-per-region =
    Line { $line } makes or clears an array again for each region: on a { $size } map with { $needed } regions it ran { $count } times, and on a large map much of the time went there.
    Regions do not overlap, so one array will do for all. Unmark only the cells that you have marked. The textbook solution shows how.

## Pictures

cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
key-wall = wall: its count, before the mod
key-chosen = the chosen wall
key-untouched = open, in a region that it does not touch
key-region = region of { $cells }
key-region-at = region of { $cells }, at { $cell }
key-more-regions =
    { $count ->
        [one] 1 more region
       *[other] { $count } more regions
    } in view, none larger
caption-regions =
    The map has { $count ->
        [one] 1 open region
       *[other] { $count } open regions
    }.
caption-rule = A wall counts itself and each region beside it, once.
caption-wall = Breaking the wall at { $cell } reaches
sum = { $terms } = { $total }, which prints { $digit }
sum-alone = 1 (no region beside it)
sum-term = { $cells } (region { $region }, { $sides })
sum-sides = { $others } and { $last }
side-up = above
side-left = left
side-right = right
side-down = below

## The page of steps

title = 16946, Break the Wall and Move 4: the textbook method
step-opening = Every wall starts with a count of 1: broken, it reaches at least itself. Now each open region is searched once.
step-start = { $cell } is open and has not been seen, so a new region starts here. It enters the queue.
step-visit = { $cell } leaves the queue and is counted. The region's size so far is { $size }.
step-queue = { $cell } is open and has not been seen. It is marked, and enters the queue.
step-meet = { $cell } is a wall. It is marked, and enters the second queue.
step-meet-again = The wall at { $cell } is met again. It is marked already, so it is not queued twice, and will gain this region only once.
step-add = The region has ended, with a size of { $size }. The wall at { $cell } gains that, and now counts { $total }. Its mark is removed for the other regions.
step-closing = Every region has been searched. Each wall now shows its count mod 10 and each open cell 0, which is the answer.
panel-queue = The queue
panel-walls = The second queue, of walls
panel-size = Cells counted in this region
legend-wall = a wall, and its count
legend-marked = a wall in the second queue
legend-queued = in the queue
legend-counted = counted in this region
legend-finished = in an earlier region
legend-current = the cell of this step
