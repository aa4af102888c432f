### Model-translated from ../en/hud.ftl.

## Tags on a well

tag-best-fit = 此处最佳贴合：{ $place } / { $count }
tag-hint-out-of-reach = 已无法到达提示位置
tag-x-ray-clean = 透视：没有空洞
tag-x-ray = 透视：{ $holes } 个空洞
tag-buries = 会埋下 { $holes } 个空洞
