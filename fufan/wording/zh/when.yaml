day_pattern: M月d日（EEE）
short_pattern: M月d日
today: 今天 {day}
tomorrow: 明天 {day}
yesterday: 昨天 {day}
moment: "{day}{time}"
short_moment: "{day} {time}"
today_at: 今天 {time}
all_day: 全天
