### The screens of the keys and of the handling.

clash-leaves-another = { $key } is { $won } for { $winner }, so it is not { $lost } for { $loser }
clash-leaves-no-key = { $key } is { $won } for { $winner }, so { $loser } has no key for { $lost }
clash-leaves-no-button = { $key } is { $won } for { $winner }, so { $loser } has no button for { $lost }
