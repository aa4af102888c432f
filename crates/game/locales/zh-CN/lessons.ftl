### Model-translated from ../en/lessons.ftl.

lesson-move-title = 移动与落下
lesson-move-text = 移动方块，让影子对准绿色标记，然后落下。填满的一层会被消除。
lesson-move-praise = 游戏就这么简单：填满一层，它就消失。
lesson-move-keys = 移动

lesson-spin-title = 水平旋转
lesson-spin-text = 缺口的方向不同。水平旋转让方块像桌上的盘子一样转动。
lesson-spin-praise = 水平旋转后，平放的方块仍然平放。它是最常用的转法。
lesson-spin-keys = 水平旋转

lesson-tip-title = 前翻
lesson-tip-text = 缺口中间更深。前翻让方块的顶部向远处倒下。
lesson-tip-praise = 一次消除两层。
lesson-tip-keys = 前翻

lesson-roll-title = 侧翻
lesson-roll-text = 只有竖起的方块才能放进这个槽。侧翻让它像钟表指针一样转动。
lesson-roll-praise = 水平旋转、前翻和侧翻能转出所有姿态。
lesson-roll-keys = 侧翻

lesson-best-fit-title = 最佳贴合
lesson-best-fit-text = 自己把方块移到缺口上方，最佳贴合会替你找好转法。用过它的对局不计纪录。
lesson-best-fit-praise = 你选位置，它选姿态。再按一次可换成次优的姿态。
lesson-best-fit-keys = 最佳贴合

lesson-point-title = 指向即放置
lesson-point-text = 鼠标也能玩。指向缺口，用滚轮旋转方块，单击让它落下。
lesson-point-praise = 右键单击可让方块换一面朝下。
lesson-point-keys = 也可以用按键

lesson-orbit-title = 环顾四周
lesson-orbit-text = 一堵墙挡住了缺口。转动视角或拖动鼠标来找到它。移动键会跟随你的视角。
lesson-orbit-praise = 无论从哪一面看，左始终是你的左边。
lesson-orbit-keys = 转动视角

lesson-x-ray-title = 寻找空洞
lesson-x-ray-text = 被盖住的缺口会让那一层无法消除。按住透视找到它，先消除上面一层，再把它填上。
lesson-x-ray-praise = 挖出来了。一开始就不盖住缺口会更轻松。
lesson-x-ray-keys = 透视：请一直按住

lesson-unaided-title = 消除一层
lesson-unaided-text = 这次没有标记。分层图从上方显示每一层，以及它还差几个方格。
lesson-unaided-praise = 全靠你自己完成。
lesson-unaided-keys = 水平旋转

lesson-attack-title = 送出垃圾层
lesson-attack-text = 每次消除都会把垃圾层顶进对手的井，一次消得越多，送得越多。先溢出的一方输。
lesson-attack-praise = 给对手送去了四层垃圾。
lesson-attack-keys = 落下
