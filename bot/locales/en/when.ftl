date-unreadable = "{ $typed }" does not read as a date. Try 2026-03-04, 4 Mar or yesterday.
date-ambiguous = Does "{ $typed }" mean { $first } or { $second }? Give the one you mean.
time-unreadable = "{ $typed }" does not read as a time. Try 9, 9:30, 9pm or 21.30.
zone-unknown = No time zone matches "{ $typed }". Try a large city near you, such as Tokyo, or an offset, such as UTC+8.
zone-ambiguous = "{ $typed }" does not name one time zone. Give a city, or one of these: { $examples }.
