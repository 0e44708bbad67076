file-too-big = 超過了 { $limit } MB 的上限。
file-not-text = 這不是文字檔。請用 UTF-8 儲存。
board-empty = 棋盤是空的。
board-too-big = 棋盤超過了 { $limit }×{ $limit } 格的上限。
board-broken-list = 第 { $row } 橫列：括號或引號缺失，或放錯了位置。
board-unknown-symbol = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：不認識符號「{ $symbol }」。每格只能是 { $allowed }
board-ragged = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：長短不齊。這一列有 { $found } 格，其餘各有 { $expected } 格。

answer-too-long = 答案最多 { $limit } 個字元。
answer-not-a-cell = 這不是一個格子。請用圖上的字母加數字，例如 D2。
answer-ambiguous-cell = { $first } 和 { $second } 哪個是橫向的位置？請用圖上的字母表示它，例如 D2。
answer-counts-from-one = 位置從 1 數起，和圖片邊上標的一樣。
answer-not-two-numbers = 請給出兩個整數：先是最大總和，再是路線數，例如 18 2。
answer-one-number = 這只是一個數：{ $number }。請先寫最大總和，再寫路線數，中間用空白隔開。
answer-repeated = 這個答案你已經試過了。
answer-fits-no-game = 「{ $typed }」不像是今天任何一題的答案。用 `/daily` 查看題目，按「開始玩」就知道怎麼作答。

date-unreadable = 看不懂日期「{ $typed }」。可以寫 2026-03-04、3月4日 或 昨天。
date-ambiguous = 「{ $typed }」是指 { $first } 還是 { $second }？請寫明是哪一天。
time-unreadable = 看不懂時間「{ $typed }」。可以寫 9、9:30、晚上9點 或 21.30。
zone-unknown = 沒有時區符合「{ $typed }」。可以寫附近的大城市（如 台北）或時差（如 UTC+8）。
zone-ambiguous = 無法從「{ $typed }」確定時區。請寫一個城市，或從中選一個：{ $examples }。
