### The list of replays, exporting one, and the records.

replays-note =
    { $count ->
        [0] Every round that you play is saved here.
        [one] One round is saved.
       *[other] { $count } rounds are saved, newest first.
    }
replays-versus = { $left } vs { $right }
replays-winner = { $name } won
replays-draw = Draw
replays-time = Finished in { $time }
replays-score = { $score } points
replays-unfinished = Not finished
replays-unreadable = Cannot be read
replays-best = personal best
replays-export = GIF
replays-delete = Delete
replays-still-reading = That replay is still being read

viewer-take-over = Take over from here
viewer-end-and-take-over = End the match and take over
viewer-leave = Leave the replay

export-title = Export a GIF
export-round = Round
export-part = Part
export-whole = all { $length }
export-ending = the last { $length }
export-size = Size
export-low = low, and quick
export-medium = medium
export-high = high, and slow
export-start = Export
export-cancel = Cancel the export
export-note = You can play while it is made. Closing the game stops it.
export-of-another = Another replay's GIF is being made.
export-cancelled = Cancelled. No file was written.
export-failed = The GIF was not made: { $cause }
export-notice = Making a GIF · { $percent }

records-none = Finish a round to set your first.
records-note = Choose one for its top ten and its history.
records-watch-note = Choose one to watch its replay.
records-from-level = { $rules } from level { $level }
records-history =
    { $count ->
        [one] One round
       *[other] The last { $count } rounds
    }
records-replay-not-saved = The replay of this record could not be saved
records-replay-deleted = The replay of this record has been deleted
