### Why something that a person typed could not be read. The command line shows some of these too.

file-too-big = That is over the limit of { $limit } MB.
file-not-text = That file is not text. Save it as UTF-8.
board-empty = The board is empty.
board-too-big = The board is over the limit of { $limit }×{ $limit } cells.
board-broken-list = Row { $row }: a bracket or a quote is missing or out of place.
board-unknown-symbol = Row { $row }, column { $column } ({ $cell }): unknown symbol "{ $symbol }". A cell is one of { $allowed }
board-ragged = Row { $row }, column { $column } ({ $cell }): the board is ragged. This row has { $found } cells, and the others have { $expected }.

answer-too-long = An answer has at most { $limit } characters.
answer-not-a-cell = That is not a cell. Give the column's letter and the row's number, such as D2.
answer-ambiguous-cell = Which of { $first } and { $second } is the row? Use the column's letter from the picture, such as D2.
answer-counts-from-one = Rows and columns count from 1, as on the edges of the picture.
answer-not-two-numbers = Give two whole numbers: the best sum, then the number of routes, such as 18 2.
answer-one-number = That is one number, { $number }. Give the best sum and then the number of routes, with a space between.
answer-repeated = You have already tried that answer.
answer-fits-no-game = "{ $typed }" does not read as an answer to today's boards. `/daily` shows them, and Play shows how to answer.

date-unreadable = "{ $typed }" does not read as a date. Try 2026-03-04, 4 Mar or yesterday.
date-ambiguous = Does "{ $typed }" mean { $first } or { $second }? Give the one you mean.
time-unreadable = "{ $typed }" does not read as a time. Try 9, 9:30, 9pm or 21.30.
zone-unknown = No time zone matches "{ $typed }". Try a large city near you, such as Tokyo, or an offset, such as UTC+8.
zone-ambiguous = "{ $typed }" does not name one time zone. Give a city, or one of these: { $examples }.
