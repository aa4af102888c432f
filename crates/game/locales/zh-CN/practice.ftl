### Model-translated from ../en/practice.ftl.

## The ways in

title-practice = 练习
title-practice-note = 撤销、开局、极简操作
practice-note = 练习不计入纪录。保存的局面在回放列表里。
practice-free = 自由练习
practice-free-note = 撤销、绘制、自定序列
practice-paste-note = 或它的链接
practice-openers = 开局定式

## Free practice

practice-totals = 方块 { $pieces } · 消除 { $lines } · 攻击 { $attack }
practice-is-stuck = 下一个方块放不下了。可以撤销、重试，或擦掉一些格子。
practice-redo = 重做
practice-paint = 绘制
practice-options = 选项
practice-save = 保存
practice-copy = 复制
practice-paste = 粘贴
practice-gravity = 重力
practice-garbage-rate = 每 { $pieces } 块 { $rows }
practice-queue = 序列
practice-queue-is-random = 随机
practice-hold-is-empty = 空
practice-menu-note = 在“序列”中输入字母（如 T I O）后按回车。第一个是当前方块。暂存只放一个。
practice-save-position = 保存局面
practice-copy-fumen = 复制为 fumen
practice-paste-fumen = 粘贴 fumen
practice-back-to-review = 返回复盘
replays-position = 局面
viewer-practise = 从这里练习
paint-flat = 按住左键绘制，按住右键擦除。
paint-volumetric = 点击地面或方块可添加方块，拖动可填充一层。右键擦除。在井外拖动可旋转视角。
paint-clear = 清空
paint-done = 完成
paint-canvas = 盘面

## Finesse

finesse-trainer = 极简操作训练
finesse-trainer-note = 用最少的按键
finesse-count = 极简操作：多按了 { $count } 次
finesse-retries =
    { $count ->
        [0] 多按了键的方块会重来。
       *[other] 极简操作：重来了 { $count } 次
    }
finesse-retry = 多按了 { $count } 次，再试一次。
finesse-held = 按住 { $key }
finesse-will-do = 即可
finesse-only-drop = 那一块直接落下即可
figure-extra-presses = 多余按键

## Fumens and drills

fumen-place = fumen · 第 { $place }/{ $count } 页
fumen-previous = 上一页
fumen-next = 下一页
foot-page = 翻页
fumen-drill = 跟练
fumen-copied = 局面已作为 fumen 复制到剪贴板
drill-place = 跟练 · 已放置 { $done }/{ $count }
drill-task = 把每个方块放到绿色标记上。
drill-is-done =
    { $count ->
        [0] 完成，没有失误。
       *[other] 完成，失误 { $count } 次。
    }
drill-is-blocked = 这一页放不下它的方块，请跳过。
drill-has-no-pieces = 这个 fumen 没有要放置的方块
drill-hide-marks = 隐藏标记
drill-show-marks = 显示标记
drill-play-on = 自由续玩
drill-skip = 跳过
drill-again = 重来
opener-name-tki = TKI 开局
opener-reward-tki = 第一包打出 T 旋双消
opener-advice-tki = 跟随绿色标记。最后把 T 向左转，软降进缺口，再向左转一次。
opener-name-all-clear = 开局全消
opener-reward-all-clear = 十块清空盘面
opener-advice-all-clear = 跟随绿色标记。第二个 J 先软降，再滑到 Z 下面。
opener-name-dt-cannon = DT 炮
opener-reward-dt-cannon = T 旋双消接三消
opener-advice-dt-cannon = 跟随绿色标记。把 T 竖起贴墙软降，向左转两次。做双消时再软降，并再转一次。
practice-one-piece-in-hold = 暂存只能放一个方块。请输入一个字母，或者留空。
practice-no-such-piece = 这口井没有方块 { $letter }。请使用 { $letters } 中的字母。
drill-missed = 位置不对。再试一次，或按提示键查看按法。
