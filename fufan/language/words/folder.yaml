# The words of menu files, in normalised spelling.

# Headers. Where a sheet has several for one field, the earliest listed wins.
columns:
  name: [名称, 菜品名称, 菜名, 商品名称, 菜品名, 商品名, 品名, 餐品名称, 产品名称, 菜式名称, 品项名称, 套餐名称, 中文名, 中文名称,
    菜品, 商品, 餐品, 菜式, 品项, 名字, name, dish name, item name, product name, menu item, dish, item, product, title]
  category: [分类, 菜品分类, 商品分类, 分类名称, 所属分类, 类别, 菜品类别, 商品类别, 类别名称, 品类, 菜类, 一级分类, 大类, 二级分类,
    小类, 种类, 分组, category, categories, category name, section, menu group, group, course]
  price: [价格, 售卖价, 售价, 销售价, 售卖价格, 销售价格, 堂食价, 堂食价格, 菜品价格, 商品价格, 菜品售价, 现价, 单价, 菜品单价, 销售单价,
    零售价, 标准价, 价钱, 价目, 定价, 标价, 原价, 金额, price, sale price, selling price, unit price, item price, menu price,
    retail price, base price, regular price, amount]
  size: [规格, 规格名称, 菜品规格, 商品规格, 规格名, 份量, 分量, 杯型, 大小, size, variation, variation name, variant, portion]
  aliases: [别名, 菜品别名, 俗称, 英文名, 英文名称, aliases, alias, other names, english name]
  option_groups: [选项, 选项组, options, option groups]
  spice: [辣度, 辣度等级, 辣级, spice, spice level, spiciness]
  ingredients: [食材, 主要食材, 原料, 配料, 主料, ingredients, ingredient]
  allergens: [过敏原, 过敏源, 致敏原, 致敏物质, 过敏原信息, allergens, allergen, allergy information]
  tags: [标签, 菜品标签, 商品标签, tags, tag, labels]
  serves: [适合人数, 适用人数, 建议人数, 人数, serves]
  includes: [套餐内容, 套餐明细, 包含菜品, includes]
  hours: [供应时段, 供应时间, 售卖时段, hours, available hours]
  calories: [热量, 卡路里, calories, kcal]
  monthly_sales: [月销量, 月售, 月销, 销量, monthly sales]
  description: [描述, 菜品描述, 商品描述, 简介, 菜品简介, 介绍, 菜品介绍, description]
# What a header may say in brackets.
remarks: [必填, 选填, required, optional]
cents: [分, cents, pence]

currencies: [¥, $, €, £, 元, 圆, 块, 块钱, 蚊, 人民币, rmb, cny, cn¥, yuan, usd, us$, eur, gbp, hkd, hk$, nt$, twd, sgd, s$, rm,
  aud, a$, cad, c$, ca$, chf, jpy, 円]
measures: [g, kg, ml, l, oz, 克, 斤, 两, 个, 只, 串, 件, 位, 人, 粒, 片, 块, pc, pcs, pieces]
free: [免费, 赠送, free]
spice:
  - ["0", 不辣, 无, 无辣, 免辣, 否, none, "no", not spicy]
  - ["1", 微辣, 微微辣, 小辣, 少辣, 微, mild]
  - ["2", 中辣, 辣, 中, medium, spicy]
  - ["3", 特辣, 重辣, 大辣, 很辣, 爆辣, hot, very hot, extra hot]
all_day: [全天, 全天供应, 全时段, 不限, 24小时, all day, 24h, 24 hours]
none: [无, 没有, 不含, none, "no", nil]
unknown: [未知, 不详, 不确定, 待确认, 待定, "?", unknown, tbc, tbd, n/a, na, "null", nan, "#n/a", "-", "--", /]
blank: ["-", "--", /, n/a, na, "null", nan, "#n/a", \n]
"yes": ["true", "yes", "y", "on", "1", 是]
"no": ["false", "no", "n", "off", "0", 否]

# Rows that are no dish: a category on a row of its own, the sum under a till's export, and notes.
headings: [凉菜, 冷菜, 冷盘, 热菜, 炒菜, 荤菜, 素菜, 招牌菜, 特色菜, 家常菜, 前菜, 主菜, 汤, 汤品, 汤羹, 主食, 面食, 点心, 小吃, 甜品, 甜点,
  饮品, 饮料, 酒水, 套餐, 其他, starters, appetizers, mains, main courses, entrees, sides, soups, salads, desserts, drinks,
  beverages, sets, specials]
totals: [合计, 总计, 小计, 汇总, total, totals, subtotal, grand total, sum]
notes: ["#", "*", "注:", 注意, 备注, 说明, 温馨提示, 以上, 导出, 制表, 打印, "note:", "notes:", "source:", exported, generated, printed,
  all prices, prices]
