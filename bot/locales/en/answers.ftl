answer-too-long = An answer has at most { $limit } characters.
answer-not-a-cell = That is not a cell. Give the column's letter and the row's number, such as D2.
answer-ambiguous-cell = Which of { $first } and { $second } is the row? Use the column's letter from the picture, such as D2.
answer-counts-from-one = Rows and columns count from 1, as on the edges of the picture.
answer-not-two-numbers = Give two whole numbers: the best sum, then the number of routes, such as 18 2.
answer-one-number = That is one number, { $number }. Give the best sum and then the number of routes, with a space between.
answer-repeated = You have already tried that answer.
answer-fits-no-game = "{ $typed }" does not read as an answer to today's boards. `/daily` shows them, and Play shows how to answer.
