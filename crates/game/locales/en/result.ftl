### The card at the end of a round.

result-round = Round { $number } · first to { $needed }
result-match = Match over · first to { $needed }
result-wins = { $name } wins
result-wins-round = { $name } wins the round
result-wins-match = { $name } wins the match
result-game-over = Game over
result-draw = Draw
result-stopped = Stopped

reason-stopped = The round goes no further than { $time }
reason-distance = { $distance } cleared
reason-first = { $name } cleared { $distance } first, in { $time }
reason-both-finished = Both cleared { $distance } in { $time }
reason-points = Final scores: { $first } to { $second }
reason-time-is-up = Points in { $time }
reason-both-out = Both players were out
reason-block-out = { $name } had no room for the next piece
reason-lock-out = { $name } locked a piece above the rim
reason-top-out = { $name } was pushed out of the top by garbage
reason-forfeit = { $name } forfeited

result-new-best = New best for { $name }: { $bests }
result-faster = { $seconds } s faster than the old best of { $best }
result-slower = { $seconds } s behind the best of { $best }
result-all-rounds =
    { $count ->
        [one] In { $count } round
       *[other] Over { $count } rounds
    }
result-stack-height = Stack height
result-rim = rim

result-waiting-for-rival = Waiting for the other player
result-rival-is-ready = The other player is ready

## The buttons

result-next-round = Next round
result-rematch = Rematch
result-play-again = Play again
result-next-rung = Next: { $name }
result-watch = Watch replay
result-ladder = Ladder
result-title = Title
result-waiting = Waiting…
