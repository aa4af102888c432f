### The settings' labels and values.

setting-language = Language
language-auto = as the system
language-english = English
language-chinese = Chinese (model-translated)

value-on = on
value-off = off

seat-human = human
seat-nobody = nobody
seat-bot = { $name } bot
bot-greedy = greedy
bot-level-beginner = beginner
bot-level-easy = easy
bot-level-normal = normal
bot-level-hard = hard
bot-level-max = max
