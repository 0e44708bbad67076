date-unreadable = 看不懂日期「{ $typed }」。可以寫 2026-03-04、3月4日 或 昨天。
date-ambiguous = 「{ $typed }」是指 { $first } 還是 { $second }？請寫明是哪一天。
time-unreadable = 看不懂時間「{ $typed }」。可以寫 9、9:30、晚上9點 或 21.30。
zone-unknown = 沒有時區符合「{ $typed }」。可以寫附近的大城市（如 台北）或時差（如 UTC+8）。
zone-ambiguous = 無法從「{ $typed }」確定時區。請寫一個城市，或從中選一個：{ $examples }。
