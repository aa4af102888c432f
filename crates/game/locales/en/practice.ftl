### Practice, finesse, fumens and drills.

## The ways in

title-practice = Practice
title-practice-note = undo, openers, finesse
practice-note = Practice sets no records. Saved positions are among the replays.
practice-free = Free practice
practice-free-note = undo, paint, any queue
practice-paste-note = or a link to one
practice-openers = Openers

## Free practice

practice-totals = Pieces { $pieces } · Clears { $lines } · Attack { $attack }
practice-is-stuck = There is no room for the next piece. Undo, retry, or paint some cells away.
practice-redo = Redo
practice-paint = Paint
practice-options = Options
practice-save = Save
practice-copy = Copy
practice-paste = Paste
practice-gravity = Gravity
practice-garbage-rate = { $rows } every { $pieces } pieces
practice-queue = Queue
practice-queue-is-random = at random
practice-hold-is-empty = empty
practice-menu-note = Type letters, such as TIO, then Enter. The first is in play. Hold takes one, or none.
practice-save-position = Save the position
practice-copy-fumen = Copy as a fumen
practice-paste-fumen = Paste a fumen
practice-back-to-review = Back to the review
replays-position = Position
viewer-practise = Practise from here
paint-flat = Drag with the left button to paint, and with the right one to erase.
paint-volumetric = Click the floor or a cube to add a cube, and drag to fill a layer. The right button erases. Drag beside the well to orbit.
paint-clear = Clear
paint-done = Done
paint-canvas = The board

## Finesse

finesse-trainer = Finesse trainer
finesse-trainer-note = the fewest presses
finesse-count =
    { $count ->
        [0] Finesse: no extra presses
        [one] Finesse: { $count } extra press
       *[other] Finesse: { $count } extra presses
    }
finesse-retries =
    { $count ->
        [0] A piece that takes extra presses comes again.
        [one] Finesse: { $count } piece taken back
       *[other] Finesse: { $count } pieces taken back
    }
finesse-retry =
    { $count ->
        [one] That took { $count } press too many. Try it again.
       *[other] That took { $count } presses too many. Try it again.
    }
finesse-held = hold { $key }
finesse-will-do = will do
finesse-only-drop = That one needed only a drop
figure-extra-presses = Extra keys

## Fumens and drills

fumen-place = Fumen · page { $place } of { $count }
fumen-previous = ‹ Page
fumen-next = Page ›
foot-page = Page
fumen-drill = Drill
fumen-copied = The position is on the clipboard, as a fumen
drill-place = Drill · { $done } of { $count } placed
drill-task = Put each piece on its green marks.
drill-is-done =
    { $count ->
        [0] Done, without a miss.
        [one] Done, with { $count } miss.
       *[other] Done, with { $count } misses.
    }
drill-is-blocked = This page has no room for its piece. Skip it.
drill-has-no-pieces = this fumen has no pieces to place
drill-hide-marks = Hide the marks
drill-show-marks = Show the marks
drill-play-on = Play on freely
drill-skip = Skip
drill-again = Again
opener-name-tki = TKI
opener-reward-tki = a T-spin double in one bag
opener-advice-tki = Follow the green marks. For the last, turn the T left, soft drop it into the gap, and turn it left again.
opener-name-all-clear = All-clear opener
opener-reward-all-clear = an empty well in ten pieces
opener-advice-all-clear = Follow the green marks. The second J is soft dropped, and slides under the Z.
opener-name-dt-cannon = DT cannon
opener-reward-dt-cannon = a T-spin double, then a triple
opener-advice-dt-cannon = Follow the green marks. Stand a T up, soft drop it by the wall, and turn it left twice. For the double, soft drop again and turn once more.
practice-one-piece-in-hold = The hold takes one piece. Type one letter, or none.
practice-no-such-piece = This well has no piece { $letter }. Use letters from { $letters }.
drill-missed = Not there. Try again, or press the hint key to see the way.
