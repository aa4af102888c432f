### What a player can ask for, and the keys and buttons that they ask with.

control-left = Move left
control-right = Move right
control-away = Move away
control-toward = Move nearer
control-soft-drop = Soft drop
control-row-drop = Drop one layer
control-flat-row-drop = Drop one row
control-hard-drop = Hard drop
control-cw = Roll clockwise
control-ccw = Roll back
control-flat-cw = Turn clockwise
control-flat-ccw = Turn back
control-flip = Flip
control-spin = Spin on the floor
control-spin-back = Spin back
control-tip = Tip away
control-tip-back = Tip back
control-hold = Hold
control-item = Use item
control-best-fit = Best fit
control-hint = Hints on or off
control-x-ray = X-ray, while held
control-orbit-left = Orbit left
control-orbit-right = Orbit right
control-top-view = Top view

## Key caps, which have room for only a few letters.

key-space = Space
key-enter = Enter
key-backspace = Backspace
key-on-the-left = L { $key }
key-on-the-right = R { $key }
key-on-the-number-pad = Num { $key }
button-south = South
button-east = East
button-west = West
button-north = North
