answer-too-long = 答案最多 { $limit } 個字元。
answer-not-a-cell = 這不是一個格子。請用圖上的字母加數字，例如 D2。
answer-ambiguous-cell = { $first } 和 { $second } 哪個是橫向的位置？請用圖上的字母表示它，例如 D2。
answer-counts-from-one = 位置從 1 數起，和圖片邊上標的一樣。
answer-not-two-numbers = 請給出兩個整數：先是最大總和，再是路線數，例如 18 2。
answer-one-number = 這只是一個數：{ $number }。請先寫最大總和，再寫路線數，中間用空白隔開。
answer-repeated = 這個答案你已經試過了。
answer-fits-no-game = 「{ $typed }」不像是今天任何一題的答案。用 `/daily` 查看題目，按「開始玩」就知道怎麼作答。
