at_row: '{file} 第 {row} 行'
at_line: '{file} 第 {row} 行'
at_field: '{place}「{field}」'
fault: '{place}：{message}'

no_folder: 没有这个文件夹。可以用 `fufan init` 新建一个。
no_file: 缺少这个文件。可以用 `fufan init` 生成示例作参考。
no_menu: 文件夹里没有菜单。请把菜单存为 menu.csv 或 menu.xlsx。
two_menus: 文件夹里还有 {other}。请只保留一份菜单。
unreadable: 文件打不开（{detail}）。
too_large: 文件超过 {limit} MB 的上限。
too_many_rows: 文件超过 {limit} 行的上限。
too_many_columns: 文件超过 {limit} 列的上限。
not_text: 这不是 UTF-8、GBK 或 UTF-16 文本。请另存为 UTF-8。
not_a_workbook: 表格已损坏或设有密码。请另存为 .xlsx 或 CSV。
long_cell: 有一格内容过长，或者这里的引号没有闭合。
open_quote: 这里的引号没有闭合。

no_header: 找不到表头。需要有一行同时写着“名称”和“价格”（或 name 和 price）。
two_columns: “{first}”和“{second}”两列含义相同。请改名或删去一列；不同规格请用“规格”列，每种一行。
price_in_cents: 价格须以元为单位。请把这一列除以 100，并改掉列名里的单位。
none_on_sale: 文件里的菜品都已下架或停售。
no_dishes: 表头下面没有菜品。
too_many_cells: 这一行的格数比表头多。含逗号的内容请加上英文引号。
no_name: 缺少菜品名称。
no_price: “{dish}”没有价格。
two_prices: “{dish}”在第 {other} 行有另一个价格。请只保留一个，或在“规格”列写明各自的规格。
no_size: “{dish}”在其他行写了规格，这一行没有写。

not_a_price: “{value}”不是确定的价格。请写一个金额，最多两位小数，如 38 或 38.50。
several_prices: “{value}”不是单个价格。不同规格请各写一行，并加上“规格”列。
negative_price: 价格不能小于零。
not_a_percent: “{value}”不是大于 0、不超过 100 的百分数。八五折请写 15。
not_a_count: “{value}”不是整数。
not_positive: 必须大于零。
not_a_spice_level: “{value}”不是辣度。请写 0（不辣）、1、2 或 3。
not_a_sale_status: 从“{value}”看不出是否在售。请写上架、下架或售罄；如果这一列是别的意思，请改列名。
not_hours: “{value}”不是时段。请写成 11:00-14:00 这样。
not_a_date: “{value}”不是日期。请写成 2027-12-31 这样。
not_a_moment: “{value}”不是日期加时间。请写成 2027-03-06 18:30 这样。
not_a_weekday: 星期请写 1（周一）到 7（周日）。
not_a_choice: “{value}”不在可选范围内：{choices}。
not_a_timezone: “{value}”不是时区。请写成 Asia/Shanghai 这样。
not_a_pay_link: 付款链接须以 https:// 开头，并在域名之后含有 {{order}}。还可以含有 {{total}}、{{cents}}、{{currency}} 和 {{store}}。
not_a_country: “{value}”不是国家或地区代码。请写成 CN 这样。
not_a_currency: “{value}”不是货币代码。请写成 CNY 这样。

not_yaml: YAML 格式有误（{detail}）。请检查这一行及上一行的缩进、括号、引号，冒号要用英文的，后面加空格。
not_a_mapping: '这里应写成 `name: ...` 这样的键和值，冒号要用英文的，后面加空格。'
not_one_value: 这里只能写一个值。含冒号或括号的文字请加上英文引号。
missing_key: 缺少 `{name}`。
unknown_key: 这里不能用 `{name}`。
misspelt_key: 这里不能用 `{name}`，是不是想写 `{near}`？

repeated: “{name}”重复了。
unknown_dish: 菜单里没有“{name}”。
withdrawn_part: 套餐里的“{name}”已下架。请修改套餐，或把套餐也下架。
unpriced_dish: 菜单里没有“{name}”。如果是已下架的菜，请写上 `unit_price`。
unknown_category: 菜单里没有“{name}”这个分类。
unknown_group: 餐厅没有名为“{name}”的选项组。
unknown_coupon: 没有编号为“{name}”的优惠券。
unknown_store: 没有编号为“{name}”的门店。
set_in_itself: 套餐包含了自己：{chain}。
set_too_deep: 套餐嵌套超过 {limit} 层。
no_stores: 至少要有一家门店。
no_options: 这个选项组没有选项。
no_items: 兑换券需要用 `items` 写明可兑换的菜品。
no_question: 每条回答至少要在 `ask` 里写一个问题。
too_few_seats: “{name}”至少要有一个座位，且不能少于 `min_party`。

assistant: 小范
size_group: '{dish}规格'
list_separator: 、
none: 无
unknown: 未知
column_name: 名称
column_category: 分类
column_price: 价格
column_size: 规格
column_aliases: 别名
column_option_groups: 选项
column_spice: 辣度
column_ingredients: 食材
column_allergens: 过敏原
column_tags: 标签
column_serves: 适合人数
column_includes: 套餐内容
column_hours: 供应时段
column_calories: 热量
column_monthly_sales: 月销量
column_description: 描述

faults_found: 共 {count} 处问题。
checked: '{name}：没有问题。菜品 {dishes} 道，门店 {stores} 家，优惠券 {coupons} 种，会员 {members} 位。'
checked_menu: 菜单没有问题，共 {dishes} 道菜。上线还需要 restaurant.yaml，可参考 `fufan init` 生成的示例。
ignored_columns: 未读取：{names}
withdrawn: 已下架或停售，未导入：{names}
sold_out: 各门店都先标为售罄，由店员恢复：{names}
allergens_unknown: '{count} 道菜的过敏原未知，不会向过敏的顾客说它们安全。'
not_overwritten: '{folder} 里已有 {files}，没有写入任何文件。'
not_written: 无法写入 {folder}（{detail}）。
started: 已在 {folder} 写入 {files}。修改后运行：
