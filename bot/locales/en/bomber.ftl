bomber-name = Bomber
bomber-emoji = 💣
bomber-teaser = Where does a bomb hit most?
bomber-walk-teaser = The best bomb within reach?
bomber-two-teaser = Where do two bombs hit most?
bomber-walk-two-teaser = The best two you can walk to?
bomber-rule = Where does one bomb take out the most enemies? Its blast runs along the row and column until a wall.
bomber-walk-rule = Where does a bomb hit the most? You must walk there; enemies block you. It blasts its row and column until a wall.
bomber-two-rule = Where do two bombs take out the most? Each blasts along its row and column until a wall. An enemy counts once.
bomber-walk-two-rule = Where do two bombs hit the most? You must walk there; enemies block you. Each blasts its row and column until a wall.
bomber-help = A bomb goes on the floor. Its blast runs up, down, left and right, through enemies, until a wall. Find where it takes out the most.
bomber-help-more = Choose a cell from the menu, then press Detonate. You have three tries.

bomber-alt = Bomber board, { $width } by { $height }. # is wall, G enemy, a dot floor, P the player. Rows from the top:
bomber-legend = `#` wall · `G` enemy · `.` floor · `P` player
bomber-legend-solved = `*` bomb · `+` blast · `x` enemy taken out · `G` enemy left · `#` wall
bomber-legend-workings = Each number is what one bomb takes out from there. Those in brackets are out of reach.

bomber-detonate = Detonate
bomber-variant-usual = Use one bomb
bomber-variant-two-bombs = Use two bombs
bomber-answer-label = Where does the bomb go?
bomber-walk-answer-label = { bomber-answer-label }
bomber-two-answer-label = Where do the two bombs go?
bomber-walk-two-answer-label = { bomber-two-answer-label }
bomber-answer-example = Column and row, such as D2
bomber-walk-answer-example = { bomber-answer-example }
bomber-two-answer-example = Two cells, such as D2 F7
bomber-walk-two-answer-example = { bomber-two-answer-example }

bomber-right = **{ $cells }** takes out { $kills }. Nothing beats it.
bomber-wrong = **{ $cells }** takes out { $kills }; there is better.
bomber-out-of-reach = **{ $cells }** is out of reach: you cannot walk past walls or enemies.
bomber-solution = **{ $cells }** takes out **{ $kills }**{ $others ->
        [0] .
        [one] , as does one other answer.
       *[other] , as do { $others } other answers.
    }
bomber-no-floor = There is not enough floor for a bomb.
bomber-hint-region = { $bombs ->
         [1] The best cell
        *[other] One of the two best cells
    } is in the area from **{ $first }** to **{ $last }**.
bomber-hint-kills = The best answer takes out **{ $kills }**.

bomber-explain-alt = A heat map of what one bomb takes out from each cell.
bomber-explain-key = Each number is what one bomb takes out from there. Green frame: the best. Blue ring: your tries. Striped: out of reach.
bomber-explain = Count the enemies in each corridor once, from wall to wall. A cell scores its row's corridor plus its column's, so look where two crowded corridors cross.
bomber-walk-explain = First find all the floor that you can walk to, and ignore the rest. Then count each corridor once: a cell scores its row's corridor plus its column's.
bomber-two-explain = A cell scores its row's corridor plus its column's. An enemy hit twice counts once, so look for two strong cells whose blasts overlap little. The best single cell is only sometimes one of them.
bomber-walk-two-explain = First find all the floor that you can walk to. { bomber-two-explain }

bomber-off-board = { $cell } is off the board, which runs from A1 to { $last }.
bomber-on-wall = { $cell } is a wall. A bomb goes on the floor.
bomber-on-enemy = An enemy stands on { $cell }. A bomb goes on empty floor.
bomber-needs-one = This board has one bomb, but that names { $given } cells. Which one do you mean?
bomber-needs-two = This board has two bombs. Name two cells, such as D2 F7.
bomber-same-cell = Both bombs are on { $cell }. They need different cells.
bomber-two-players = Row { $row }, column { $column } ({ $cell }): two players. There is already a P at { $first }.
bomber-walk-help = { bomber-help } You must be able to walk there: never diagonally, and past neither walls nor enemies.
bomber-two-help = { bomber-help } You have two bombs, and an enemy that both hit counts once.
bomber-walk-two-help = { bomber-walk-help } You have two bombs, and an enemy that both hit counts once.
bomber-help-example = Here { $solution }
bomber-walk-help-example = Here { $solution } E3 would be better, but it is out of reach.
bomber-two-help-example = { bomber-help-example }
bomber-walk-two-help-example = { bomber-help-example }
bomber-legend-marks = `*` your aim · `x` tried
bomber-prompt = { $bombs ->
         [1] Choose a cell
        *[other] Choose two cells
    }
bomber-row = Cell in row { $row }
bomber-rows = Cell in rows { $first }–{ $last }
bomber-hint-offer = { $number ->
         [1] Hint 1 narrows the search to one area of the board.
        *[other] Hint 2 tells how many enemies the best answer takes out.
    }
bomber-touch-how = Tap the floor to place a bomb, then press Detonate.
bomber-touch-more = Only Detonate uses a try. Notes lets you write a number in any floor cell.
