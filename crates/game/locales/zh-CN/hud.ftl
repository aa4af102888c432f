### Model-translated from ../en/hud.ftl.

## Tags on a well

tag-best-fit = 此处最佳贴合：{ $place } / { $count }
tag-hint-out-of-reach = 已无法到达提示位置
tag-x-ray-clean = 透视：没有空洞
tag-x-ray = 透视：{ $holes } 个空洞
tag-buries = 会埋下 { $holes } 个空洞
tag-you = 你

## The panel

hud-hold = 暂存
hud-hold-loses = 暂存即输
hud-hold-first = 先暂存
hud-next = 下一个
hud-wins = { $wins } / { $needed } 胜
hud-no-items = 还没有道具
hud-next-item = 下一个：{ $item }
hud-item-for = { $item } · { $seconds } 秒
hud-item-at-lock = { $item } · 锁定时

figure-score = 得分
figure-score-per-minute = 得分/分
figure-lines = 行数
figure-layers = 层数
figure-pieces = 块数
figure-pieces-per-second = 块/秒
figure-attack-per-minute = 攻击/分
figure-keys-per-piece = 按键/块
figure-rows-sent = 送出行数
figure-layers-sent = 送出层数
figure-time = 时间
figure-level = 等级
figure-garbage = 垃圾
figure-to-dig = 待挖

pace-best = 最佳 { $time }
pace-ahead = 领先 { $seconds } 秒
pace-behind = 落后 { $seconds } 秒

## The layer map

map-from-above = 俯视
map-to-go = 还差
map-clears = 消除
map-lands-here = 落点
map-buried-hole = 被埋的空洞

## What a key does, in the list of keys and in a hint. There is room for only a word or two.

act-move = 移动
act-turn = 旋转
act-turn-back = 反向旋转
act-flip = 转 180°
act-spin = 水平转
act-spin-flat = 水平旋转
act-spin-back = 反向水平转
act-tip = 前翻
act-tip-away = 前翻
act-tip-back = 后翻
act-roll = 侧翻
act-roll-right = 向右侧翻
act-roll-back = 反向侧翻
act-left = 左
act-right = 右
act-away = 远
act-nearer = 近
act-sink = 下沉
act-drop = 落下
act-drop-one = 下降一格
act-x-ray = 透视
act-orbit = 环绕
act-hints = 提示

## Items, modes and records

count-lines = { $count } 行
count-layers = { $count } 层
count-rows = { $count } 行

item-add = 增加 { $rows }
item-remove = 移除 { $rows }
item-speed-up = 加速
item-slow-down = 减速
item-settle = 沉降

goal-marathon = 尽力得分。
goal-sprint = 以最快速度消完。
goal-survival = 在垃圾行中坚持到最后。
goal-items = 消除方块，获得道具。
goal-dig = 挖开所有垃圾行。
goal-blitz = 限时内尽量得分。
goal-versus = 埋葬你的对手。

feat-score = 得分
feat-score-per-minute = 每分钟得分
feat-time = 时间

## Notices

no-record-hints = 本局不计纪录：显示过提示
no-record-best-fit = 本局不计纪录：使用过最佳贴合
aids-are-off-online = 联机时不能使用提示和最佳贴合
