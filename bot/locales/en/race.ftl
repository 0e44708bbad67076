mode-race = Race
race-title = 🏁 Race · { $count } { $count ->
         [one] board
        *[other] boards
    }
race-rules = Most boards solved in { $minutes } minutes wins, then least time. A wrong answer adds { $penalty } seconds.
race-is-lobby = Waiting for **{ $host }** or an admin to start it. The lobby closes <t:{ $ends_at }:R>.
race-is-scheduled = It starts by itself <t:{ $starts_at }:R>, and mentions those who joined.
race-scheduled-time = That is <t:{ $starts_at }:t> your time. The time was read in this server's zone, { $zone }.
race-missed-start = It did not start on time: fewer than two had joined, or the bot was down.
race-is-starting = **Get ready!** The boards open <t:{ $starts_at }:R>.
race-is-running = **The race is on.** It ends <t:{ $ends_at }:R>, or once all have finished.
race-is-lapsed = Nobody started this race, so its lobby has closed.
race-is-cancelled = This race was cancelled.
race-interrupted = The bot restarted during this race. Every solve was kept, but the clock did not stop.
race-won = 🏆 { $names } { $count ->
         [one] wins!
        *[other] share the win!
    }
race-over = The race is over.
race-no-solves = The race is over, and nobody solved a board.
race-uncontested = The race is over. Only one racer played, so no win is counted.
race-racers = **{ $count } joined:** { $names }
race-hidden-player = Hidden player
race-no-show = absent
race-podium-alt = A podium with the boards and times of the first three racers. The table follows as text.
race-call = 🏁 Your race is starting. Press Play!
race-call-removed = 🏁 A race started here.
race-removed = 🏁 A race was held here. Its details are no longer kept.
race-joined = ✅ You are in. Racers so far: { $count }.
race-not-joined = You are not in this race.
race-how = When the countdown begins, press **Play**. Your first board then opens by itself.
race-how-linked = Press **Open board** now, and the race starts there by itself. To race in Discord, press **Play** when the countdown begins.
race-how-counting = Your first board opens here by itself.
race-read-rules = Read the rules while you wait:
race-own-place = Your place: **{ $place }** of { $count }, in { $time }.
race-own-place-so-far = Your place so far: **{ $place }** of { $count }, in { $time }.
race-own-misses = That includes { $seconds } seconds for wrong answers.
race-board = Race { $number }/{ $count }
race-board-note = A wrong answer adds { $penalty } seconds. The race ends <t:{ $ends_at }:R>.
race-penalty = ⏱️ +{ $seconds } s for wrong answers
race-time-up = ⏱️ Time is up
race-skipped = Left unsolved
give-up-ask-race = **Skip this board?** It counts as unsolved, and you cannot come back to it.
race-needs-server = Races need a server that has added the bot.
race-cannot-post = The bot may not post in this channel, so it could not show the standings. Try another channel, or ask an admin to give it View Channel and Send Messages.
race-already-open = This channel has a race already. Join that one, or use another channel.
race-full = This race is full: it has { $most } racers.
race-too-few = A race needs two racers. Ask someone to press Join.
race-not-host = Only the race's host, or a member with Manage Server, can do that.
race-begun = You have seen a board, so you stay in the standings. Skip your other boards to finish now.
race-still-playing = { $count } { $count ->
         [one] racer is
        *[other] racers are
    } still playing, so the race cannot be ended early. It ends <t:{ $ends_at }:R> at the latest.
race-not-over = The solutions open when the race is over.
button-join = Join
button-leave = Leave
button-skip = Skip
button-cancel-race = Cancel
button-end-race = End
button-new-race = New race
button-show-race = Show its message
button-full-table = Full table
button-standings = Standings
race-how-host = You are the host. Start the race once the others have joined.
button-start-race = Start the race
