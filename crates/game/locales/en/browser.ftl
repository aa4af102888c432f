### What only a browser shows.

browser-desktop-only = desktop only
browser-no-network = Network play and outside bots need the desktop program. A browser cannot open a port or start a program.
browser-no-outside-bots = an outside bot needs the desktop program; choose a level or a bot file
browser-files = Files
browser-files-note = open, download
browser-download = Save
browser-download-or-delete = save or delete
browser-copy-link = Copy a link
browser-link-copied = Copied a link to this position
browser-rules-chosen = Quick match now plays by { $name }
browser-bot-chosen = Quick match is now against { $name }
browser-store-is-full = This browser's store is full, so what is new lasts only until the page closes. In Files, download some replays and delete them.
browser-store-is-forbidden = This browser forbids storing, so settings, records and replays last only until the page closes. Files can download them.
browser-settings-taken = The settings are now those of { $name }
browser-lesson-turn-over = This gap needs the piece on another side. The top left button turns it over, and the two under that spin it.
browser-lesson-orbit = A wall hides the gap. Drag beside the well to turn the camera, and find it.
browser-drag = Drag
browser-drag-moves = Move it over the well
browser-buttons = Buttons
browser-buttons-turn-and-drop = Turn at the left, drop at the right
browser-puzzles-note = No clock, and undo as you like.
