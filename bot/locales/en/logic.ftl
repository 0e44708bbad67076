logic-clear = Clear marks
logic-cleared = Your wrong marks are cleared: { $cells }.
logic-hint-offer = { $number ->
         [1] Hint 1 points at a wrong mark, or else at the clues to look at next.
        *[other] Hint 2 clears any wrong marks, makes the next step, and says why.
    }
logic-what-if-key = ? is supposed. The numbered cells would follow in order, and ⚠ is what breaks.
logic-no-solution = This board has no solution.
logic-many-solutions = This board has more than one solution: two of them differ at { $cell }.
logic-nothing-to-find = This board has nothing to find: its solution has no cells.
logic-too-hard = This board needs more searching than the solver allows. Try a smaller one, or add clues.
logic-off-board = { $cell } is off the board, which runs from A1 to { $last }.
logic-cell-twice = That names { $cell } twice. Name each cell once.
cover-clock-daily = ⏱️ **Start runs your clock.** A quick solve earns a bonus.
cover-first = You have not seen this board yet, so that answer was not judged and no try was spent.
logic-missed = Your answer was { $cells }.
logic-group-key = The small numbers show the order in which these cells are decided.
logic-too-large = Too large to mark in Discord. Press Answer to type its cells.
logic-too-large-for-here = Press **Open board** to play by touch.
cover-example = An example, not your board:
