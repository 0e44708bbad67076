logic-clear = 清除標記
logic-cleared = 已清除標錯的格子：{ $cells }。
logic-hint-offer = { $number ->
         [1] 第 1 條提示會指出一個標錯的格子；如果沒有，就指出接下來該看哪條線索。
        *[other] 第 2 條提示會清除標錯的格子，替你走一步，並說明原因。
    }
logic-what-if-key = ? 是假設。帶編號的格子會依次被確定，⚠ 是出現矛盾的地方。
logic-no-solution = 這個棋盤沒有解。
logic-many-solutions = 這個棋盤不止一個解：其中兩個在 { $cell } 不同。
logic-nothing-to-find = 這個棋盤沒有要找的東西：它的解不含任何格子。
logic-too-hard = 這個棋盤所需的搜尋量超過了上限。請縮小棋盤或增加線索。
logic-off-board = { $cell } 在棋盤之外，棋盤範圍是 A1 到 { $last }。
logic-cell-twice = { $cell } 出現了兩次。每個格子只寫一次。
cover-clock-daily = ⏱️ **按「開始」即計時。** 答得快有獎勵。
cover-first = 你還沒有看過這一題，所以剛才的答案沒有判定，也沒有用掉機會。
logic-missed = 你的答案是 { $cells }。
logic-group-key = 小數字表示這些格子被確定的順序。
logic-too-large = 棋盤太大，不能在 Discord 裡標記。請按「作答」輸入格子。
logic-too-large-for-here = 按 **開啟棋盤**，直接點棋盤來玩。
cover-example = 下圖是範例，不是你的題目：
