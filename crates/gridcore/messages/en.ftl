## Pictures

window = Rows { $top } to { $bottom }, columns { $left } to { $right } of { $size }:
unlabelled = At { $size }, cells are drawn without labels.
rings = Rings mark the cells named above.

## The page of steps

play = Play
pause = Pause
back = Back
forward = Step
slider = Step number
keys = Keys: ← and → step, Space plays, Home and End jump. Tab leads to the board; there the arrows move between cells. Enter presses a button.
board = Board
speed = Speed
speed-reading = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest

## The command line. The English help is in the comments on the flags.

label-error = error
label-note = note
