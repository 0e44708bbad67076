help-title = How to play Daily Grid
help-intro = `/daily` shows today's boards. Press **Play**: you have three tries, and only you see them.
help-scoring = A daily board is worth 100 to 300 points: all of them on the first try, 60% on the second, 30% on the third. Each hint takes a quarter. Typos cost nothing, and neither does time.
help-modes =
    `/ladder` ever bigger boards, on three lives
    `/practice` endless boards, with free hints
    `/archive` the days you missed
    `/duel` one board against a friend
    `/custom` a board of your own
    `/leaderboard` and `/stats` for the score
    `/me` reminders, language and your data
    -# { help-scoring }
button-privacy = Privacy
privacy =
    - **Stored:** your Discord id, your display name, your rounds and answers, boards that you make, and your choices in `/me`. The bot cannot read messages.
    - **Your say:** `/me` lets you hide, export your data or delete it. It leaves the backups within a week. A scrambled note of which open boards you tried stays until their day closes.
    - **How long:** daily results, records and solved archive boards stay until you delete them. A posted board and its rounds go 90 days after its last player, and other rounds after 30 days.
    - **A server's data** goes once the bot has left it and nobody has played there for 30 days.
demo-tomorrow = ⏩ A day passes…
