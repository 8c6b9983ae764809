day_pattern: EEEE, MMMM d
short_pattern: MMM d
today: today, {day}
tomorrow: tomorrow, {day}
yesterday: yesterday, {day}
moment: "{day} at {time}"
short_moment: "{day} at {time}"
today_at: "{time} today"
all_day: all day
