file-too-big = 超过了 { $limit } MB 的上限。
file-not-text = 这不是文本文件。请用 UTF-8 保存。
board-empty = 棋盘是空的。
board-too-big = 棋盘超过了 { $limit }×{ $limit } 格的上限。
board-broken-list = 第 { $row } 行：括号或引号缺失，或放错了位置。
board-unknown-symbol = 第 { $row } 行第 { $column } 列（{ $cell }）：不认识符号“{ $symbol }”。每格只能是 { $allowed }
board-ragged = 第 { $row } 行第 { $column } 列（{ $cell }）：长短不齐。这一行有 { $found } 格，其余各有 { $expected } 格。

answer-too-long = 答案最多 { $limit } 个字符。
answer-not-a-cell = 这不是一个格子。请用图上的字母加数字，例如 D2。
answer-ambiguous-cell = { $first } 和 { $second } 哪个是横向的位置？请用图上的字母表示它，例如 D2。
answer-counts-from-one = 位置从 1 数起，和图片边上标的一样。
answer-not-two-numbers = 请给出两个整数：先是最大总和，再是路线数，例如 18 2。
answer-one-number = 这只是一个数：{ $number }。请先写最大总和，再写路线数，中间用空格隔开。
answer-repeated = 这个答案你已经试过了。
answer-fits-no-game = “{ $typed }”不像是今天任何一题的答案。用 `/daily` 查看题目，按“开始玩”就知道怎么作答。

date-unreadable = 看不懂日期“{ $typed }”。可以写 2026-03-04、3月4日 或 昨天。
date-ambiguous = “{ $typed }”是指 { $first } 还是 { $second }？请写明是哪一天。
time-unreadable = 看不懂时间“{ $typed }”。可以写 9、9:30、晚上9点 或 21.30。
zone-unknown = 没有时区符合“{ $typed }”。可以写附近的大城市（如 北京）或时差（如 UTC+8）。
zone-ambiguous = 无法从“{ $typed }”确定时区。请写一个城市，或从中选一个：{ $examples }。
