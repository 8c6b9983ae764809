# Cues for diets, tastes, takeaway and coupons.

# Needs and tastes
bare_allergy: |-
  ^(?:[我他她们的孩子娃因为会是对它这那个都也有点很严重\W]|朋友|老[公婆人]|宝宝)*过敏|\b(?:is|am|are|\w+'(?:s|m|re))(?: \w+ly| very)? allergic(?: to (?:it|them))?\W*$
allergy: '过敏|起疹|荨麻疹|不耐|\b(?:allerg|intoleran|anaphyla|co?eliac|epipen)|[ -]free\b'
vegetarian: '吃素|素食|全素|纯素|斋|不吃肉|不吃荤|不[沾碰][荤肉]|[荤肉][的腥菜]?[^\W\d]{0,3}不[吃碰沾]|素的|素菜|\b(?:vegetarians?|vegans?|veggies?|meat[ -]?free|meatless|plant[ -]based|no meat|(?:n''t|not) eat meat)\b'
spice: '辣(?!椒)|\b(?:spic\w+|heat|hot food|mild)\b'
coeliac: '\bco?eliac'
no_pork: '清真|回民|回族|穆斯林|\b(?:halal|muslim|kosher)\b'
denied: '不[^\W\d]{0,2}$|没有?$|无$|别[^\W\d]?$|\b(?:no|not|without|nothing|n''t|avoid\w*)\b[\w ]{0,16}$|n''t[\w ]{0,16}$'
different: '别的|其[他它]|换|另外|还有|不喜欢|\b(?:else|other|different|another|instead|more)\b'
taste: |-
  招牌|特色|清淡|下饭|下酒|[酸甜咸鲜]口?(?=的|一点|点)|肉菜|荤菜|硬菜|小孩|孩子|儿童|宝宝|老人|暖和|解腻|
  \b(?:signature|special(?:ity|ty|ities|ties)?|light|sweet|sour|savou?ry|refreshing|hearty|filling|kids?|child(?:ren)?|meaty|fruity)\b
whole_meal: '一桌|一顿|一餐|一套|菜一汤|荤.素|\bmeal\b|\bspread\b'
including: '要有|带个|含|包括|加个|菜一汤|\b(?:with|including|and)\b'
meat: '^(?:肉|荤|meat)$'
cannot: '不|怕|忌|\b(?:no|not|cannot|hates?|avoid\w*)\b|n''t'
ruled_out_before: |-
  (?:不含|不带|不要|不吃|不放|不加|(?<!有)没有?|无|除了|别有|避开)(?:[^\W\d]{1,3}[和跟、])?$|\b(?:no|without|except|avoid|not|nothing with|n't (?:eat|like|have|contain)) (?:any |\w+ (?:or|and) )?$
need_subject: |-
  对([^\W\d]{1,6}?)(?:严重|有点|会)?过敏|不能?吃([^\W\d]{1,5}?)(?:[的了啊哈]|\W|$)|(?:^|[我他她子\W])([^\W\d我他她]{1,4})过敏|
  (?:allergic to|(?:n't|cannot|not) (?:eat|have|like)) ([a-z]+)|([a-z]+) (?:allergy|intoleran)
allergens: '过敏|\ballerg|\bsafe\b|[ -]free\b'

# Service and coupons
delivery: '送到|配送|外卖|外送|送过来|送上门|\bdeliver'
dine_in: '堂食|店里吃|这[里儿]?吃|不用?打包|不带走|不外带|\b(?:for here|(?:eat|dine|dining|eating|have it|sit|sitting|drink)[ -](?:in|here)|to stay|not to go)\b'
takeaway: '打包|带走|外带|自取|自提|\b(?:to[ -]go|take[ -]?(?:away|out)|pick[ -]?up|collect)'
address_after: '(?i)(?:送到|地址[是:：]?|\b(?:deliver(?:ed|y)?(?: it| this)? to|address is|send it to)\b)([^,，。;；!！]{3,})'
address: '(?i)\d|[路街巷楼室栋区厦园院]|\b(?:street|road|avenue|lane|flat|apartment|building|house)\b'
phone_words: '(?i)(?:我的)?(?:电话|手机)号?码?[是:：]?|(?:my )?(?:phone|mobile)(?: number)?(?: is)?|\+?\d[\d -]{8,}\d|^(?:送到|地址是?|deliver to|it''s)'
discount_rate: '([一二三四五六七八九1-9])[.点]?([一二三四五六七八九1-9])?折'
another_coupon: '另一张|另外那张|换一?张|别的券|\b(?:the other|a different|another)\b'
this_coupon: '[这那]张|[这那]个|它|\b(?:it|that|this) ?(?:one|coupon|voucher)?\b(?! time| order)'
coupon_word: '券|卷|优惠|\b(?:coupons?|vouchers?|discounts?|promos?|offers?|codes?)\b'
sought: |-
  有(?:没有|木有|啥|什么|冇)?(?:适合|给)?([^\W\d]{1,6}?)[吃喝]?的?(?:菜|东西)?[吗么嘛啊呀没不]?\W*$|\b(?:have|got|any|serve)(?: any)?(?:thing for)? ([a-z]+)\W*$
gibberish: '^[a-z]*(?:[b-df-hj-np-tv-xz]{5}|qwe|sdf|jk|zx)[a-z]*$'
then_check_out: '(?:然后|就|直接|[ ,])(?:下单|结账|买单)[吧了]?\W*$|(?:\band|,) (?:then |just )?(?:check ?out|place (?:the|my) order)(?: please)?\W*$'
percent_coupon: '折|%|\bpercent'
amount_coupon: '满.{0,4}减|立减|代金|抵现|\bmoney off\b'
item_coupon: '免费|送|兑|\bfree'
which_dishes: '哪些|有什么|有啥|\b(?:what (?:have|do) you|what is there|which dishes|anything)\b'
what_is_left: '(?:能|可以)[吃喝]的|[吃喝]啥|[吃喝]什么|\b(?:anything|nothing|what) (?:\w+ ){0,2}can (?:\w+ )?(?:eat|have)\b'
a_coupon: '那张|这张|券|\b(?:coupon|voucher)'
all_the_money: '(?:剩下?|只有|就有|带了|预算|最多|顶多)$'
still_to_come: '还有_+.{0,2}(?:来|路上|没到)'
