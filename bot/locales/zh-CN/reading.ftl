file-too-big = 超过了 { $limit } MB 的上限。
file-not-text = 这不是文本文件。请用 UTF-8 保存。
board-empty = 棋盘是空的。
board-too-big = 棋盘超过了 { $limit }×{ $limit } 格的上限。
board-broken-list = 第 { $row } 行：括号或引号缺失，或放错了位置。
board-unknown-symbol = 第 { $row } 行第 { $column } 列（{ $cell }）：不认识符号“{ $symbol }”。每格只能是 { $allowed }
board-ragged = 第 { $row } 行第 { $column } 列（{ $cell }）：长短不齐。这一行有 { $found } 格，其余各有 { $expected } 格。
