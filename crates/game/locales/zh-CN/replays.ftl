### Model-translated from ../en/replays.ftl.

replays-note =
    { $count ->
        [0] 你玩的每一局都会保存在这里。
       *[other] 共保存了 { $count } 局，最新的在前。
    }
replays-versus = { $left } 对 { $right }
replays-winner = { $name } 获胜
replays-draw = 平局
replays-time = 用时 { $time }
replays-score = { $score } 分
replays-unfinished = 未完成
replays-unreadable = 无法读取
replays-best = 个人纪录
replays-export = GIF
replays-delete = 删除
replays-still-reading = 正在读取这个回放

viewer-take-over = 从这里接手
viewer-end-and-take-over = 结束比赛并接手
viewer-leave = 退出回放

export-title = 导出 GIF
export-round = 对局
export-part = 片段
export-whole = 全部 { $length }
export-ending = 最后 { $length }
export-size = 尺寸
export-low = 低（最快）
export-medium = 中
export-high = 高（最慢）
export-start = 导出
export-cancel = 取消导出
export-note = 导出期间可以继续游戏。关闭游戏会中止导出。
export-of-another = 正在导出另一个回放的 GIF。
export-cancelled = 已取消，没有写入文件。
export-failed = GIF 导出失败：{ $cause }
export-notice = 正在导出 GIF · { $percent }

records-none = 完成一局即可创下第一项纪录。
records-note = 选择一项，查看前十名和历史成绩。
records-watch-note = 选择一项即可观看回放。
records-from-level = { $rules }（从 { $level } 级开始）
records-history = 最近 { $count } 局
records-replay-not-saved = 这项纪录的回放当时未能保存
records-replay-deleted = 这项纪录的回放已被删除
