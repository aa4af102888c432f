### The review of a round.

review-title = Review
review-of = Review · { $name }
review-progress = Reviewing… { $done } of { $count }
review-has-no-pieces = No piece was placed.
review-totals = Mean loss { $loss } · Extra presses { $presses }
review-piece = Piece { $number } of { $count }
review-ranked-piece = Piece { $number } · mistake #{ $rank }
review-is-good = A good move.
review-lost = This { $reason }: a loss of { $loss }.
review-better = Better: the { $piece } on the green marks.
review-better-with-hold = Better: hold, and the { $piece } on the marks.
review-previous = ‹ Piece
review-next = Piece ›
foot-piece = Piece
review-mistake = Mistake
review-close = Close
review-try = Try it from here
review-other-player = Other player

## Why a move lost. Each goes on from "This".

why-topped-out = topped out
why-missed-all-clear = missed an all clear
why-missed-way-to-all-clear = missed a way to an all clear
why-missed-spin =
    { $count ->
        [1] missed a { $piece }-spin single
        [2] missed a { $piece }-spin double
        [3] missed a { $piece }-spin triple
       *[other] missed a { $piece }-spin quad
    }
why-missed-lines =
    { $count ->
        [1] left a line uncleared
        [2] missed a double
        [3] missed a triple
       *[other] missed a quad
    }
why-missed-layers =
    { $count ->
        [one] left a layer uncleared
       *[other] missed a clear of { $count } layers
    }
why-buried-holes =
    { $count ->
        [1] buried a hole
        [2] buried two holes
        [3] buried three holes
       *[other] buried { $count } holes
    }
why-spoilt-slot = spoilt a T-spin slot
why-missed-slot = missed a T-spin set-up
why-broke-back-to-back = broke the back-to-back chain
why-covered-hole = stacked on top of a hole
why-cleared-early = cleared too soon to attack well
why-stacked-high = stacked higher than it had to
why-rough-surface = left a rough surface
why-worse-for-the-queue = left no good place for what comes next
