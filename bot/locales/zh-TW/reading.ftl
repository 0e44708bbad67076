file-too-big = 超過了 { $limit } MB 的上限。
file-not-text = 這不是文字檔。請用 UTF-8 儲存。
board-empty = 棋盤是空的。
board-too-big = 棋盤超過了 { $limit }×{ $limit } 格的上限。
board-broken-list = 第 { $row } 橫列：括號或引號缺失，或放錯了位置。
board-unknown-symbol = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：不認識符號「{ $symbol }」。每格只能是 { $allowed }
board-ragged = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：長短不齊。這一列有 { $found } 格，其餘各有 { $expected } 格。
