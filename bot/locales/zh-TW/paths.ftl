paths-name = 尋路者
paths-teaser = 從 S 到 E 的最大總和是多少？有幾條路線能達到？
paths-rule = 從 S 走到 E，每步向左、向上或向左上，不能踩 X：最大總和是多少？有幾條路線能達到？
paths-help = 從 S 走到 E，每步向左、向上或向左上，不能踩 X，把沿途的數字加起來。求最大總和，以及能達到它的路線數。圖中：
paths-help-more =
    這裡的兩條路線都是 3、6、5、4，一條先向上，一條先向左。斜走可以從兩個 X 之間穿過。
    用箭頭試走不花次數。然後按「作答」，輸入總和與路線數，例如 `18 2`。

paths-alt = 尋路者棋盤，寬 { $width } 格，高 { $height } 格。S 是起點，E 是終點，X 是障礙。從上到下依次為：
paths-legend = `S` 起點 · `E` 終點 · `X` 障礙 · 數字 `1` 到 `9`
paths-legend-solved = `[ ]` 標出了一條最佳路線
paths-legend-workings = 每格顯示：從 S 出發的最大總和 × 達到它的路線數。

paths-trace = 用箭頭試走一條路線，不花次數。
paths-tracing = 現在在 **{ $cell }**，總和 **{ $total }**。
paths-dead-end = **{ $cell }** 是死路，請按「復原」。
paths-arrived = 🏁 這條路線的總和是 **{ $total }**。如果沒有更大的，就按「作答」，填上有幾條路線能達到。
paths-undo = 復原
paths-reset = 重來
paths-answer-label = 先寫最大總和，再寫路線數
paths-answer-example = 兩個數，例如 18 2
paths-answer-prefill = 總和 { $value }，路線數

paths-right = 總和 **{ $score }**，路線數 **{ $count }**：兩個都對。
paths-count-wrong = 總和 **{ $score }** 對了，但路線數不是 { $count }。
paths-score-wrong = 總和 **{ $score }** { $direction ->
        [low] 太小了
       *[high] 太大了
    }，但路線數 **{ $count }** 對了。
paths-both-wrong = 總和 **{ $score }** { $direction ->
        [low] 太小了
       *[high] 太大了
    }，路線數也不是 { $count }。
paths-solution = 最大總和是 **{ $score }**，共有 **{ $count }** 條路線。
paths-no-route = 沒有路線能到達 E，所以答案是 **0 0**。
paths-hint-cell = 有一條最佳路線經過 **{ $cell }**。
paths-hint-table = 半途各格從 S 出發的最大總和 × 路線數：{ $values }。

paths-explain-alt = 表格：每一格的最大總和與路線數。
paths-explain-key = 大字：從 S 出發的最大總和。下方：達到它的路線數。角上：該格的數字。金色：所有最佳路線。
paths-explain =
    從 S 往 E 逐格填：一格的最大總和，等於它自己的數字加上右方、下方、右下方三格中最大的總和。
    路線數照抄那一格的，幾格並列時就相加；填到 E，兩個答案就都有了。

paths-not-square = 棋盤不是正方形：它有 { $rows } 橫列、{ $columns } 直欄。
paths-corner-missing = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：這個角必須是 { $symbol }。
paths-corner-misplaced = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：{ $symbol } 放錯了位置，它只能在 { $home }。
