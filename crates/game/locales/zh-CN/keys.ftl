### Model-translated from ../en/keys.ftl.

clash-leaves-another = { $key } 是 { $winner } 的“{ $won }”，因此不再是 { $loser } 的“{ $lost }”
clash-leaves-no-key = { $key } 是 { $winner } 的“{ $won }”，因此 { $loser } 的“{ $lost }”没有按键
clash-leaves-no-button = { $key } 是 { $winner } 的“{ $won }”，因此 { $loser } 的“{ $lost }”没有手柄按钮
