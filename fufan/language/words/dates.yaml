# Days from today.
chinese_days:
  0: [今天, 今日, 本日, 今儿, 今儿个, 今个, 今晚, 今早, 今夜, 今晨, 今朝, 今中午, 今下午, 今上午, 即日, 今仔日]
  1: [明天, 明日, 明儿, 明儿个, 明个, 明晚, 明早, 明夜, 明晨, 明朝, 明中午, 明下午, 明上午, 明午, 听日, 听晚, 听朝, 次日, 翌日]
  2: [后天, 后日, 后儿, 后儿个, 后个, 后晚]
  -1: [昨天, 昨日, 昨儿, 昨儿个, 昨个, 昨晚, 昨夜, 昨早, 昨中午, 琴日, 琴晚, 寻日, 寻晚]
  -2: [前天, 前日, 前儿个, 前晚]
english_days:
  0: [today, todays, tonight, tonite, 2day, 2nite, this morning, this afternoon, this evening, this lunchtime, this noon]
  1: [tomorrow, tomorow, tommorow, tommorrow, tomorrw, tomoro, tomorro, tmr, tmrw, tmw, 2moro, 2morrow]
  2: [overmorrow]
  -1: [yesterday, last night, last evening]
years: {前年: -2, 去年: -1, 今年: 0, 本年: 0, 明年: 1, 来年: 1, 后年: 2, last year: -1, this year: 0, next year: 1}

# Monday is 0.
chinese_weekdays: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 日: 6, 天: 6, 七: 6, "1": 0, "2": 1, "3": 2, "4": 3, "5": 4, "6": 5, "7": 6}
english_weekdays: {monday: 0, mon: 0, tuesday: 1, tues: 1, tue: 1, teusday: 1, wednesday: 2, weds: 2, wed: 2, wensday: 2,
  wendsday: 2, wednsday: 2, thursday: 3, thurs: 3, thur: 3, thu: 3, thrusday: 3, friday: 4, fri: 4, firday: 4,
  saturday: 5, sat: 5, saterday: 5, sunday: 6, sun: 6}
english_months: {january: 1, jan: 1, february: 2, febuary: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6,
  jun: 6, july: 7, jul: 7, august: 8, agust: 8, aug: 8, september: 9, sept: 9, sep: 9, october: 10, oct: 10,
  november: 11, nov: 11, december: 12, dec: 12}
lunar_months: {正: 1, 冬: 11, 腊: 12}

