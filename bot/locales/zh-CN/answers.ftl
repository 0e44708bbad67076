answer-too-long = 答案最多 { $limit } 个字符。
answer-not-a-cell = 这不是一个格子。请用图上的字母加数字，例如 D2。
answer-ambiguous-cell = { $first } 和 { $second } 哪个是横向的位置？请用图上的字母表示它，例如 D2。
answer-counts-from-one = 位置从 1 数起，和图片边上标的一样。
answer-not-two-numbers = 请给出两个整数：先是最大总和，再是路线数，例如 18 2。
answer-one-number = 这只是一个数：{ $number }。请先写最大总和，再写路线数，中间用空格隔开。
answer-repeated = 这个答案你已经试过了。
answer-fits-no-game = “{ $typed }”不像是今天任何一题的答案。用 `/daily` 查看题目，按“开始玩”就知道怎么作答。
