### Model-translated from ../en/browser.ftl.

browser-desktop-only = 仅限桌面版
browser-no-network = 联网对战和外部电脑对手需要桌面版。浏览器不能打开端口，也不能启动程序。
browser-no-outside-bots = 外部电脑对手需要桌面版；请选择一个等级或电脑对手文件
browser-files = 文件
browser-files-note = 打开、下载
browser-download = 下载
browser-download-or-delete = 下载或删除
browser-copy-link = 复制链接
browser-link-copied = 已复制此局面的链接
browser-rules-chosen = 快速对局现在使用 { $name } 规则
browser-bot-chosen = 快速对局的对手现在是 { $name }
browser-store-is-full = 浏览器的存储已满，新内容只保留到页面关闭。请在“文件”中下载并删除一些回放。
browser-store-is-forbidden = 浏览器禁止存储，设置、纪录和回放只保留到页面关闭。可以在“文件”中下载。
browser-settings-taken = 已采用 { $name } 中的设置
browser-lesson-turn-over = 这个缺口需要方块换一个面。左侧最上面的按钮翻面，下面两个按钮水平旋转。
browser-lesson-orbit = 缺口被墙挡住了。在井外拖动来转动视角，找到它。
browser-drag = 拖动
browser-drag-moves = 在井上移动方块
browser-buttons = 按钮
browser-buttons-turn-and-drop = 左侧旋转，右侧落下
browser-puzzles-note = 不计时，可随意撤销。
