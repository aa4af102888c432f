### Model-translated from ../en/review.ftl.

review-title = 复盘
review-of = 复盘 · { $name }
review-progress = 正在复盘… { $done }/{ $count }
review-has-no-pieces = 没有放置过方块。
review-totals = 平均损失 { $loss } · 多余按键 { $presses }
review-piece = 第 { $number }/{ $count } 块
review-ranked-piece = 第 { $number } 块 · 第 { $rank } 大失误
review-is-good = 这一步不错。
review-lost = 这一步{ $reason }，损失 { $loss }。
review-better = 更好：把 { $piece } 放到绿色标记处。
review-better-with-hold = 更好：暂存，把 { $piece } 放到标记处。
review-previous = 上一块
review-next = 下一块
foot-piece = 逐块
review-mistake = 失误
review-close = 关闭
review-try = 从这里试试
review-other-player = 另一位玩家

## Why a move lost. Each goes on from "This".

why-topped-out = 导致封顶
why-missed-all-clear = 错过了全消
why-missed-way-to-all-clear = 错过了通往全消的路线
why-missed-spin = 错过了消 { $count } 行的 { $piece } 旋
why-missed-lines = 错过了消 { $count } 行的机会
why-missed-layers = 错过了消 { $count } 层的机会
why-buried-holes = 盖住了 { $count } 个空洞
why-spoilt-slot = 破坏了 T 旋的槽位
why-missed-slot = 错过了搭 T 旋的机会
why-broke-back-to-back = 中断了连续高难消除
why-covered-hole = 压在了空洞上方
why-cleared-early = 消得太早，攻击不足
why-stacked-high = 堆得过高
why-rough-surface = 让表面变得崎岖
why-worse-for-the-queue = 没给后续方块留下好位置
