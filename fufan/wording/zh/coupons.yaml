title: 我的优惠券
held: 您有 {count} 张券：{coupons}。
automatic: 点单时我会自动用最划算的。
none: 您现在没有可用的优惠券。
not_member: 我只能用会员账户里的券，您现在没有登录会员。手上有纸质券或兑换码的话，可以问问店员。
unknown: 没找到这张券，我只能用您账户里的券。
terms: "{coupon}：{terms}。"
between_terms: ，
amount: 减 {amount}
percent: 减 {percent}%
item: 免费一份
cap: 最多减 {amount}
min_spend: 满 {amount} 可用
only: 限{scope}
and_others: "{named}等"
when: "{times} 可用"
until: 有效期至 {day}
weekdays: 周一 周二 周三 周四 周五 周六 周日
day_range: "{first}至{last}"
applied: "{coupon}已经用上了，减 {amount}。"
not_held: 您的账户里没有{coupon}。
used: "{coupon}已经用过了。"
expired: "{coupon}已经过期了，有效期到 {day}。"
expires_first: "{coupon}有效期到 {day}，那时已经过期了。"
hours: "{coupon}只能在{times} 这个时段用。"
needs_items: "{coupon}只能用于{scope}，您还没点。"
needs_more: "{coupon}要满 {amount} 才能用，还差 {short}。"
within_reach: 再点 {short} 就能用{coupon}。
clashes: "{coupon}不能和{others}一起用，现在这样最省。"
clashes_with_choice: "{coupon}不能和您选的{others}一起用。"
not_needed: 这单用不着{coupon}，给您留着。
being_kept: "{coupon}按您说的先留着。"
works_then: 那个时间{coupon}可以用。
not_then: 那个时间用不了。
stack: 可以叠加：{pairs}。
no_stack: 不能和您的其他券叠加。
kept: 好的，{coupon}给您留着。
kept_all: 好的，这次不用券，都给您留着。
will_use: 好的，点的菜符合条件就用{coupon}。
cheapest: 好的，按最省的来。
none_apply: 这单暂时没有能用的券。
list_label: 我的优惠券
list_message: 我有哪些优惠券
works_partly: "{coupon}在其中的 {hours} 可以用。"
