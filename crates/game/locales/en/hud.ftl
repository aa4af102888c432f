### What stands beside and over the wells during a round.

## Tags on a well

tag-best-fit = Best fit here: { $place } of { $count }
tag-hint-out-of-reach = The hint is out of reach
tag-x-ray-clean = X-ray: no holes
tag-x-ray =
    { $holes ->
        [one] X-ray: { $holes } hole
       *[other] X-ray: { $holes } holes
    }
tag-buries =
    { $holes ->
        [one] Buries { $holes } hole
       *[other] Buries { $holes } holes
    }
tag-you = You

## The panel

hud-hold = Hold
hud-hold-loses = Hold loses
hud-hold-first = Hold first
hud-next = Next
hud-wins = { $wins } of { $needed } wins
hud-no-items = No items yet
hud-next-item = Next: { $item }
hud-item-for = { $item } · { $seconds } s
hud-item-at-lock = { $item } · at lock

figure-score = Score
figure-score-per-minute = Score/min
figure-lines = Lines
figure-layers = Layers
figure-pieces = Pieces
figure-pieces-per-second = Pieces/s
figure-attack-per-minute = Attack/min
figure-keys-per-piece = Keys/piece
figure-rows-sent = Rows sent
figure-layers-sent = Layers sent
figure-time = Time
figure-level = Level
figure-garbage = Garbage
figure-to-dig = To dig

pace-best = Best { $time }
pace-ahead = { $seconds } s ahead
pace-behind = { $seconds } s behind

## The layer map

map-from-above = From above
map-to-go = to go
map-clears = clear!
map-lands-here = Lands here
map-buried-hole = Buried hole

## What a key does, in the list of keys and in a hint. There is room for only a word or two.

act-move = Move
act-turn = Turn
act-turn-back = Turn back
act-flip = Flip
act-spin = Spin
act-spin-flat = Spin flat
act-spin-back = Spin back
act-tip = Tip
act-tip-away = Tip away
act-tip-back = Tip back
act-roll = Roll
act-roll-right = Roll right
act-roll-back = Roll back
act-left = Left
act-right = Right
act-away = Away
act-nearer = Nearer
act-sink = Sink
act-drop = Drop
act-drop-one = Drop one
act-x-ray = X-ray
act-orbit = Orbit
act-hints = Hints

## Items, modes and records

count-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
count-layers =
    { $count ->
        [one] { $count } layer
       *[other] { $count } layers
    }
count-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }

item-add = Add { $rows }
item-remove = Remove { $rows }
item-speed-up = Speed up
item-slow-down = Slow down
item-settle = Settle

goal-marathon = Score all you can.
goal-sprint = Race the distance.
goal-survival = Outlast the garbage.
goal-items = Clear cubes for items.
goal-dig = Dig out the messy rows.
goal-blitz = Score against the clock.
goal-versus = Bury your rival.

feat-score = score
feat-score-per-minute = score a minute
feat-time = time

## Notices

no-record-hints = No record this round: a hint was shown
no-record-best-fit = No record this round: Best fit was used
aids-are-off-online = Hints and Best fit are off over the network
