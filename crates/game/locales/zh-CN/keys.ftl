### Model-translated from ../en/keys.ftl.

keys-title = 按键与手柄
keys-player = 玩家
keys-wells = 井的类型
keys-flat = 平面
keys-volumetric = 3D
keys-preset = 预设
keys-preset-left = 键盘左半边
keys-preset-right = 键盘右半边
keys-preset-arrows = 方向键、Z X C、Shift
keys-preset-wasd = W A S D、J K L
keys-preset-number-pad = 数字小键盘
keys-preset-own = 自定义
keys-own-are-replaced = 这会替换你的自定义按键。若要保留，请在离开前切换回去。
keys-first = 按键
keys-second = 备用键
keys-button = 手柄
keys-on-pad = 手柄 { $button }
keys-press = 请按键…
keys-cannot-bind = { $key } 不能绑定；请按其他键，或按 Esc
keys-needs-a-button = 请按手柄按钮，或按 Esc
keys-test = 测试按键与手柄
keys-test-note = 同时按住几个键，看看键盘能识别其中哪些。
keys-held = 按住：{ $keys }
keys-use = { $name } 的“{ $control }”
keys-both = { $first }和 { $second }
keys-uses = { $key } 是 { $uses }
keys-not-bound = { $key } 未绑定
keys-conflict = 冲突：{ $uses }
keys-fine-alone = 单人游戏不受影响。两人共用键盘时，{ $name } 需要换用其他按键，例如数字小键盘。

clash-leaves-another = { $key } 是 { $winner } 的“{ $won }”，因此不再是 { $loser } 的“{ $lost }”
clash-leaves-no-key = { $key } 是 { $winner } 的“{ $won }”，因此 { $loser } 的“{ $lost }”没有按键
clash-leaves-no-button = { $key } 是 { $winner } 的“{ $won }”，因此 { $loser } 的“{ $lost }”没有手柄按钮
clash-before-match = { $clash }。按 F3 可以改键

handling-title = 手感
handling-try = 在井中试玩
handling-stop = 结束试玩
handling-is-live = 按键已交给井
handling-note = 改动在旁边的井中立即生效，在比赛中从下一局起生效。
handling-trying-note = 按住 { $left } 或 { $right } 体验 DAS 和 ARR，按住 { $down } 体验 SDF。试玩时可以用鼠标调整。
