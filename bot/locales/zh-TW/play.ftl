level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-expert = 專家
mode-ladder = 天梯
mode-practice = 練習
mode-archive = 往期
points = { $points } 分

tries-left = 還有 { $tries } 次機會
worth = { $points } 分
solved = 🎉 答對了！
solved-for = 🎉 答對了！+{ $points } 分
missed = 這次沒答對
answer-not-counted = 「{ $typed }」沒有用掉機會。
round-finished = 這一局已經結束，剛才的答案不影響結果。
hint-price = 它要花四分之一的分數：答對將得 **{ $after }** 分，而不是 { $now } 分。
day-closes = <t:{ $ends_at }:R>截止
day-closed = 這一題的日期已經截止，不計入排名。
solution-waits = 答案在當天截止後公開（<t:{ $ends_at }:R>）。
streak-now = 🔥 已連續 { $days } 天
own-board = 那條訊息裡是別處的題目，這一題才是你的。

button-play = 開始玩
button-answer = 作答
button-hint = 提示
button-take-hint = 查看提示
button-rules = 規則
button-as-text = 顯示為文字
button-as-picture = 顯示為圖片
button-give-up = 放棄
button-explain = 講解
button-replay = 重播
button-share = 分享
button-back = 返回
button-next = 下一題
button-today = 今日題目
button-refresh = 重新整理

daily-title = Daily Grid · { $date }
daily-stakes = { $level } · 每題 { $points } 分 · <t:{ $ends_at }:R>截止
daily-footer = 答案不公開。第一次玩？`/help`
daily-solvers = { $solvers ->
        [0] 還沒有人答對。
       *[other] ✅ 已有 { $solvers } 人答對
    }
which-game = 「{ $typed }」是哪個遊戲的答案？還沒有用掉機會。如果是格子，請用字母加數字，例如 D2。
which-day = 剛剛換了一天。「{ $typed }」是哪一題的答案？昨天的題已不再計分。還沒有用掉機會。
which-today = 今天的{ $game }
which-yesterday = 昨天的{ $game }

recap-title = 昨日：
recap-streak = 🔥 伺服器已連續 { $days } 天
recap-rate = 答對率 { $percent }%
podium-title = 上週：
button-solutions = 昨日答案
solutions-title = 答案 · { $date }
thread-name = 聊聊 { $date } 的題目

game-not-today = 這裡的每日題沒有{ $game }，但你隨時可以練習。
board-spent = 你在刪除資料之前玩過這一題。新題目將在<t:{ $again_at }:R>推出。
round-gone = 它已經不在了。不計排名的對局保留 30 天，已發布的自制題保留 90 天，玩家刪除資料時會提前清除。用 `/daily` 檢視今天的題目。
already-shared = 這一局你已經分享過了。
too-fast = 一分鐘開了 { $limit } 局！歇口氣，<t:{ $again_at }:R>再來。
button-unknown = 機器人不認識這個按鈕。用 `/daily` 查看今天的題目。
error-storage = 機器人暫時無法儲存，所以剛才的操作沒有記錄，也沒有用掉機會。請稍後再試。
error-restarting = 機器人正在重新啟動，所以剛才的操作沒有記錄，也沒有用掉機會。請稍後再試。
error-busy = 機器人現在很忙，所以剛才的操作沒有記錄，也沒有用掉機會。請稍後再試。
error-other = 機器人這邊出了點問題，請再試一次。
cannot-post = 你不能在這個頻道發言，所以機器人不會替你發在這裡。
copy-instead = 你可以複製下面的文字，貼到別處：
button-in-thread = 發到今天的討論串
worth-and-bonus = { $points } 分及速度獎勵
clock-running = ⏱️ <t:{ $started_at }:R>
solved-in = ⏱️ { $time }
solved-with-bonus = ⏱️ { $time }，其中速度獎勵 **{ $bonus }** 分
hint-ends-bonus = 用了提示就沒有速度獎勵。
draft-changed = 你選的格子已經變了。請確認後再按一次。
freeze-earned = 🧊 獲得一張保護卡，可抵一天缺席。
freeze-spent = 🧊 保護卡抵掉了你缺席的日子。
button-next-game = 下一題：{ $game }
button-day-result = 今日成績
button-more = 更多
button-undo = 撤銷
button-practise = 練習{ $game }
day-result-title = 🏁 你的成績 · { $date }
day-result-next = 新題目<t:{ $ends_at }:R>推出。
daily-timed = ⏱️ 計時
daily-covered = 未揭開
game-comes-later = 推理題每天輪換，{ $game }下一次在<t:{ $next_at }:R>推出。現在可以先練習。
settings-clock-on = 計時：開
settings-clock-off = 計時：關
solved-late = 逾期答對，不計排名
unranked = 不計排名
recap-solvers = { $count ->
         [0] 沒有人得分。
        *[other] { $count } 人答對。
    }
and-more = 及另外 { $count } 人
round-deleted = 它已經不在了，因為相關資料已被刪除。用 `/daily` 檢視今天的題目。
