bomber-name = 炸弹人
bomber-emoji = 💣
bomber-teaser = 炸弹放在哪里消灭的敌人最多？
bomber-walk-teaser = 走得到的地方，哪里最好？
bomber-two-teaser = 两颗炸弹放在哪里最好？
bomber-walk-two-teaser = 走得到的地方，哪两格最好？
bomber-rule = 一颗炸弹放在哪里消灭的敌人最多？火焰沿横竖方向蔓延，遇墙才停。
bomber-walk-rule = 炸弹放哪里消灭最多？必须走得到，敌人会挡路。火焰沿横竖方向蔓延，遇墙才停。
bomber-two-rule = 两颗炸弹放在哪里消灭的敌人最多？火焰沿横竖方向蔓延，遇墙才停。同一个敌人只算一次。
bomber-walk-two-rule = 两颗炸弹放哪里消灭最多？必须走得到，敌人会挡路。火焰沿横竖方向蔓延，遇墙才停。
bomber-help = 炸弹只能放在空地上。火焰向上下左右蔓延，穿过敌人，遇墙才停。找出消灭敌人最多的位置。
bomber-help-more = 在菜单里选一个格子，然后按“引爆”。你有三次机会。

bomber-alt = 炸弹人棋盘，宽 { $width } 格，高 { $height } 格。# 是墙，G 是敌人，点是空地，P 是玩家。从上到下依次为：
bomber-legend = `#` 墙 · `G` 敌人 · `.` 空地 · `P` 玩家
bomber-legend-solved = `*` 炸弹 · `+` 火焰 · `x` 被消灭的敌人 · `G` 剩下的敌人 · `#` 墙
bomber-legend-workings = 数字是一颗炸弹放在该格能消灭的敌人数。带括号的格子走不到。

bomber-detonate = 引爆
bomber-variant-usual = 改用一颗炸弹
bomber-variant-two-bombs = 改用两颗炸弹
bomber-answer-label = 炸弹放在哪里？
bomber-walk-answer-label = { bomber-answer-label }
bomber-two-answer-label = 两颗炸弹放在哪里？
bomber-walk-two-answer-label = { bomber-two-answer-label }
bomber-answer-example = 字母加数字，例如 D2
bomber-walk-answer-example = { bomber-answer-example }
bomber-two-answer-example = 两个格子，例如 D2 F7
bomber-walk-two-answer-example = { bomber-two-answer-example }

bomber-right = **{ $cells }** 消灭 { $kills } 个，没有更好的了。
bomber-wrong = **{ $cells }** 消灭 { $kills } 个，还有更好的。
bomber-out-of-reach = **{ $cells }** 走不到：不能穿过墙或敌人。
bomber-solution = **{ $cells }** 消灭 **{ $kills }** 个{ $others ->
        [0] 。
       *[other] ，另有 { $others } 个答案同样好。
    }
bomber-no-floor = 没有足够的空地放炸弹。
bomber-hint-region = { $bombs ->
         [1] 最佳位置
        *[other] 两个最佳位置之一
    }在 **{ $first }** 到 **{ $last }** 的区域内。
bomber-hint-kills = 最佳答案能消灭 **{ $kills }** 个。

bomber-explain-alt = 热力图：一颗炸弹放在每一格能消灭的敌人数。
bomber-explain-key = 数字是一颗炸弹放在该格能消灭的敌人数。绿框：最佳。蓝圈：你的尝试。斜纹：走不到。
bomber-explain = 把每条通道（从墙到墙）里的敌人数一遍。一格的战果等于横向通道加纵向通道，所以要找两条拥挤通道的交叉处。
bomber-walk-explain = 先找出所有走得到的空地，其余不用管。再把每条通道数一遍：一格的战果等于横向通道加纵向通道。
bomber-two-explain = 一格的战果等于横向通道加纵向通道。同一个敌人只算一次，所以要找战果高、火焰又很少重叠的两格。最佳组合不一定包含单颗炸弹的最佳位置。
bomber-walk-two-explain = 先找出所有走得到的空地。{ bomber-two-explain }

bomber-off-board = { $cell } 在棋盘之外，棋盘范围是 A1 到 { $last }。
bomber-on-wall = { $cell } 是墙。炸弹要放在空地上。
bomber-on-enemy = { $cell } 上站着敌人。炸弹要放在空地上。
bomber-needs-one = 这一题只有一颗炸弹，但你给了 { $given } 个格子。你指的是哪一个？
bomber-needs-two = 这一题有两颗炸弹。请给出两个格子，例如 D2 F7。
bomber-same-cell = 两颗炸弹都在 { $cell }。它们要放在不同的格子。
bomber-two-players = 第 { $row } 行第 { $column } 列（{ $cell }）：出现了两名玩家，{ $first } 已经有一个 P。
bomber-walk-help = { bomber-help }你必须能走到那里：不能斜走，也不能穿过墙或敌人。
bomber-two-help = { bomber-help }你有两颗炸弹，同一个敌人只算一次。
bomber-walk-two-help = { bomber-walk-help }你有两颗炸弹，同一个敌人只算一次。
bomber-help-example = 图中 { $solution }
bomber-walk-help-example = 图中 { $solution } E3 更好，但走不到。
bomber-two-help-example = { bomber-help-example }
bomber-walk-two-help-example = { bomber-help-example }
bomber-legend-marks = `*` 你选的格子 · `x` 已试过
bomber-prompt = { $bombs ->
         [1] 选择一个格子
        *[other] 选择两个格子
    }
bomber-row = 横排 { $row } 的格子
bomber-rows = 横排 { $first }–{ $last } 的格子
bomber-hint-offer = { $number ->
         [1] 第 1 条提示会把范围缩小到棋盘的一个区域。
        *[other] 第 2 条提示会告诉你最佳答案能消灭几个敌人。
    }
bomber-touch-how = 点空地放炸弹，再按“引爆”。
bomber-touch-more = 只有“引爆”才消耗机会。用“笔记”可以在空地上记数字。
