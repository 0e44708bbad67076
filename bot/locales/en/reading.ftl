### Why a board could not be read. The command line shows these too.

file-too-big = That is over the limit of { $limit } MB.
file-not-text = That file is not text. Save it as UTF-8.
board-empty = The board is empty.
board-too-big = The board is over the limit of { $limit }×{ $limit } cells.
board-broken-list = Row { $row }: a bracket or a quote is missing or out of place.
board-unknown-symbol = Row { $row }, column { $column } ({ $cell }): unknown symbol "{ $symbol }". A cell is one of { $allowed }
board-ragged = Row { $row }, column { $column } ({ $cell }): the board is ragged. This row has { $found } cells, and the others have { $expected }.
