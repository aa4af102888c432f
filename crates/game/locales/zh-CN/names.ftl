### Model-translated from ../en/names.ftl.

## Players and bots

name-player = 玩家
name-you = 你
name-rival = 对手
name-greedy = 贪心
name-beginner = 入门
name-easy = 简单
name-normal = 普通
name-hard = 困难
name-max = 极限

## The ladder

name-pebble = 卵石
name-acorn = 橡果
name-brick = 砖块
name-lantern = 灯笼
name-anvil = 铁砧
name-quarry = 采石场
name-piston = 活塞
name-turbine = 涡轮
name-glacier = 冰川
name-comet = 彗星
name-monolith = 巨石
name-pulsar = 脉冲星

## Puzzles

name-keyhole = 锁孔
name-hook = 钩子
name-corkscrew = 螺旋
name-pair = 成双
name-step-down = 下台阶
name-trapdoor = 活板门
name-mosaic = 马赛克
name-terrace = 梯田
name-chimney = 烟囱
name-tripod = 三脚架
name-cellar = 地窖
name-courtyard = 庭院
name-mirror = 镜像
name-ravine = 峡谷
name-crater = 陨石坑
name-vault = 拱顶
name-knot = 绳结
name-strata = 地层
name-plaza = 广场
name-geode = 晶洞
name-catacomb = 地下墓穴
name-cube = 立方体
name-labyrinth = 迷宫
name-keystone = 拱心石
