### The help.

help-note = Alone, you can use either player's keys. Moves and turns follow the camera.
help-flat = In a flat well
help-volumetric = In a volumetric well

help-mouse = With the mouse, over your well
help-point = Point
help-middle-click = Middle click
help-ctrl-wheel = Ctrl + wheel
help-column = Choose the column
help-next-side = Lay on the next side
help-hold = Hold the piece

help-anywhere = Anywhere
help-orbit = Orbit the camera
help-orbit-how = Drag, or the right stick
help-reset-view = Reset the view
help-keys = Change the keys
help-inspector = Inspect the graphics
help-next-camera = Next camera
help-screenshot = Screenshot

help-items = Items: clear a marked cube to bank one
help-add = Orange chevrons
help-add-does = add that many rows to the rival
help-speed-up = Orange bolt
help-speed-up-does = speeds the rival up for ten seconds
help-remove = Green bars
help-remove-does = remove that many of your rows
help-slow-down = Green hourglass
help-slow-down-does = slows you down for ten seconds
help-settle = Green arrow
help-settle-does = settles your stack into its holes
