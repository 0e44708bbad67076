bomber-name = 炸彈人
bomber-emoji = 💣
bomber-teaser = 炸彈放在哪裡消滅的敵人最多？
bomber-walk-teaser = 走得到的地方，哪裡最好？
bomber-two-teaser = 兩顆炸彈放在哪裡最好？
bomber-walk-two-teaser = 走得到的地方，哪兩格最好？
bomber-rule = 一顆炸彈放在哪裡消滅的敵人最多？火焰沿橫豎方向蔓延，遇牆才停。
bomber-walk-rule = 炸彈放哪裡消滅最多？必須走得到，敵人會擋路。火焰沿橫豎方向蔓延，遇牆才停。
bomber-two-rule = 兩顆炸彈放在哪裡消滅的敵人最多？火焰沿橫豎方向蔓延，遇牆才停。同一個敵人只算一次。
bomber-walk-two-rule = 兩顆炸彈放哪裡消滅最多？必須走得到，敵人會擋路。火焰沿橫豎方向蔓延，遇牆才停。
bomber-help = 炸彈只能放在空地上。火焰向上下左右蔓延，穿過敵人，遇牆才停。找出消滅敵人最多的位置。
bomber-help-more = 在選單裡選一個格子，然後按「引爆」。你有三次機會。

bomber-alt = 炸彈人棋盤，寬 { $width } 格，高 { $height } 格。# 是牆，G 是敵人，點是空地，P 是玩家。從上到下依次為：
bomber-legend = `#` 牆 · `G` 敵人 · `.` 空地 · `P` 玩家
bomber-legend-solved = `*` 炸彈 · `+` 火焰 · `x` 被消滅的敵人 · `G` 剩下的敵人 · `#` 牆
bomber-legend-workings = 數字是一顆炸彈放在該格能消滅的敵人數。帶括號的格子走不到。

bomber-detonate = 引爆
bomber-variant-usual = 改用一顆炸彈
bomber-variant-two-bombs = 改用兩顆炸彈
bomber-answer-label = 炸彈放在哪裡？
bomber-walk-answer-label = { bomber-answer-label }
bomber-two-answer-label = 兩顆炸彈放在哪裡？
bomber-walk-two-answer-label = { bomber-two-answer-label }
bomber-answer-example = 字母加數字，例如 D2
bomber-walk-answer-example = { bomber-answer-example }
bomber-two-answer-example = 兩個格子，例如 D2 F7
bomber-walk-two-answer-example = { bomber-two-answer-example }

bomber-right = **{ $cells }** 消滅 { $kills } 個，沒有更好的了。
bomber-wrong = **{ $cells }** 消滅 { $kills } 個，還有更好的。
bomber-out-of-reach = **{ $cells }** 走不到：不能穿過牆或敵人。
bomber-solution = **{ $cells }** 消滅 **{ $kills }** 個{ $others ->
        [0] 。
       *[other] ，另有 { $others } 個答案同樣好。
    }
bomber-no-floor = 沒有足夠的空地放炸彈。
bomber-hint-region = { $bombs ->
         [1] 最佳位置
        *[other] 兩個最佳位置之一
    }在 **{ $first }** 到 **{ $last }** 的區域內。
bomber-hint-kills = 最佳答案能消滅 **{ $kills }** 個。

bomber-explain-alt = 熱力圖：一顆炸彈放在每一格能消滅的敵人數。
bomber-explain-key = 數字是一顆炸彈放在該格能消滅的敵人數。綠框：最佳。藍圈：你的嘗試。斜紋：走不到。
bomber-explain = 把每條通道（從牆到牆）裡的敵人數一遍。一格的戰果等於橫向通道加縱向通道，所以要找兩條擁擠通道的交叉處。
bomber-walk-explain = 先找出所有走得到的空地，其餘不用管。再把每條通道數一遍：一格的戰果等於橫向通道加縱向通道。
bomber-two-explain = 一格的戰果等於橫向通道加縱向通道。同一個敵人只算一次，所以要找戰果高、火焰又很少重疊的兩格。最佳組合不一定包含單顆炸彈的最佳位置。
bomber-walk-two-explain = 先找出所有走得到的空地。{ bomber-two-explain }

bomber-off-board = { $cell } 在棋盤之外，棋盤範圍是 A1 到 { $last }。
bomber-on-wall = { $cell } 是牆。炸彈要放在空地上。
bomber-on-enemy = { $cell } 上站著敵人。炸彈要放在空地上。
bomber-needs-one = 這一題只有一顆炸彈，但你給了 { $given } 個格子。你指的是哪一個？
bomber-needs-two = 這一題有兩顆炸彈。請給出兩個格子，例如 D2 F7。
bomber-same-cell = 兩顆炸彈都在 { $cell }。它們要放在不同的格子。
bomber-two-players = 第 { $row } 橫列第 { $column } 直欄（{ $cell }）：出現了兩名玩家，{ $first } 已經有一個 P。
bomber-walk-help = { bomber-help }你必須能走到那裡：不能斜走，也不能穿過牆或敵人。
bomber-two-help = { bomber-help }你有兩顆炸彈，同一個敵人只算一次。
bomber-walk-two-help = { bomber-walk-help }你有兩顆炸彈，同一個敵人只算一次。
bomber-help-example = 圖中 { $solution }
bomber-walk-help-example = 圖中 { $solution } E3 更好，但走不到。
bomber-two-help-example = { bomber-help-example }
bomber-walk-two-help-example = { bomber-help-example }
bomber-legend-marks = `*` 你選的格子 · `x` 已試過
bomber-prompt = { $bombs ->
         [1] 選擇一個格子
        *[other] 選擇兩個格子
    }
bomber-row = 橫排 { $row } 的格子
bomber-rows = 橫排 { $first }–{ $last } 的格子
bomber-hint-offer = { $number ->
         [1] 第 1 條提示會把範圍縮小到棋盤的一個區域。
        *[other] 第 2 條提示會告訴你最佳答案能消滅幾個敵人。
    }
bomber-touch-how = 點空地放炸彈，再按「引爆」。
bomber-touch-more = 只有「引爆」才消耗機會。用「筆記」可以在空地上記數字。
