### Model-translated from ../en/inspector.ftl.

inspector-picture = 画面
inspector-camera = 相机
inspector-cube = 方格
inspector-freeze = 冻结
inspector-reset = 重置

inspector-view = 视图
inspector-switches = 开关
inspector-strategy = 绘制策略
inspector-faults = 待诊断的故障

inspector-perspective = 透视
inspector-orthographic = 正交
inspector-from-outside = 从外部看
inspector-field-of-view = 视场角
inspector-near-plane = 近平面
inspector-far-plane = 远平面
inspector-view-from-world = 世界空间到观察空间
inspector-clip-from-view = 观察空间到裁剪空间
inspector-clip-from-world = 世界空间到裁剪空间

inspector-click-a-cube = 单击一个已锁定的方格，追踪它从所在格子到像素的过程。
inspector-cell = { $well } 号井，格子 { $cell }
inspector-instance = 实例 { $index }，从缓冲区第 { $byte } 字节读回：
inspector-no-instance = 只有 cubes 和 exposed 策略会在驱动中为它保留实例。
inspector-field = 字段
inspector-fell = 下落
inspector-tile = 图块
inspector-hex = 十六进制
inspector-corner = 顶点（x y z）
inspector-space = 空间
inspector-space-model = 模型
inspector-space-world = 世界
inspector-space-view = 观察
inspector-space-clip = 裁剪
inspector-space-ndc = NDC
inspector-space-window = 窗口
inspector-spaces-note = 世界坐标是模型坐标加格子位置再加井的原点。NDC 是裁剪坐标除以 w。窗口坐标以像素计，从左下角算起，并带有深度。

inspector-pass = 渲染通道
inspector-calls = 调用
inspector-triangles = 三角形
inspector-bytes-up = 上传字节
inspector-frame = 帧时间：中位数 { $median } 毫秒，p95 { $p95 }
inspector-lock = 锁定
inspector-upload = 上传

## Views, switches and faults. In English each is spelt as its flag's value.

graphics-name-shaded = 着色
graphics-name-normals = 法线
graphics-name-depth = 深度
graphics-name-overdraw = 过度绘制
graphics-name-wireframe = 线框
graphics-name-instances = 实例
graphics-name-uv = 纹理坐标
graphics-name-shadow-map = 阴影贴图
graphics-name-depth-test = 深度测试
graphics-name-culling = 背面剔除
graphics-name-ambient = 环境光
graphics-name-diffuse = 漫反射
graphics-name-specular = 高光
graphics-name-texture = 纹理
graphics-name-mipmaps = 多级纹理
graphics-name-gamma = 伽马
graphics-name-shadows = 阴影
graphics-name-msaa = 多重采样
graphics-name-hdr = 高动态范围
graphics-name-bloom = 泛光
graphics-name-ambient-occlusion = 环境光遮蔽
graphics-name-reflections = 反射
graphics-name-wrong-divisor = 实例除数错误
graphics-name-reversed-winding = 绕序颠倒
graphics-name-no-depth-buffer = 无深度缓冲
graphics-name-z-fighting = 深度冲突
graphics-name-doubled-gamma = 重复伽马
graphics-name-unsorted-glass = 玻璃未排序
graphics-name-shadow-acne = 阴影痤疮
