### The screens of the keys and of the handling.

keys-title = Keys and buttons
keys-player = Player
keys-wells = Wells
keys-flat = flat
keys-volumetric = 3D
keys-preset = Preset
keys-preset-left = left of the keyboard
keys-preset-right = right of the keyboard
keys-preset-arrows = arrows, Z X C, Shift
keys-preset-wasd = W A S D, J K L
keys-preset-number-pad = number pad
keys-preset-own = your own
keys-own-are-replaced = This replaces your own keys. To keep them, step back before you leave.
keys-first = Key
keys-second = Second key
keys-button = Pad
keys-on-pad = Pad { $button }
keys-press = Press one…
keys-cannot-bind = { $key } cannot be bound; press another key, or Esc
keys-needs-a-button = Press a pad's button, or Esc
keys-test = Test keys and buttons
keys-test-note = Hold keys together to see which of them your keyboard reports.
keys-held = Held: { $keys }
keys-use = { $control } for { $name }
keys-both = { $first } and { $second }
keys-uses = { $key } is { $uses }
keys-not-bound = { $key } is not bound
keys-conflict = Conflict: { $uses }
keys-fine-alone = Fine alone. For two at one keyboard, { $name } needs other keys, such as the number pad.

clash-leaves-another = { $key } is { $won } for { $winner }, so it is not { $lost } for { $loser }
clash-leaves-no-key = { $key } is { $won } for { $winner }, so { $loser } has no key for { $lost }
clash-leaves-no-button = { $key } is { $won } for { $winner }, so { $loser } has no button for { $lost }
clash-before-match = { $clash }. F3 changes the keys

handling-title = Handling
handling-try = Try it in the well
handling-stop = Stop trying
handling-is-live = your keys play
handling-note = The well takes a change at once, and a match with its next round.
handling-trying-note = Hold { $left } or { $right } to feel DAS and ARR, and { $down } for SDF. The mouse can change them as you play.
