### Model-translated from ../en/moments.ftl.

callout-single = 单消
callout-double = 双消
callout-triple = 三消
callout-quad = 四消
callout-layer = 消层
callout-all-clear = 全消
callout-spin = { $piece } 旋
callout-mini-spin = 迷你 { $piece } 旋
callout-combo = { $count } 连击
callout-chain = 连续高难消除 ×{ $count }
callout-sent = 送出 { $count } 行
callout-layers-sent = 送出 { $count } 层
callout-danger = 危险
callout-knock-out = 击倒
callout-round-won = 本局获胜
callout-match-won = 胜利

quality-lowered = 画面帧率偏低，画质已调为“{ $tier }”
seek-bar-paused = 已暂停
