### Model-translated from ../en/network.ftl.

net-your-name = 你的名字
net-note = 直接连接，无需账号：适用于局域网、VPN 或已转发的端口。

join-heading = 加入
join-line = 邀请
join-hint = 地址:端口 邀请码
join-paste = 粘贴
join-problem = 问题
join-go = 加入比赛
join-calling = 正在连接房主
join-address = 地址
join-empty = 请输入或粘贴房主发来的邀请。
join-clipboard-empty = 剪贴板里没有文字。请先复制房主的邀请。
join-bad-address = 请以地址和端口开头，例如 { $example }。
join-bad-code = 邀请码由八位字母和数字组成，例如 7K2M-Q9XD。
join-code-refused = 房主拒绝了这个邀请码。请对照邀请检查一遍。
join-unknown-address = 找不到 { $address }。请检查拼写。
join-nobody-listens = { $address } 拒绝了连接。房主还在等待吗？端口对吗？
join-unreachable = 无法连到 { $address }。直接连接需要局域网、VPN 或已转发的端口。
join-no-host = { $address } 上没有 Twinwell 房主应答。
join-impostor = 应答的一方不知道这个邀请码。

host-heading = 创建
host-invite = 邀请朋友
host-waiting = 等待朋友加入
host-copy = 复制
host-copied = 已复制
host-send-the-line = 把这行邀请发给朋友。它只能供一人使用一次。
host-no-network = 这台电脑没有网络地址，所以邀请里写的是 { $address }，只能在本机使用。
host-only-virtual = 这台电脑唯一的地址在虚拟网络 { $interface } 上，邀请可能只能在本机使用。
host-other-networks = 如果朋友在你的另一个网络里，请把 { $named } 换成 { $others }。
host-port-in-use = 端口 { $port } 已被占用。请关闭占用它的程序，或用 --bind ADDR:PORT 创建。
host-wrong-code = { $from } 发来了错误的邀请码。剩余尝试次数：{ $tries }
host-too-many-codes = 已收到 { $count } 次错误的邀请码。请重新创建以获得新的邀请码。

lobby-title = 房间
lobby-waiting = 正在等待对方…
lobby-left-well = 左井
lobby-right-well = 右井
lobby-own-well = { $side } · 你
lobby-is-ready = 已准备
lobby-is-not-ready = 未准备
lobby-get-ready = 准备
lobby-unready = 取消准备
lobby-you-choose = 比赛 · 由你决定
lobby-host-chooses = 比赛 · 由房主决定
lobby-your-own = 你的设置
lobby-leave = 离开

## Why there is no connection, or is one no longer.

net-leaving = 你已离开
net-left = 对方已离开
net-cut = 连接已中断
net-silent = 连接已中断：对方没有响应
net-desync = 双方的对局不一致。请确认两边的 Twinwell 版本相同
net-breach = 对方违反了协议，比赛已中止
net-refused = 对方发现本机的对局有误，已中止比赛
net-own-fault = 本机无法继续：{ $cause }
net-no-connection = 无法建立连接：{ $cause }
net-theirs-is-older = 对方的 Twinwell 版本太旧，无法对战，需要对方更新。
net-ours-is-older = 本机的 Twinwell 版本太旧，无法对战，请更新。
net-older-rival = 对方的 Twinwell 版本较旧，本场比赛无法使用：{ $things }
