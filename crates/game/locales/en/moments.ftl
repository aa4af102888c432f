## The words in a well at a big moment. They are set in capitals.

callout-single = Single
callout-double = Double
callout-triple = Triple
callout-quad = Quad
callout-layer = Layer
callout-all-clear = All clear
callout-spin = { $piece }-spin
callout-mini-spin = Mini { $piece }-spin
callout-combo = { $count } combo
callout-chain = Back-to-back ×{ $count }
callout-sent =
    { $count ->
        [one] { $count } row sent
       *[other] { $count } rows sent
    }
callout-layers-sent =
    { $count ->
        [one] { $count } layer sent
       *[other] { $count } layers sent
    }
callout-danger = Danger
callout-knock-out = K.O.
callout-round-won = Round won
callout-match-won = Winner

## Over the picture

quality-lowered = Frames were running long, so the quality is now { $tier }
seek-bar-paused = paused
