leaderboard-title = 🏆 Leaderboard · { $table }
table-today = Today
table-week = This week
table-month = This month
table-all = All time
table-ladder = Ladder
table-duels = Duels
all-games = All games
leaderboard-you = (you)
leaderboard-empty-points = Nobody has scored yet. Be the first: `/daily`
leaderboard-empty-ladder = Nobody has cleared a rung of this game yet. Be the first: `/ladder`
leaderboard-empty-duels = No duel has been played yet. Start one: `/duel`
leaderboard-unranked = You are not on this table yet.
leaderboard-hidden = You are hidden, so only you see this row.
standing-ladder = rung { $rung } in { $time }
standing-duels = { $rating } ({ $wins } won, { $losses } lost, { $draws } drawn)

stats-title = 📊 { $name }
stats-rank = 🏆 Rank **{ $rank }** of all time, with **{ $points }** points
stats-rate = ✅ Solved { $solved } of { $played } daily boards ({ $percent }%)
stats-none = No daily board finished here yet.
stats-streak = 🔥 **{ $days }**-day streak · best { $best } · 🧊 { $freezes } { $freezes ->
        [one] freeze
       *[other] freezes
    }
stats-streak-lapsed = 🔥 Streak lapsed · best { $best }
stats-tries = First try { $first }, second { $second }, third { $third }, missed { $missed }.
stats-key = Above: boards solved each day, a column a week from Monday down; a snowflake is a freeze. Below: solves by try, and X for misses.
stats-hidden = That player keeps their record private.
stats-frozen = 🧊 A freeze last covered { $date }.
stats-freezes = A streak counts the days in a row with a daily solve. Every seventh earns a freeze, which covers one missed day.
