## Advice on the mistakes. A name stands for a behaviour, so its advice covers each cause of that.

no-modulo = It prints the whole count where the count mod 10 is wanted. Take the mod last, after adding the wall's own 1, so that every cell is one digit.
region-counted-twice = It adds a region once for each side on which it touches the wall. Add each region once: check that the set or the marks that should prevent this are filled, and are not cleared too soon.
answer-overwrites-map = A wall whose digit so far is 0 then counts as open, as happens when the digits are written into the map. Keep the answers in a grid of their own, or take the mod only when printing.
visited-on-pop = It counts a cell once for each time that it is queued, and queues it from several sides. Mark a cell when it enters the queue, not when it leaves.
