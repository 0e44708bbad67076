level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
mode-daily = 每日题
mode-ladder = 天梯
mode-practice = 练习
mode-archive = 往期
points = { $points } 分

tries-left = **还有 { $tries } 次机会**
worth = 可得 { $points } 分
solved = 🎉 答对了！
solved-for = 🎉 答对了！+{ $points } 分
missed = 这次没答对
answer-not-counted = “{ $typed }”没有用掉机会。
round-finished = 这一局已经结束，刚才的答案不影响结果。
hint-price = 第 { $number } 条提示要花四分之一的分数：答对将得 **{ $after }** 分，而不是 { $now } 分。
day-closes = <t:{ $ends_at }:R>截止
day-closed = 这一题的日期已经截止，不计入排名。
solution-waits = 答案在当天截止后公开（<t:{ $ends_at }:R>）。
streak-now = 🔥 已连续 { $days } 天
own-board = 那条消息里是别处的题目，这一题才是你的。

button-play = 开始玩
button-play-game = 玩{ $game }
button-answer = 作答
button-hint = 提示
button-take-hint = 查看提示
button-rules = 规则
button-as-text = 显示为文字
button-as-picture = 显示为图片
button-give-up = 放弃
button-explain = 讲解
button-replay = 重播
button-share = 分享
button-back = 返回
button-next = 下一题
button-today = 今日题目
button-refresh = 刷新

daily-title = Daily Grid · { $date }
daily-stakes = **{ $level }** · 每题 { $points } 分 · <t:{ $ends_at }:R>截止
daily-footer = 每题三次机会，答案只有你自己看得到。第一次玩？`/help`
daily-solvers = { $solvers ->
        [0] 还没有人答对。
       *[other] ✅ 已有 { $solvers } 人答对
    }
which-game = “{ $typed }”是哪个游戏的答案？还没有用掉机会。如果是格子，请用字母加数字，例如 D2。
which-day = 刚刚换了一天。“{ $typed }”是哪一题的答案？昨天的题已不再计分。还没有用掉机会。
which-today = 今天的{ $game }
which-yesterday = 昨天的{ $game }

recap-title = 昨日回顾 · { $date }
recap-nobody = 没有人得分。
recap-more-crowned = 👑 另有 { $count } 人并列第一
recap-more = 另有 { $count } 人答对
recap-streak = 🔥 服务器已连续 { $days } 天
recap-rate = 答对率 { $percent }%
podium-title = 🏆 上周前三名
button-solutions = 昨日答案
solutions-title = 答案 · { $date }
thread-name = 聊聊 { $date } 的题目

game-not-today = 这里今天没有{ $game }。随时可以用 `/practice` 玩。
board-spent = 你在删除数据之前玩过这一题。新题目将在<t:{ $again_at }:R>推出。
round-gone = 它已经不在了：不计排名的旧题会被清理。用 `/daily` 查看今天的题目。
already-shared = 这一局你已经分享过了。
too-fast = 一分钟开了 { $limit } 局！歇口气，<t:{ $again_at }:R>再来。
button-unknown = 机器人不认识这个按钮。用 `/daily` 查看今天的题目。
error-storage = 机器人暂时无法保存，所以刚才的操作没有记录，也没有用掉机会。请稍后再试。
error-restarting = 机器人正在重启，所以刚才的操作没有记录，也没有用掉机会。请稍后再试。
error-busy = 机器人现在很忙，所以刚才的操作没有记录，也没有用掉机会。请稍后再试。
error-other = 机器人这边出了点问题，请再试一次。
cannot-post = 你不能在这个频道发言，所以机器人不会替你发在这里。
copy-instead = 你可以复制下面的文字，粘贴到别处：
button-in-thread = 发到今天的子区
