### Model-translated from ../en/learning.ftl.

## The tutorial

tutorial-offer = 第一次玩 3D？
tutorial-offer-note = 这里的方块有三种转法。你也可以稍后再开始教程。
tutorial-start = 开始教程
tutorial-length = 两分钟
tutorial-decline = 跳过
tutorial-place = 教程 · { $place }/{ $count }
tutorial-skip-step = 跳过这一步
tutorial-skip-all = 跳过教程
tutorial-now = 现在
tutorial-drop = 让它落下
tutorial-orbit-first = 先看再落：请先转动视角。
tutorial-x-ray-first = 先看再落：请先按住透视片刻。
tutorial-missed = 位置不对，再来一次。
tutorial-marks = 绿色标记显示了填满这一层的一种方法。
tutorial-ending = 你准备好了
tutorial-ending-note = 对局中方块会自行下沉。尽量平放，不要盖住缺口。
tutorial-play = 开始对局
tutorial-against = 对手 { $name }
tutorial-try-puzzles = 试试谜题

## The ladder

ladder-title = 3D 天梯
ladder-slow = 慢速{ $level }
ladder-beaten = 已击败
ladder-locked = 未解锁
ladder-note = 赢下一局即可解锁下一位对手。
ladder-locked-note = { $rung }。请先击败{ $name }。
ladder-top-note = 你已经击败了所有对手。

## Puzzles

puzzles-note = 不计时，可随意撤销。自制谜题的方法见 docs/learning.md。
puzzles-unplayable = 无法游玩
puzzles-solved = 已解开
puzzles-solved-with-help = 借助提示解开
puzzle-task = 用 { $pieces } 块消除 { $goal }
puzzle-clear = { $task }。
puzzle-pieces-left = 剩余方块：{ $count }
puzzle-place = 谜题 · { $place }/{ $count }
puzzle-is-solved = 解开了。
puzzle-uncleared = 这样消不完。请撤销或重来。
puzzle-astray = 已知的解法不是这样走的。请撤销，直到标记出现。
puzzle-had-help = 本次尝试用过提示。
puzzle-undo-key = 收回一块
puzzle-hint-key = 显示该放的位置
puzzle-undo = 撤销
puzzle-retry = 重来
puzzle-hint = 提示
puzzle-list = 列表
puzzle-show-solution = 观看解法
puzzle-all = 全部谜题
puzzle-next = 下一题
puzzle-again = 再试一次
puzzle-ending = 解开了
puzzle-ending-note = 全靠你自己完成。
puzzle-ending-with-help = 借助提示解开
puzzle-ending-with-help-note = 不用提示和最佳贴合完成，才算完全解开。
puzzle-file-gone = 该谜题的文件已不存在
