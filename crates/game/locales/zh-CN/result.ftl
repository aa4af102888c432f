### Model-translated from ../en/result.ftl.

result-round = 第 { $number } 局 · 先胜 { $needed } 局
result-match = 比赛结束 · 先胜 { $needed } 局
result-wins = { $name } 获胜
result-wins-round = { $name } 拿下本局
result-wins-match = { $name } 赢得比赛
result-game-over = 游戏结束
result-draw = 平局
result-stopped = 已中止

reason-stopped = 本局止于 { $time }
reason-distance = 已消除 { $distance }
reason-first = { $name } 率先消除 { $distance }，用时 { $time }
reason-both-finished = 双方同时消除 { $distance }，用时 { $time }
reason-points = 最终得分：{ $first } 比 { $second }
reason-time-is-up = { $time } 内的得分
reason-both-out = 双方都已出局
reason-block-out = { $name } 没有空间放下一个方块
reason-lock-out = { $name } 把方块锁定在了井口之上
reason-top-out = { $name } 被垃圾行顶出了井口
reason-forfeit = { $name } 弃权

result-new-best = { $name } 的新纪录：{ $bests }
result-faster = 比原纪录 { $best } 快 { $seconds } 秒
result-slower = 比纪录 { $best } 慢 { $seconds } 秒
result-all-rounds = { $count } 局合计
result-stack-height = 堆叠高度
result-rim = 井口

result-waiting-for-rival = 正在等待对方
result-rival-is-ready = 对方已准备好

## The buttons

result-next-round = 下一局
result-rematch = 再战一场
result-play-again = 再玩一次
result-next-rung = 下一位：{ $name }
result-watch = 观看回放
result-ladder = 天梯
result-title = 标题画面
result-waiting = 等待中…
