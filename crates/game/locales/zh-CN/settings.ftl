### Model-translated from ../en/settings.ftl.

## Labels

setting-language = 语言 Language
setting-quality = 画质
setting-stage = 场景
setting-cube-material = 方块材质
setting-ghost-percent = 落点影子浓度
setting-colour-blind = 色盲配色与图案
setting-reduced-motion = 减少动态效果
setting-ui-scale-percent = 文字与面板大小
setting-full-screen = 全屏
setting-turn-arrows = 3D 方块上的旋转箭头
setting-colours-by-piece = 3D 堆叠保留方块颜色
setting-camera-volumetric = 3D 井
setting-camera-flat = 平面井
setting-orbit-speed-percent = 环绕速度
setting-invert-pitch = 上下反转
setting-split-view = 每位玩家独立视角
setting-effects-percent = 音效
setting-music-percent = 音乐
setting-first-pad-player = 第一个手柄属于玩家
setting-debounce-ms = 过滤按键抖动
setting-mouse-play = 在 3D 井中用鼠标放置
setting-flat-mouse-play = 在平面井中用鼠标放置
setting-rules = 规则
setting-mode = 模式
setting-p1 = 左侧席位
setting-p2 = 右侧席位
setting-start-level = 起始等级
setting-rounds = 获胜所需局数
setting-p1-handicap = 左侧让分
setting-p2-handicap = 右侧让分
setting-das-ms = DAS：连续移动前的延迟
setting-arr-ms = ARR：连续移动的间隔
setting-soft-drop-factor = SDF：软降速度
setting-drop-guard-ms = 超时锁定后的硬降保护
setting-spawn-pause-ms = 出块后暂停连续移动
setting-soft-drop-pauses = 软降也暂停
setting-act-on-spawn = 按住旋转或暂存时出块即生效
setting-fall-while-sliding = 滑动时落入空隙
setting-reversal-resets-das = 反向时重新计算延迟
setting-left-name = 左侧名字
setting-right-name = 右侧名字

## Values

language-auto = 跟随系统
language-english = English
language-chinese = 简体中文（模型翻译）

value-on = 开
value-off = 关
value-instant = 瞬降
value-to-the-wall = 直达墙边
value-as-the-rules-say = 按规则

quality-name-auto = 自动
quality-name-low = 低
quality-name-medium = 中
quality-name-high = 高

stage-name-orbit = 轨道
stage-name-lagoon = 潟湖
stage-name-aurora = 极光

material-name-lacquer = 漆面
material-name-glass = 玻璃
material-name-metal = 金属

camera-name-auto = 自动
camera-name-table = 并排
camera-name-focus = 聚焦
camera-name-top = 俯视
camera-name-front = 正面
camera-name-arena = 竞技场

mode-name-versus = 对战
mode-name-marathon = 马拉松
mode-name-sprint = 竞速
mode-name-survival = 生存
mode-name-items = 道具
mode-name-dig = 挖掘
mode-name-blitz = 限时

rules-name-modern = 现代
rules-name-duel = 对决
rules-name-arcade = 街机
rules-name-wide = 宽井
rules-name-basic = 基础
rules-name-deep = 深井
rules-name-shaft = 竖井
rules-name-pit = 巨坑

seat-human = 玩家
seat-nobody = 无人
seat-bot = { $name }电脑
seats-two-players = 双人
seats-alone = 单人

bot-greedy = 贪心
bot-level-beginner = 入门
bot-level-easy = 简单
bot-level-normal = 普通
bot-level-hard = 困难
bot-level-max = 极限
