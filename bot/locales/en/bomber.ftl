bomber-name = Bomber
bomber-teaser = Where does one bomb take out the most enemies?
bomber-walk-teaser = Of the cells you can walk to, where does a bomb take out the most?
bomber-two-teaser = Where do two bombs take out the most enemies together?
bomber-walk-two-teaser = Where, within your reach, do two bombs take out the most?
bomber-rule = Put the bomb on the floor cell where it takes out the most enemies; its blast runs along the row and column until a wall.
bomber-walk-rule = Put the bomb where it takes out the most enemies, on floor that you can walk to without passing walls or enemies.
bomber-two-rule = Put two bombs on the floor to take out the most enemies; an enemy hit twice counts once.
bomber-walk-two-rule = Put two bombs on floor that you can walk to, to take out the most enemies; an enemy hit twice counts once.
bomber-help = A bomb goes on the floor. Its blast runs up, down, left and right, through enemies, until a wall. Find the cell that takes out the most. In the picture:
bomber-help-more =
    If the board has a player, the bomb must go where they can walk: never diagonally, and past neither walls nor enemies.
    With two bombs, an enemy hit twice counts once.
    Pick a column and a row, or press Answer and type a cell such as `D2`.

bomber-alt = Bomber board, { $width } by { $height }. # is wall, G enemy, a dot floor, P the player. Rows from the top:
bomber-legend = `#` wall · `G` enemy · `.` floor · `P` player
bomber-legend-solved = `*` bomb · `+` blast · `x` enemy taken out
bomber-legend-workings = Each number is what one bomb takes out from there. Those in brackets are out of reach.

bomber-column = Column { $name }
bomber-row = Row { $name }
bomber-column-prompt = Choose a column
bomber-row-prompt = Choose a row
bomber-nth = Bomb { $number }
bomber-aimed = 💣 Ready at **{ $cells }**.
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
bomber-out-of-reach = **{ $cells }** is out of reach. The picture shades where you can walk.
bomber-solution = **{ $cells }** takes out **{ $kills }**{ $others ->
        [0] .
        [one] , as does one other answer.
       *[other] , as do { $others } other answers.
    }
bomber-no-floor = There is not enough floor for a bomb.
bomber-hint-region = { $bombs ->
        [1] The best cell
       *[other] One of the two best cells
    } is in the outlined area, **{ $first }** to **{ $last }**.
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
