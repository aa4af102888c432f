### Model-translated from ../en/controls.ftl.

control-left = 左移
control-right = 右移
control-away = 向远处移
control-toward = 向近处移
control-soft-drop = 软降
control-row-drop = 下降一层
control-flat-row-drop = 下降一行
control-hard-drop = 硬降
control-cw = 顺时针侧翻
control-ccw = 反向侧翻
control-flat-cw = 顺时针旋转
control-flat-ccw = 逆时针旋转
control-flip = 旋转 180°
control-spin = 水平旋转
control-spin-back = 反向水平旋转
control-tip = 前翻
control-tip-back = 后翻
control-hold = 暂存
control-item = 使用道具
control-best-fit = 最佳贴合
control-hint = 开关提示
control-x-ray = 透视（按住）
control-orbit-left = 视角左转
control-orbit-right = 视角右转
control-top-view = 俯视

## Key caps, which have room for only a few letters.

key-space = 空格
key-enter = 回车
key-backspace = 退格
key-on-the-left = 左{ $key }
key-on-the-right = 右{ $key }
key-on-the-number-pad = 小键盘{ $key }
button-south = 下键
button-east = 右键
button-west = 左键
button-north = 上键
