### Model-translated from ../en/settings.ftl.

setting-language = 语言 Language
language-auto = 跟随系统
language-english = English
language-chinese = 简体中文（模型翻译）

value-on = 开
value-off = 关

seat-human = 玩家
seat-nobody = 无人
seat-bot = { $name }电脑
bot-greedy = 贪心
bot-level-beginner = 入门
bot-level-easy = 简单
bot-level-normal = 普通
bot-level-hard = 困难
bot-level-max = 极限
