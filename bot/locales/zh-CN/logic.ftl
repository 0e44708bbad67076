logic-clear = 清除标记
logic-cleared = 已清除标错的格子：{ $cells }。
logic-hint-offer = { $number ->
         [1] 第 1 条提示会指出一个标错的格子；如果没有，就指出接下来该看哪条线索。
        *[other] 第 2 条提示会清除标错的格子，替你走一步，并说明原因。
    }
logic-what-if-key = ? 是假设。带编号的格子会依次被确定，⚠ 是出现矛盾的地方。
logic-no-solution = 这个棋盘没有解。
logic-many-solutions = 这个棋盘不止一个解：其中两个在 { $cell } 不同。
logic-nothing-to-find = 这个棋盘没有要找的东西：它的解不含任何格子。
logic-too-hard = 这个棋盘所需的搜索量超过了上限。请缩小棋盘或增加线索。
logic-off-board = { $cell } 在棋盘之外，棋盘范围是 A1 到 { $last }。
logic-cell-twice = { $cell } 出现了两次。每个格子只写一次。
cover-clock-daily = ⏱️ **按“开始”即计时。** 答得快有奖励。
cover-first = 你还没有看过这一题，所以刚才的答案没有判定，也没有用掉机会。
logic-missed = 你的答案是 { $cells }。
logic-group-key = 小数字表示这些格子被确定的顺序。
logic-too-large = 棋盘太大，不能在 Discord 里标记。请按“作答”输入格子。
logic-too-large-for-here = 按 **打开棋盘**，直接点棋盘来玩。
cover-example = 下图是示例，不是你的题目：
