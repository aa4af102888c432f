### The tutorial's lessons: a title, what to do, what is said once it is done, and a name for its keys.

lesson-move-title = Move and drop
lesson-move-text = Move the piece until its ghost is on the green marks, then drop it. A full layer clears.
lesson-move-praise = That is the whole game: fill a layer, and it goes.
lesson-move-keys = Move

lesson-spin-title = Spin
lesson-spin-text = The gap runs the other way. Spin turns the piece like a plate on a table.
lesson-spin-praise = Spin keeps a flat piece flat. You will use it most.
lesson-spin-keys = Spin

lesson-tip-title = Tip
lesson-tip-text = The gap is deeper in the middle. Tip turns the top of the piece away from you.
lesson-tip-praise = Two layers at once.
lesson-tip-keys = Tip

lesson-roll-title = Roll
lesson-roll-text = Only an upright piece fits this slot. Roll turns it like the hand of a clock.
lesson-roll-praise = Spin, Tip and Roll reach every pose.
lesson-roll-keys = Roll

lesson-best-fit-title = Best fit
lesson-best-fit-text = Move over a gap yourself, and Best fit finds the turns for that spot. A match that uses it sets no record.
lesson-best-fit-praise = You choose the spot, and it chooses the pose. Press again for the next best.
lesson-best-fit-keys = Best fit

lesson-point-title = Point and place
lesson-point-text = The mouse plays too. Point at the gap, spin the piece with the wheel, and click to drop it.
lesson-point-praise = A right click lays a piece on its next side.
lesson-point-keys = Or use the keys

lesson-orbit-title = Look round
lesson-orbit-text = A wall hides the gap. Orbit the camera to find it, or drag with the mouse. The move keys follow your view.
lesson-orbit-praise = Left is always your left, from any side.
lesson-orbit-keys = Orbit

lesson-x-ray-title = Find a hole
lesson-x-ray-text = A covered gap keeps its layer from clearing. Hold X-ray to find it. Clear the layer over it, then fill it.
lesson-x-ray-praise = Dug out. It is easier not to cover a gap at all.
lesson-x-ray-keys = X-ray: keep it held

lesson-unaided-title = Clear a layer
lesson-unaided-text = No marks this time. The layer map shows each layer from above, with how many cubes it needs.
lesson-unaided-praise = All your own work.
lesson-unaided-keys = Spin

lesson-attack-title = Send garbage
lesson-attack-text = Each clear pushes garbage up your rival's well, and more layers at once send more. Whoever overflows loses.
lesson-attack-praise = Four layers of garbage for your rival.
lesson-attack-keys = Drop
