### Model-translated from ../en/menus.ftl.

title-motto = 两口井 · 三个维度
title-ladder = 3D 天梯
title-next-rung = 对手 { $name } · 第 { $place }/{ $count } 位
title-all-beaten = 已击败全部 { $count } 位
title-quick-match = 快速对局
title-tutorial = 教程
title-tutorial-note = 两分钟上手 3D
title-puzzles = 3D 谜题
title-solved = 已解开 { $solved }/{ $count }
title-setup = 自定义对局
title-network = 联机对战
title-replays = 回放
title-records = 个人纪录
title-settings = 设置
title-help = 帮助
title-quit = 退出

menu-back = 返回
menu-resume = 继续
menu-paused = 已暂停
menu-new-game = 重新开始
menu-quit-to-title = 返回主菜单
menu-round-goes-on = 本局仍在进行
menu-give-up = 结束我这一局
menu-leave-match = 离开比赛
menu-reset = 恢复默认值
menu-picture = 画面
menu-sound = 声音
menu-camera = 视角
menu-size-note = 鼠标停在菜单上时菜单保持不动，移开后即按新的大小显示。

## Setting up a match. The parts of an outline of the rules are joined by `outline-comma`.

setup-start = 开始
setup-outline = { $rules }。{ $goal }
outline-comma = ，
outline-srs-kicks = SRS 踢墙
outline-no-kicks = 无踢墙
outline-wall-kicks = 简单踢墙
outline-own-kicks = 自定踢墙
outline-other-kicks = { $name } 踢墙
outline-hold = 暂存
outline-previews = 预览 { $count } 块
outline-spins = T 旋
outline-all-spins = 全旋
outline-instant-garbage = 垃圾行立即上升

## Questions.

confirm-match = 放弃这场比赛？
confirm-match-note = 比赛还没有结束。
confirm-keep-playing = 继续游戏
confirm-keep-match = 保留比赛
confirm-new-game = 开始新游戏
confirm-new-game-note = 按 F4 也可以开始新游戏。
confirm-round = 放弃这一局？
confirm-round-note = 你的井就此停止，但你仍留在比赛中。
confirm-lobby = 离开房间？
confirm-lobby-note = 再次对战需要新的邀请。
confirm-stay = 留下
confirm-delete = 删除这个回放？
confirm-delete-note = { $when }。删除后无法恢复。
confirm-delete-best-note = { $when }。它创下了个人纪录；纪录会保留，但无法再观看。
confirm-keep-replay = 保留

## What a key or the mouse does, in a word or two.

foot-choose = 选择
foot-change = 调整
foot-go = 确定
foot-stop = 停止
foot-rebind = 改键
foot-clear = 清除
foot-try = 试玩
foot-back-to-rows = 回到菜单
foot-export-or-delete = 导出或删除
foot-pause = 暂停
foot-menu = 菜单
foot-ping = 延迟
foot-drag = 拖动
foot-right-stick = 右摇杆
foot-orbit = 转动视角
foot-wheel = 滚轮
foot-zoom = 缩放
foot-spin = 水平旋转
foot-right-click = 右键
foot-next-side = 换一面
foot-click = 单击
foot-drop = 落下
foot-reset-view = 重置视角
foot-camera = 切换视角
foot-inspector = GL 检查器
foot-play-or-pause = 播放/暂停
foot-seek = 跳转
foot-speed = 速度
foot-step = 逐帧

## Notices. The system's own cause follows each of those about a file.

notice-leave-first = 请先从菜单中离开这场比赛
notice-pad-unplugged = 手柄已断开
notice-saved = 已保存到 { $path }
file-round-not-saved = 这一局未能保存
file-settings-not-saved = 设置在游戏关闭前有效，但未能保存
file-progress-not-saved = 进度在游戏关闭前有效，但未能保存
file-not-deleted = 无法删除 { $path }
notice-forfeit = { $name } 弃权。原因：{ $cause }
notice-camera = 视角：{ $name }。{ $shows }
notice-camera-is-fixed = 只能在对局或回放中切换视角
camera-shows-table = 两口井并排，大小相同
camera-shows-focus = 你的井放大，对手的井缩小
camera-shows-top = 从正上方俯视3D 井
camera-shows-front = 正对着井，各列竖直
camera-shows-arena = 自由环绕整个场景

## What a screen reader calls the arrows of a choice.

arrow-previous = { $label }：上一项
arrow-next = { $label }：下一项
