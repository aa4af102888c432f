### The title, the menus of a match, their questions, and the lines of keys under them.

title-motto = Two wells · three dimensions
title-ladder = Play in 3D
title-next-rung = against { $name } · { $place } of { $count }
title-all-beaten = all { $count } beaten
title-quick-match = Quick match
title-tutorial = Tutorial
title-tutorial-note = 3D in two minutes
title-puzzles = 3D puzzles
title-solved = { $solved } of { $count } solved
title-setup = Set up a match
title-network = Play over the network
title-replays = Replays
title-records = Personal bests
title-settings = Settings
title-help = Help
title-quit = Quit

menu-back = Back
menu-resume = Resume
menu-paused = Paused
menu-new-game = New game
menu-quit-to-title = Quit to the title
menu-round-goes-on = The round goes on
menu-give-up = End my game
menu-leave-match = Leave the match
menu-reset = Reset these to the defaults
menu-picture = Picture
menu-sound = Sound
menu-camera = Camera
menu-size-note = Under the pointer the menu holds still. The new size shows once the pointer leaves it.

## Setting up a match. The parts of an outline of the rules are joined by `outline-comma`.

setup-start = Start
setup-outline = { $rules }. { $goal }
outline-comma = ,{ " " }
outline-srs-kicks = SRS kicks
outline-no-kicks = no kicks
outline-wall-kicks = wall kicks
outline-own-kicks = own kicks
outline-other-kicks = { $name } kicks
outline-hold = hold
outline-previews = { $count } next
outline-spins = T-spins
outline-all-spins = all spins
outline-instant-garbage = instant garbage

## Questions.

confirm-match = Give up this match?
confirm-match-note = It has not been played to its end.
confirm-keep-playing = Keep playing
confirm-keep-match = Keep the match
confirm-new-game = Start a new game
confirm-new-game-note = F4 starts one too.
confirm-round = Give up this round?
confirm-round-note = Your well stops, and you stay in the match.
confirm-lobby = Leave the lobby?
confirm-lobby-note = To play again, you will need a new invitation.
confirm-stay = Stay
confirm-delete = Delete this replay?
confirm-delete-note = { $when }. This cannot be undone.
confirm-delete-best-note = { $when }. It holds a personal best, which will stay but cannot be watched.
confirm-keep-replay = Keep it

## What a key or the mouse does, in a word or two.

foot-choose = Choose
foot-change = Change
foot-go = Go
foot-stop = Stop
foot-rebind = Rebind
foot-clear = Clear
foot-try = Try
foot-back-to-rows = Back to the rows
foot-export-or-delete = GIF or delete
foot-pause = Pause
foot-menu = Menu
foot-ping = Ping
foot-drag = Drag
foot-right-stick = Right stick
foot-orbit = Orbit
foot-wheel = Wheel
foot-zoom = Zoom
foot-spin = Spin
foot-right-click = Right click
foot-next-side = Next side
foot-click = Click
foot-drop = Drop
foot-reset-view = Reset view
foot-camera = Camera
foot-inspector = GL inspector
foot-play-or-pause = Play or pause
foot-seek = Seek
foot-speed = Speed
foot-step = Step

## Notices. The system's own cause follows each of those about a file.

notice-leave-first = Leave this match first, from its menu
notice-pad-unplugged = A pad was unplugged
notice-saved = Saved { $path }
file-round-not-saved = the round is not saved
file-settings-not-saved = the settings hold until the game closes, but are not saved
file-progress-not-saved = your progress holds until the game closes, but is not saved
file-not-deleted = cannot delete { $path }
notice-forfeit = { $name } forfeits: it { $cause }
notice-camera = Camera: { $name }. { $shows }
notice-camera-is-fixed = The camera can be changed in a match or a replay
camera-shows-table = The wells side by side, at one size
camera-shows-focus = Your well large, and the rival's small
camera-shows-top = Straight down a 3D well
camera-shows-front = Straight on, with upright columns
camera-shows-arena = A free orbit of the whole stage

## What a screen reader calls the arrows of a choice.

arrow-previous = { $label }: previous
arrow-next = { $label }: next
