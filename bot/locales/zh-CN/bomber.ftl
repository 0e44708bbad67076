bomber-name = 炸弹人
bomber-teaser = 一颗炸弹放在哪里，消灭的敌人最多？
bomber-walk-teaser = 在走得到的格子里，炸弹放在哪里消灭的敌人最多？
bomber-two-teaser = 两颗炸弹放在哪里，合计消灭的敌人最多？
bomber-walk-two-teaser = 在走得到的格子里，两颗炸弹放在哪里消灭的敌人最多？
bomber-rule = 把炸弹放在消灭敌人最多的空地上；火焰沿横竖方向蔓延，遇墙才停。
bomber-walk-rule = 把炸弹放在消灭敌人最多的空地上，但必须是你不穿过墙和敌人就能走到的地方。
bomber-two-rule = 在空地上放两颗炸弹，消灭最多的敌人；同一个敌人只算一次。
bomber-walk-two-rule = 在走得到的空地上放两颗炸弹，消灭最多的敌人；同一个敌人只算一次。
bomber-help = 炸弹只能放在空地上。火焰向上下左右蔓延，穿过敌人，遇墙才停。找出消灭敌人最多的那一格。图中：
bomber-help-more =
    如果棋盘上有玩家，炸弹必须放在玩家走得到的地方：不能斜走，也不能穿过墙或敌人。
    有两颗炸弹时，同一个敌人只算一次。
    选好字母和数字，或按“作答”输入格子，例如 `D2`。

bomber-alt = 炸弹人棋盘，宽 { $width } 格，高 { $height } 格。# 是墙，G 是敌人，点是空地，P 是玩家。从上到下依次为：
bomber-legend = `#` 墙 · `G` 敌人 · `.` 空地 · `P` 玩家
bomber-legend-solved = `*` 炸弹 · `+` 火焰 · `x` 被消灭的敌人
bomber-legend-workings = 数字是一颗炸弹放在该格能消灭的敌人数。带括号的格子走不到。

bomber-column = { $name } 列
bomber-row = 第 { $name } 行
bomber-column-prompt = 选择一列（字母）
bomber-row-prompt = 选择一行（数字）
bomber-nth = 炸弹 { $number }
bomber-aimed = 💣 已放在 **{ $cells }**。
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
bomber-out-of-reach = **{ $cells }** 走不到。图片上标出了你能走到的地方。
bomber-solution = **{ $cells }** 消灭 **{ $kills }** 个{ $others ->
        [0] 。
       *[other] ，另有 { $others } 个答案同样好。
    }
bomber-no-floor = 没有足够的空地放炸弹。
bomber-hint-region = { $bombs ->
        [1] 最佳位置
       *[other] 两个最佳位置之一
    }在框出的区域内：**{ $first }** 到 **{ $last }**。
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
