### The names that the game gives. Files hold them in English, so each must be spelt here as it is there.

## Players and bots

name-player = Player
name-you = You
name-rival = Rival
name-greedy = Greedy
name-beginner = Beginner
name-easy = Easy
name-normal = Normal
name-hard = Hard
name-max = Max

## The ladder

name-pebble = Pebble
name-acorn = Acorn
name-brick = Brick
name-lantern = Lantern
name-anvil = Anvil
name-quarry = Quarry
name-piston = Piston
name-turbine = Turbine
name-glacier = Glacier
name-comet = Comet
name-monolith = Monolith
name-pulsar = Pulsar

## Puzzles

name-keyhole = Keyhole
name-hook = Hook
name-corkscrew = Corkscrew
name-pair = Pair
name-step-down = Step down
name-trapdoor = Trapdoor
name-mosaic = Mosaic
name-terrace = Terrace
name-chimney = Chimney
name-tripod = Tripod
name-cellar = Cellar
name-courtyard = Courtyard
name-mirror = Mirror
name-ravine = Ravine
name-crater = Crater
name-vault = Vault
name-knot = Knot
name-strata = Strata
name-plaza = Plaza
name-geode = Geode
name-catacomb = Catacomb
name-cube = Cube
name-labyrinth = Labyrinth
name-keystone = Keystone
