paths-name = Pathfinder
paths-teaser = What is the best sum from S to E, and how many routes reach it?
paths-rule = Go from S to E by moves left, up or diagonally up-left, never onto an X: what is the highest sum, and how many routes reach it?
paths-help = Go from S to E, moving left, up or diagonally up-left, never onto an X. Add the digits on the way. Find the highest sum, and how many routes reach it. In the picture:
paths-help-more =
    The two routes here are 3, 6, 5, 4 starting upwards and 3, 6, 5, 4 starting left. A diagonal may slip between two X.
    The arrows trace a route for free. Then press Answer and type the sum and the number of routes, such as `18 2`.

paths-alt = Pathfinder board, { $width } by { $height }. S is the start, E the end, X an obstacle. Rows from the top:
paths-legend = `S` start · `E` end · `X` obstacle · digits `1` to `9`
paths-legend-solved = `[ ]` marks one best route
paths-legend-workings = Each cell shows the best sum from S × the number of routes that reach it.

paths-trace = Trace a route with the arrows. It costs nothing.
paths-tracing = At **{ $cell }**, with a sum of **{ $total }**.
paths-dead-end = **{ $cell }** is a dead end. Press Undo.
paths-arrived = 🏁 This route makes **{ $total }**. If none beats it, press Answer and say how many routes make it.
paths-undo = Undo
paths-reset = Reset
paths-answer-label = The best sum, then the number of routes
paths-answer-example = Two numbers, such as 18 2
paths-answer-prefill = sum { $value }, routes

paths-right = Sum **{ $score }**, routes **{ $count }**: both are right.
paths-count-wrong = Sum **{ $score }** is right; the number of routes is not { $count }.
paths-score-wrong = Sum **{ $score }** is too { $direction ->
        [low] low
       *[high] high
    }; the number of routes, **{ $count }**, is right.
paths-both-wrong = Sum **{ $score }** is too { $direction ->
        [low] low
       *[high] high
    }, and the number of routes is not { $count }.
paths-solution = The best sum is **{ $score }**, by **{ $count }** { $count ->
        [one] route.
       *[other] routes.
    }
paths-no-route = No route reaches E, so the answer is **0 0**.
paths-hint-cell = A best route passes through **{ $cell }**.
paths-hint-table = Halfway, the best sum from S × the routes that make it: { $values }.

paths-explain-alt = A table of the best sum and the number of routes at each cell.
paths-explain-key = Large: the best sum from S. Below it: how many routes make that sum. Corner: the cell's digit. Gold: every best route.
paths-explain =
    Start at S and work towards E: a cell's best sum is its own digit plus the largest of the sums to its right, below it and diagonally below.
    Its number of routes is copied from that neighbour, or added up when neighbours tie, and E ends up holding both answers.

paths-not-square = The board is not square: it has { $rows } rows and { $columns } columns.
paths-corner-missing = Row { $row }, column { $column } ({ $cell }): this corner must be { $symbol }.
paths-corner-misplaced = Row { $row }, column { $column } ({ $cell }): { $symbol } is misplaced. It belongs at { $home } only.
