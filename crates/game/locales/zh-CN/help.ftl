### Model-translated from ../en/help.ftl.

help-note = 一个人玩时，两位玩家的按键都能用。移动和旋转以当前视角为准。
help-flat = 平面井
help-volumetric = 3D 井

help-mouse = 鼠标指向自己的井时
help-point = 指向
help-middle-click = 中键
help-ctrl-wheel = Ctrl + 滚轮
help-column = 选择位置
help-next-side = 换一面朝下
help-hold = 暂存方块

help-anywhere = 任何时候
help-orbit = 转动视角
help-orbit-how = 拖动鼠标，或右摇杆
help-reset-view = 重置视角
help-keys = 修改按键
help-inspector = 图形检查器
help-next-camera = 切换视角
help-screenshot = 截图

help-items = 道具：消除带标记的方格即可获得
help-add = 橙色人字纹
help-add-does = 给对手增加相应的行数
help-speed-up = 橙色闪电
help-speed-up-does = 让对手加速十秒
help-remove = 绿色横条
help-remove-does = 移除自己相应的行数
help-slow-down = 绿色沙漏
help-slow-down-does = 让自己减速十秒
help-settle = 绿色箭头
help-settle-does = 让自己的方格下沉，填上空洞
