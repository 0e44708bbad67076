date-unreadable = 看不懂日期“{ $typed }”。可以写 2026-03-04、3月4日 或 昨天。
date-ambiguous = “{ $typed }”是指 { $first } 还是 { $second }？请写明是哪一天。
time-unreadable = 看不懂时间“{ $typed }”。可以写 9、9:30、晚上9点 或 21.30。
zone-unknown = 没有时区符合“{ $typed }”。可以写附近的大城市（如 北京）或时差（如 UTC+8）。
zone-ambiguous = 无法从“{ $typed }”确定时区。请写一个城市，或从中选一个：{ $examples }。
