level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
mode-ladder = 天梯
mode-practice = 练习
mode-archive = 往期
points = { $points } 分

tries-left = 还有 { $tries } 次机会
worth = { $points } 分
solved = 🎉 答对了！
solved-for = 🎉 答对了！+{ $points } 分
missed = 这次没答对
answer-not-counted = “{ $typed }”没有用掉机会。
round-finished = 这一局已经结束，刚才的答案不影响结果。
hint-price = 它要花四分之一的分数：答对将得 **{ $after }** 分，而不是 { $now } 分。
day-closes = <t:{ $ends_at }:R>截止
day-closed = 这一题的日期已经截止，不计入排名。
solution-waits = 答案在当天截止后公开（<t:{ $ends_at }:R>）。
streak-now = 🔥 已连续 { $days } 天
own-board = 那条消息里是别处的题目，这一题才是你的。

button-play = 开始玩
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
daily-stakes = { $level } · 每题 { $points } 分 · <t:{ $ends_at }:R>截止
daily-footer = 答案不公开。第一次玩？`/help`
daily-solvers = { $solvers ->
        [0] 还没有人答对。
       *[other] ✅ 已有 { $solvers } 人答对
    }
which-game = “{ $typed }”是哪个游戏的答案？还没有用掉机会。如果是格子，请用字母加数字，例如 D2。
which-day = 刚刚换了一天。“{ $typed }”是哪一题的答案？昨天的题已不再计分。还没有用掉机会。
which-today = 今天的{ $game }
which-yesterday = 昨天的{ $game }

recap-title = 昨日：
recap-streak = 🔥 服务器已连续 { $days } 天
recap-rate = 答对率 { $percent }%
podium-title = 上周：
button-solutions = 昨日答案
solutions-title = 答案 · { $date }
thread-name = 聊聊 { $date } 的题目

game-not-today = 这里的每日题没有{ $game }，但你随时可以练习。
board-spent = 你在删除数据之前玩过这一题。新题目将在<t:{ $again_at }:R>推出。
round-gone = 它已经不在了。不计排名的对局保留 30 天，已发布的自制题保留 90 天，玩家删除数据时会提前清除。用 `/daily` 查看今天的题目。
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
worth-and-bonus = { $points } 分及速度奖励
clock-running = ⏱️ <t:{ $started_at }:R>
solved-in = ⏱️ { $time }
solved-with-bonus = ⏱️ { $time }，其中速度奖励 **{ $bonus }** 分
hint-ends-bonus = 用了提示就没有速度奖励。
draft-changed = 你选的格子已经变了。请确认后再按一次。
freeze-earned = 🧊 获得一张保护卡，可抵一天缺席。
freeze-spent = 🧊 保护卡抵掉了你缺席的日子。
button-next-game = 下一题：{ $game }
button-day-result = 今日成绩
button-more = 更多
button-undo = 撤销
button-practise = 练习{ $game }
day-result-title = 🏁 你的成绩 · { $date }
day-result-next = 新题目<t:{ $ends_at }:R>推出。
daily-timed = ⏱️ 计时
daily-covered = 未揭开
game-comes-later = 推理题每天轮换，{ $game }下一次在<t:{ $next_at }:R>推出。现在可以先练习。
settings-clock-on = 计时：开
settings-clock-off = 计时：关
solved-late = 逾期答对，不计排名
unranked = 不计排名
recap-solvers = { $count ->
         [0] 没有人得分。
        *[other] { $count } 人答对。
    }
and-more = 及另外 { $count } 人
round-deleted = 它已经不在了，因为相关数据已被删除。用 `/daily` 查看今天的题目。
