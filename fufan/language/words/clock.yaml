# `hours` is the part of the day that is meant. `reach` is wider: the hours that it can settle, as in 晚上十二点.
periods:
  - {hours: [0, 6], reach: [0, 7], names: [凌晨, 后半夜]}
  - {hours: [6, 11], reach: [1, 13], names: [早上, 早晨, 清晨, 清早, 一早, 今早, 明早, 今晨, 明晨, 今朝, 明朝, 听朝, 早饭, 早餐, 早茶, 朝早, morning, breakfast]}
  - {hours: [9, 12], reach: [1, 13], names: [上午, 上昼]}
  - {hours: [10, 14], reach: [8, 16], names: [早午餐, brunch]}
  - {hours: [11, 14], reach: [10, 16], names: [中午, 晌午, 午饭, 午餐, 中饭, 午市, 午间, 晏昼, lunch, lunchtime, lunch time]}
  - {hours: [13, 18], reach: [12, 24], names: [下午, 午后, 下昼, afternoon, arvo]}
  - {hours: [17, 19], reach: [15, 22], names: [傍晚, 黄昏, early evening]}
  - {hours: [17, 22], reach: [15, 27], names: [晚上, 晚间, 今晚, 明晚, 后晚, 昨晚, 听晚, 今夜, 夜晚, 晚饭, 晚餐, 晚市, 晚宴, 年夜饭, 晚黑, 夜到, 夜饭,
      evening, tonight, tonite, night, dinner, dinnertime, dinner time, supper]}
  - {hours: [21, 24], reach: [18, 30], names: [夜里, 夜间, 深夜, 半夜, 夜宵, 宵夜, late night]}
# These name no part of the day.
not_periods: [早上好, 上午好, 中午好, 下午好, 晚上好, 午餐肉, good morning, good afternoon, good evening, good night]

named_hours: {正午: 12, 午夜: 0, noon: 12, midday: 12, mid-day: 12, midnight: 0}
minutes_in: {分钟: 1, 分: 1, 刻钟: 15, 小时: 60, 钟头: 60, 钟: 60, 天: 1440, 周: 10080, 星期: 10080, 礼拜: 10080,
  min: 1, minute: 1, h: 60, hr: 60, hour: 60, day: 1440, week: 10080}
