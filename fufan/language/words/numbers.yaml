chinese_digits: {零: 0, 〇: 0, 一: 1, 幺: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
chinese_units: {十: 10, 百: 100, 千: 1000, 万: 10000}
english: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
  eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}

# Words that hold a numeral and count nothing.
not_numbers: [一下, 一起, 一共, 一点, 一样, 一直, 一些, 一般, 一定, 一切, 一旦, 一边, 一会, 一同, 一块儿, 一向, 一律, 一致, 一再,
  一丢丢, 一丁点, 一模一样, 一并, 一早, 一阵, 一齐, 一哈, 万一, 唯一, 统一, 零食, 零钱, 零度, 零卡, 零糖, 四川, 二维码, 三文鱼, 三明治,
  五花, 五香, 四季, 十足, 乱七八糟, 再三, 老二, 老三, 老四, no one]

currency_signs: [¥, $, £, €, rmb, usd, cny]
currencies: [块钱, 块, 元, 圆, 蚊, 大洋, 刀, 美元, 美金, 人民币, rmb, cny, yuan, kuai, usd, dollar, dollars, buck, bucks, quid,
  pounds, gbp, euro, euros, eur, $, ¥, €]
# Words around a number that make it a sum of money.
budget_before: [预算, 人均, 每人, 不超过, 别超过, 不要超过, 不能超过, 别超, 不超, 控制在, 控制到, 压到, 压在, 降到, 最多花, 只想花, 就花,
  消费, 价位, 总价, 总共花, 封顶, 上限, 餐标, 经费, 报销, 兜里, 身上就, expense, budget, spend, spending, afford, price range, cheaper than]
budget_after: [以内, 以下, 之内, 内, 封顶, 预算, 的预算, 的标准, 标准, 能吃, 够吃, 够不够, 够吗, 够么, 搞定, 一位, 一个人, 每人, budget,
  to spend, or less, or under, per person, per head, a head, a person, pp]
# These do so only when the number is too large to be a quantity or an hour.
maybe_before: [最多, 顶多, 低于, 少于, 不到, 大概, 大约, 只有, 就, 按, 花, 加到, 提到, 放宽到, under, below, less than, no more than,
  not more than, not over, nothing over, up to, at most, max, maximum, within, around, about, limit, cap, only have,
  only got, keep it to, between]
maybe_after: [左右, 上下, 出头, 吃, max, tops, each, total, in total, all in, ish]
per_head: [人均, 每人, 每个人, 每位, 一人平均, 平均一人, 平均一个人, 按人头, per person, per head, per guest, per pax, a head, a person,
  each, apiece, pp, /人, /位, /person, /head]

# What may follow a number and show that it is neither money nor an hour nor a date.
chinese_measures: 个位人名口份碗杯瓶盘只串斤克两升听罐张桌道样种件盒袋笼根条片岁折卡度楼层米寸倍次号日天周月年点分秒
english_units: [people, peple, poeple, person, persons, ppl, pax, guest, guests, adult, adults, kid, kids, child, children,
  friends, others, diners, seats, of, more, minute, minutes, min, mins, hour, hours, hr, hrs, day, days, week, weeks,
  month, months, year, years, calories, cal, cals, kcal, percent, oz, ml, g, grams, inch, miles, km, items, dishes,
  portion, portions, pieces, cups, shots, pumps, stars, tables, times]