# Each festival has one rule, and may lie `plus` days after it:
#   fixed: [month, day]    lunar: [month, day]    weekday: [month, which (-1 is the last), weekday]
#   sun: the sun's longitude at a solar term    easter: true
festivals:
  - {fixed: [1, 1], names: [元旦, 元旦节, "new year's day", new years day, "new year's", new years]}
  - {fixed: [2, 14], names: [情人节, "valentine's day", valentines day, "valentine's", valentines, valentine day]}
  - {fixed: [3, 7], names: [女生节]}
  - {fixed: [3, 8], names: [妇女节, 三八节, 三八妇女节, 女神节, 三八, "women's day", womens day]}
  - {fixed: [3, 12], names: [植树节]}
  - {fixed: [3, 14], names: [白色情人节, white day]}
  - {fixed: [3, 15], names: [消费者权益日, 消费者日]}
  - {fixed: [3, 17], names: ["st patrick's day", "st. patrick's day", st patricks day, "saint patrick's day"]}
  - {fixed: [4, 1], names: [愚人节, "april fool's day", april fools day, "april fools' day"]}
  - {fixed: [5, 1], names: [劳动节, 五一节, 五一劳动节, 五一, may day]}
  - {fixed: [5, 4], names: [青年节, 五四青年节, 五四]}
  - {fixed: [5, 5], names: [cinco de mayo]}
  - {fixed: [5, 12], names: [护士节]}
  - {fixed: [5, 20], names: ["520"]}
  - {fixed: [6, 1], names: [儿童节, 六一儿童节, 六一节, 六一, "children's day"]}
  - {fixed: [6, 19], names: [juneteenth]}
  - {fixed: [7, 1], names: [建党节, canada day]}
  - {fixed: [7, 4], names: [independence day]}
  - {fixed: [8, 1], names: [建军节, 八一建军节, 八一]}
  - {fixed: [9, 10], names: [教师节]}
  - {fixed: [10, 1], names: [国庆, 国庆节, 十一国庆, 十一]}
  - {fixed: [10, 31], names: [万圣节, 万圣夜, halloween]}
  - {fixed: [11, 5], names: [bonfire night]}
  - {fixed: [11, 11], names: [双十一, 双11, 光棍节, veterans day]}
  - {fixed: [12, 12], names: [双十二, 双12]}
  - {fixed: [12, 24], names: [平安夜, 圣诞夜, christmas eve, xmas eve]}
  - {fixed: [12, 25], names: [圣诞, 圣诞节, christmas, christmas day, xmas, xmas day]}
  - {fixed: [12, 26], names: [boxing day]}
  - {fixed: [12, 31], names: [跨年, 跨年夜, "new year's eve", new years eve, new year eve, nye]}
  - {lunar: [1, 1], plus: -1, names: [除夕, 除夕夜, 大年三十, 年三十, 腊月三十, 大年夜, 年夜饭, 年卅, "chinese new year's eve",
      chinese new year eve, "lunar new year's eve"]}
  - {lunar: [1, 1], names: [春节, 农历新年, chinese new year, lunar new year, spring festival]}
  - {lunar: [1, 5], names: [破五]}
  - {lunar: [1, 15], names: [元宵节, 元宵, 上元节, 灯节, lantern festival]}
  - {lunar: [2, 2], names: [龙抬头, 二月二龙抬头, 二月二]}
  - {lunar: [3, 3], names: [上巳节, 三月三]}
  - {lunar: [5, 5], names: [端午, 端午节, 端阳节, dragon boat festival]}
  - {lunar: [7, 7], names: [七夕, 七夕节, 七夕情人节, 乞巧节, qixi]}
  - {lunar: [7, 15], names: [中元节]}
  - {lunar: [8, 15], names: [中秋, 中秋节, 八月十五, mid-autumn festival, mid autumn festival, moon festival]}
  - {lunar: [9, 9], names: [重阳, 重阳节]}
  - {lunar: [12, 8], names: [腊八节, 腊八]}
  - {lunar: [12, 23], names: [小年, 小年夜, 北方小年]}
  - {lunar: [12, 24], names: [南方小年]}
  - {weekday: [1, 3, 0], names: [mlk day, martin luther king day]}
  - {weekday: [2, 3, 0], names: [presidents day, "presidents' day", "president's day"]}
  - {weekday: [5, 2, 6], names: [母亲节, "mother's day", mothers day, "mothers' day"]}
  - {weekday: [5, -1, 0], names: [memorial day]}
  - {weekday: [6, 3, 6], names: [父亲节, "father's day", fathers day, "fathers' day"]}
  - {weekday: [9, 1, 0], names: [labor day, labour day]}
  - {weekday: [10, 2, 0], names: [columbus day]}
  - {weekday: [11, 4, 3], names: [感恩节, thanksgiving, thanksgiving day]}
  - {weekday: [11, 4, 3], plus: 1, names: [黑色星期五, black friday]}
  - {easter: true, names: [复活节, easter, easter sunday, easter day]}
  - {easter: true, plus: -21, names: [mothering sunday]}
  - {easter: true, plus: -2, names: [good friday]}
  - {easter: true, plus: 1, names: [easter monday]}
  - {sun: 15, names: [清明, 清明节, qingming]}
  - {sun: 15, plus: -1, names: [寒食节]}
  - {sun: 270, names: [冬至, 冬至节, winter solstice]}
solar_terms: [春分, 清明, 谷雨, 立夏, 小满, 芒种, 夏至, 小暑, 大暑, 立秋, 处暑, 白露, 秋分, 寒露, 霜降, 立冬, 小雪, 大雪, 冬至, 小寒, 大寒,
  立春, 雨水, 惊蛰]
# Also a food, a number or the weather: these name a day only before a word such as 那天 or 晚上.
ambiguous_festivals: [元宵, 腊八, 小年, 三八, 五四, 八一, 十一, "520", 小雪, 大雪, 雨水, 小满, 白露]
