### The settings' labels and values.

## Labels

setting-language = Language
setting-quality = Quality
setting-stage = Stage
setting-cube-material = Cubes
setting-ghost-percent = Ghost's opacity
setting-colour-blind = Colour-blind colours, patterns
setting-reduced-motion = Reduced motion
setting-ui-scale-percent = Text and panel size
setting-full-screen = Full screen
setting-turn-arrows = Turn arrows on a 3D piece
setting-colours-by-piece = A 3D stack keeps piece colours
setting-camera-volumetric = For 3D wells
setting-camera-flat = For flat wells
setting-orbit-speed-percent = Orbit speed
setting-invert-pitch = Invert up and down
setting-split-view = An orbit for each player
setting-effects-percent = Effects
setting-music-percent = Music
setting-first-pad-player = The first pad is for player
setting-debounce-ms = Filter a worn key's bounce
setting-mouse-play = Mouse places pieces in 3D
setting-flat-mouse-play = Mouse places flat pieces
setting-rules = Rules
setting-mode = Mode
setting-p1 = Left seat
setting-p2 = Right seat
setting-start-level = Start level
setting-rounds = Wins needed
setting-p1-handicap = Left handicap
setting-p2-handicap = Right handicap
setting-das-ms = DAS: delay before a repeat
setting-arr-ms = ARR: time between repeats
setting-soft-drop-factor = SDF: soft drop speed
setting-drop-guard-ms = Drop guard after a timed lock
setting-spawn-pause-ms = Repeat pause after a spawn
setting-soft-drop-pauses = Soft drop pauses too
setting-act-on-spawn = Held turn or hold on spawn
setting-fall-while-sliding = Fall into gaps while sliding
setting-reversal-resets-das = Reversing restarts the delay
setting-left-name = Left name
setting-right-name = Right name

## Values

language-auto = as the system
language-english = English
language-chinese = Chinese (model-translated)

value-on = on
value-off = off
value-instant = instant
value-to-the-wall = to the wall
value-as-the-rules-say = as the rules say

quality-name-auto = auto
quality-name-low = low
quality-name-medium = medium
quality-name-high = high

stage-name-orbit = orbit
stage-name-lagoon = lagoon
stage-name-aurora = aurora

material-name-lacquer = lacquer
material-name-glass = glass
material-name-metal = metal

camera-name-auto = auto
camera-name-table = table
camera-name-focus = focus
camera-name-top = top
camera-name-front = front
camera-name-arena = arena

mode-name-versus = versus
mode-name-marathon = marathon
mode-name-sprint = sprint
mode-name-survival = survival
mode-name-items = items
mode-name-dig = dig
mode-name-blitz = blitz

rules-name-modern = modern
rules-name-duel = duel
rules-name-arcade = arcade
rules-name-wide = wide
rules-name-basic = basic
rules-name-deep = deep
rules-name-shaft = shaft
rules-name-pit = pit

seat-human = human
seat-nobody = nobody
seat-bot = { $name } bot
seats-two-players = two players
seats-alone = alone

bot-greedy = greedy
bot-level-beginner = beginner
bot-level-easy = easy
bot-level-normal = normal
bot-level-hard = hard
bot-level-max = max
