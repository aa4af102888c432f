### The screens of the tutorial, the ladder and the puzzles.

## The tutorial

tutorial-offer = New to 3D?
tutorial-offer-note = Pieces turn three ways here. You can also start the tutorial later.
tutorial-start = Start the tutorial
tutorial-length = two minutes
tutorial-decline = Skip it
tutorial-place = Tutorial · { $place } of { $count }
tutorial-skip-step = Skip this step
tutorial-skip-all = Skip the tutorial
tutorial-now = Now
tutorial-drop = Drop it
tutorial-orbit-first = Look before you drop: turn the camera first.
tutorial-x-ray-first = Look before you drop: hold X-ray for a moment first.
tutorial-missed = Not there. Here it comes again.
tutorial-marks = The green marks show one way to fill the layer.
tutorial-ending = You are ready
tutorial-ending-note = In a match, pieces sink by themselves. Lay them flat, and cover no gaps.
tutorial-play = Play a match
tutorial-against = against { $name }
tutorial-try-puzzles = Try the puzzles

## The ladder

ladder-title = The 3D ladder
ladder-slow = slow { $level }
ladder-beaten = beaten
ladder-locked = locked
ladder-note = Win one round to open the next opponent.
ladder-locked-note = { $rung }. Beat { $name } first.
ladder-top-note = You have beaten them all.

## Puzzles

puzzles-note = No clock, and undo as you like. docs/learning.md says how to write your own.
puzzles-unplayable = cannot be played
puzzles-solved = solved
puzzles-solved-with-help = solved with help
puzzle-task =
    { $pieces ->
        [one] { $goal } with { $pieces } piece
       *[other] { $goal } with { $pieces } pieces
    }
puzzle-clear = Clear { $task }.
puzzle-pieces-left = Pieces left: { $count }
puzzle-place = Puzzle · { $place } of { $count }
puzzle-is-solved = Solved.
puzzle-uncleared = That leaves it uncleared. Undo, or start again.
puzzle-astray = The known solution goes another way. Undo until its marks show.
puzzle-had-help = This attempt has had help.
puzzle-undo-key = Take back a piece
puzzle-hint-key = Show where it goes
puzzle-undo = Undo
puzzle-retry = Retry
puzzle-hint = Hint
puzzle-list = List
puzzle-show-solution = Show the solution
puzzle-all = All puzzles
puzzle-next = Next puzzle
puzzle-again = Try it again
puzzle-ending = Solved
puzzle-ending-note = All your own work.
puzzle-ending-with-help = Solved with help
puzzle-ending-with-help-note = Do it with no hint or Best fit, and it counts in full.
puzzle-file-gone = That puzzle's file has gone
