## Advice on the mistakes. A name stands for a behaviour, so its advice covers each cause of that.

map-not-reset = One trial's infection is still in the map for the next. Flood a fresh copy of the lab in every trial: check that the copy is made each time, that it copies every row and not only the list of rows, and that the virus spreads on the copy.
last-cell-skipped = The last empty cell is never tried as a wall. Let the third wall's loop run to the very end, and check that the list of empty cells has them all.
counts-before-spread = It prints the number of empty cells less three, as if the virus never spread. Check that the count is taken on the flooded copy, after the search; that the search starts at all and marks that copy; and that no queue or visited array is left over from the first trial.
rows-for-columns = It acts as if the lab had only N columns in some loop or bound. Rows run to N, and columns to M.
fewer-than-three-walls = It also counts trials with fewer than three walls, as happens when the same cell can be picked twice, or a trial is run before the third wall stands. Build exactly three different walls.
column-not-restarted = The next wall is never tried to the left of the wall before it. Starting at the previous wall's column is right only in the same row: in later rows, start from column 0.

## Advice on the slow methods

slow-every-order =
    Line { $line } ran { $count } times on a { $size } lab, but there are only { $needed } ways to choose three walls there. The loop on line { $loop } comes to each choice in all 6 orders. On an open 8x8 lab, that makes 226,920 trials in place of 37,820.
    Choose each wall only among the cells after the last one. The textbook solution shows how.
slow-visited-on-pop =
    Line { $line } marks a cell only as it leaves the queue. On a { $size } lab it ran { $count } times, where { $needed } would do, and on an open lab that count explodes.
    Mark a cell as it enters the queue. The textbook solution shows how.

## Pictures

key-new-wall = new wall
key-old-wall = old wall
key-virus = virus
key-infected = infected
key-safe = safe
caption-walls = New walls: { $walls }
caption-no-walls = New walls: none
caption-safe =
    Safe: { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }

## The page of steps

title = 14502, Laboratory: the textbook method
step-opening = The walls are built, and every virus enters one queue. Step on, or click empty cells to try your own walls.
step-no-walls = No wall is built, and every virus enters one queue. Step on to see it spread.
step-wave = Wave { $wave }: the virus spreads to the empty cells beside the last wave. Newly infected: { $new }. Still uninfected: { $safe }.
step-closing = The queue is empty. Safe cells: { $safe }. The textbook method does this for every choice of walls, and keeps the largest count.
show-best = Best walls
show-yours = Your walls
panel-best = Safe with the best walls
panel-yours = Safe with your walls
panel-best-walls = The best walls are at
choose-more = { $safe } ({ $left } to place)
too-many = { $safe } ({ $left } over the limit)
click-built = You have built a wall at { $cell }. To remove a wall, click it again.
click-moved = No more walls may be built, so your oldest has moved from { $from } to { $cell }. To remove a wall, click it again.
click-removed = You have removed the wall at { $cell }. Click an empty cell to build it there.
click-best-wall = You have removed the wall at { $cell }, and the other best walls are now yours. Click an empty cell to build it there.
click-replaced = You have removed the wall at { $cell }. The other best walls take the place of yours, which were at { $from }.
click-yours = Your own walls are shown again. One of them is at { $cell }.
click-no-walls = No wall can be placed, as this page was made for 0 walls.
click-old-wall = The wall at { $cell } was there from the start, and stays. You can remove only your own walls, by clicking them.
click-virus = There is a virus at { $cell }. Build on an empty cell, and click your wall again to remove it.
key-best-wall = one of the best walls
key-own-wall = your wall
key-empty = empty, and not infected so far
key-wave = infected in this wave
