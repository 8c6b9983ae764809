# Regular expressions for the small words that settle how an act applies. The act model decides what a clause
# does; these only attach its quantities, options and references. {measure} stands for the first entry.
# A line break inside a value is ignored.

measure: '[个份碗盘杯瓶罐听只条例碟笼串套道扎壶张块根盒支片锅盅客件款样]'

# Counts
bare_count: |-
  (?<=[来要点加上整搞弄拿给我添补换成叫打嚟畀做]){measure}|\b(?:an?|another)\b(?! (?:bit|little|lot|touch|splash|dash))
not_a_count_before: |-
  (?:第|那|这|哪|前|后|另|最后|上面|刚才|number |no\.? ?|#|table |option )$
pronoun_before: |-
  \b(?:the|that|this|my|her|his|which|those|these|your|no) (?:(?!and |but |with |to |make |for )[\w%'-]+ ){0,3}$
not_a_count_after: |-
  \ ?(?:那|这|的|下|点|些|批|组|拨|波|档|起|共|直|定|样|会|边|人|位|个人|个[一每]人|[一每]人|岁|(?<![_来].)分|分[糖甜熟钟辣饱之]|号|次|遍|天|半|口|%|寸|斤|克|毫升|升|ml\b|oz\b|g\b|inch|"|sec|min|moment|thing|people|of us|years?\b)
topping_count_before: |-
  (?:加|放|配|多|卧)$|\b(?:with|add|extra|plus) $
topping_count_after: |-
  \ ?(?:extra |more )?(?:shots?|pumps?|sugars|scoops? of|spoons?|packets?|splash|slices? of|勺|泵)
each: '各|一样[一两三四五六七八九十俩仨来\d]|每样|每种|每个|每道|分别|\beach\b|\bapiece\b'
per_person: |-
  (?:一|每|每个)人|人手|\bper (?:person|head)|\b(?:for )?(?:each|all) of us|\bfor every(?:one|body)|\ba head\b
guests: '[们咱]([两二三四五六七八九俩仨]|\d+)个?(?![份碗杯瓶])'
doubled: '翻倍|加倍|\bdouble (?:it|that|the|up)\b'
more: |-
  \+|再|加|添|还要|还想|还得|另外|多[来要点一两]|续|补|又|也|还有|\b(?:another|more|also|too|as well|add|extra|additional|plus|again|second|and)\b
again: '再|差|缺|少了|续|又|多[来要点一两]|加[一两三几\d]|同样|一样的|\b(?:another|more|same|again|second|extra)\b'
another: '再|续|又|多|\b(?:another|more|second|extra)\b'
pair: '两|俩|\b(?:both|them|those|these)\b'
topping: '^(?:加|放|配|多|少|with|add|extra|more|less)'
one_like_it: '再来一|同样的|一样的|\b(?:the same but|same again|another|one more)\b'
sure_word: '[一二两三四五六七八九十半俩仨\d来要加点]+{measure}?|^.*(?:的话|如果)|\bif\b.*'
one_unit: '(?:我|他|她|孩子|[妈爸]|朋友|老人|老[公婆])的?那?{measure}|\b(?:mine|hers|his one|my one)\b'
each_guest: '_ (?:each|apiece)\b'
pointing_only: '[这那][个份杯碗道]?(?:不|去|删|也|再|就|来|改|$)|它|第|刚才|一样|\b(?:it|that|them|those|these|same|one more$|another one)\b'
exchange: '[换改]|\b(?:swap|change|switch|replace|instead|rather|sub|substitute|exchange|trade)\b|->|→'
turning: '[换改]成?为?|\b(?:for|to|into|with)\b'
turning_before: '[换改][成为吃]?[一两]?{measure}?$|\b(?:for|to|into)(?: the| an?| some)? $'
dish_denied_before: |-
  (?<![要能可])(?:不要|别要|不点|不是|不用|别加|别点|谁[要点]|没[要点]|去掉|除了|[本原][来本]是?(?:想|要|打算)[点要吃来喝]?[个份]?)(?:那个)?$|n't (?:order|ask for)(?: the| an?| any)? $|\bwas (?:going to|gonna) (?:get|have|order)(?: the| an?)? $|\b(?:no|not|without|minus|except|skip|hold|apart from)(?: the| any)? $
given_up_before: '(?:不[要点]了|算了)[ ,]?(?:那就?|还是)?[要来换]?[一两]?{measure}?$'
no_longer: '(?<![能可得])不想?[吃喝]_+了'
dish_denied_after: '^[^\W_]{0,6}(?<![要点能])不[要点]了?\W*$'
for_all: '都|\b(?:both|all)\b'
only_plain: '^(?:[要做这]|{measure}|make it |this one )*(?:正常|普通|原味|plain|normal|regular)的?(?:就[行好])?\W*$'
denial_denied: '谁说|没说|哪说|不是不|\b(?:n''t|never|not) (?:say|said)\b'
counted_before: '{measure}$|(?:\b(?:an?|one|two|three|four|five|six)|\d) $'
counted_after: '[一两三四五六\d]{measure}'
dish_as_place_before: '\b(?:to|on|in|into) (?:my|the|that) $'
supposing: '^(?:那|另外|and |but )?(?:如果|要是|假如|万一|if |unless )'
possible: '有|能|可以|不辣|方便|行|来得及|\b(?:have|got|can|could|possible|ok|okay|available|left|mind|not (?:too|spicy)|there)\b'
substitute: '\bsub(?:stitute)?\b'
fewer_to: '[到成剩至为]|\b(?:to|just|only|leave)\b'
contrast: '不过|是要|就要|但|可是|还是|其实|不对|错了|我说的|一共|总共|就够|就行|够了|只要|\b(?:but|actually|sorry|meant?|said|only|just|total|make)\b'
only_a_count: |-
  ^(?:{measure}|[\W_]|[我只呃嗯啊哦额吧呢哈了好要来就是对不改成还算]|\b(?:um+|uh+|er+|no|wait|sorry|actually|make|it|that|please|i|mean)\b)*$

# Where one dish's words end and the next one's begin
separator: |-
  [,、;.。!?+&/]|(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])|和|跟|与|还有|还要|再|然后|另外|以及|外加|换|改|\b(?:and|plus|also|then|for|to|into|instead|not|but|than)\b
leads_to_dish: |-
  ^(?:{measure}|[\s,的装-]|[大小中]|那|这|\b(?:x|of|the|those|your|more|extra|shots?|milk|flavou?red|size|sized|cups?|orders?|portions?|glass(?:es)?|pints?|cans?|bottles?|bowls?|plates?|large|small|medium|regular|nice|cold|hot|iced|plain|syrup|and)\b)*$
other_unit: |-
  另外?(?:的|那)?[一两]?{measure}|剩下的?|其余的?|其[他它]的?|第[一二两三]{measure}|\bthe (?:other|rest|remaining|second|first|third)s?\b|\bother one\b|\bmine\b|\bhers\b
part_of_a_count: '^ ?(?:of )?(?:the )?$'
the_rest: '另外?(?:的|那)?[一两]?{measure}|剩下|其余|其[他它]|\b(?:other|rest|remaining)s?\b'
some_of: '其中|里面?[的有]?[一两]|\bof (?:them|those|these|the|my|which)\b'

# Options and ingredients
unwanted_before: |-
  (?:不要|不用|不加|不放|别|莫|甭|唔要|唔好|免|去|走|无|不吃|不想要|不带|不含|没有?|没[加放]|取消|不是|不)
  (?:给我|再|帮我)?(?:放|加|搁|要|掉|撒|落|带|有|除|做)?(?:那个|任何|点)?$|
  (?:\b(?:no|not|without|w/o|hold|minus|skip|sans|remove|lose|drop|omit|nix|ditch|cancel|scrap|forget|never|instead of|rather than|rid of|
  (?:leave|take|cut) (?:out|off|away))|(?:n't|\bdont|\bnot) (?:want|need|put|add|like|include|make it|want it))
  (?: (?:the|any|that|more|a|all|of))*[ -]$
unwanted_after: |-
  儿?(?:[和跟、][^\W\d]{1,3}?)*(?:也|都|就|一点都|千万|还是|先|我|给我|帮我|可以|能)*(?:不要|不用|别[^\W\d的]|不放|不加|去掉|去了|免了|拿掉|取消|不吃|删了|删掉|算了)
  (?:给我|再)?(?:放|加)?(?:了|啦|哈|啊|吧|吗|哦|呀|\W|$)|
  (?: (?:and|or) \w+)? (?:off|out|removed|left out|taken off)\b|[ -]free\b
leaving_out: '(?:别|不要|不用|甭|莫)(?:给我|再)?[放搁加撒]|挑[出掉走]|拿[掉走]|去掉|免了|\b(?:leave|take|pick) (?:it|them|that|those) (?:out|off)\b'
listed_before: '(?:[和跟与、]|\band (?:the )?)$'
listed_after: '[和跟与、]| and\b'
wanting: '(?<!不)要|来|点|上|整|给|吃|喝|\b(?:wants?|have|having|get|take|like|do|for|please)\b'
line_unwanted: '^(?:把|那)?_+的(?:那[几些]?{measure}?)?[就都也先]?(?:不要了|去掉|删|退)'
lacking: '没|不[加放带]|without'
same_as_before: '^(?:[\s,、/]|和|跟|与|及|还有|也|或者?|\b(?:and|or|nor|the|any)\b)*$'
amount_before: '(?:少|多|双倍|加倍)(?:放|加|来|搁|要|给)?(?:一?[点些])?$|\b(?:less|light|easy|little|bit of|half|more|extra|double)(?: on)?(?: the)? $'
less_before: '少(?:放|加|来|搁|要|给)?(?:一?[点些])?$|\b(?:less|light|easy)(?: on)?(?: the)? $'
selects_after: '的|那|这|\ ones?\b'
everywhere: '都|全|所有|统统|每|\b(?:all|both|every|everything|any|each|either|(?<!of )(?:them|those|these))\b'
kitchen_wish: |-
  (?:少放?|多放|多加|不要太?|别太|别放|不放|不加)(?:一?点)?[油盐糖辣冰醋汤酱汁咸甜麻烫]+|[要做]?(?:冰镇|冰|热|常温|温)的|(?:微|中|特|不|免|加)辣|[去少加]冰|
  [煮炒做烤炸][得的]?[软硬烂嫩老熟焦脆]一?点|清淡一?点|分开[装放]|
  \b(?:extra|no|without|less|light|easy on the|not too) (?!thanks|thank|wait|rush|i\b|problem|worries|more|one\b|need|actually|sorry|make|just|a\b|an\b|the\b)[a-z]+|
  \b(?:[a-z]+ )?on the side\b|\bwell[ -]done\b|\bcut in \w+
unchanged: '不动|不变|不改|正常|照旧|照常|默认|普通|原样|就行|\b(?:regular|normal|plain|as (?:it )?is|as it comes|standard|unchanged|the same|stays?|default)\b'

# References
ordinal: '第([一二两三四五六七八九十]|\d+)|(?:\bnumber |\bno\.? ?|#|\boption )(\d+|one|two|three|four|five|six)\b|\b(\d+)(?:st|nd|rd|th)\b|(\d+)号'
ordinals: '\b(?:(first|former)|(second|latter)|(third)|(fourth)|(fifth)|(sixth)|(seventh)|(eighth))\b'
first: '前者|前面的|先点|最先|[一最]开始|前面那|前一|头一|最上面|最前面|\btop one\b'
last: '最后|后面的|后者|后面那|后一|最下面|\blast\b(?! time)|\bbottom one\b'
first_few: '前面?那?([两二三四\d])|\bfirst (two|three|four|\d)\b'
last_few: '后面?那?([两二三四\d])|\blast (two|three|four|\d)\b'
each_dish: '每[样种个道]|各|都|\beach\b|\bof everything\b'
as_before: '其[他它余]的?(?:都|要求)?(?:不变|一样|照旧)|别的都?(?:不变|一样)|(?:跟|和)(?:我|[他她]|刚才|之前|上一?杯)的?(?:那[杯份个])?一样|[格法求度]不变|\b(?:same (?:way|size|options|toppings)|(?:everything else|the rest|otherwise) the same)\b'
every_one: '都|全要|全部|各|每样|一样一|这几|这些|这两|那两|这俩|那俩|\b(?:both|all|each|those two|the lot|everything)\b'
cheapest: '便宜|实惠|价格低|划算|\b(?:cheap\w*|least expensive|less expensive|lowest price\w*|affordable)\b'
dearest: '(?<![不太])贵(?:的|点|一点|些)|最贵|\b(?:dear\w+|pricier|priciest|(?:most|more) expensive|the expensive)\b'
mildest: 'n''t (?:burn|blow)|不辣|不太辣|\b(?:mild\w*|(?:not|non|less|least|nothing|isn''t|aren''t)[ -](?:too |so |very |that )?(?:spicy|hot))\b|不[要能吃].{0,2}辣|辣.{0,2}不|\bno (?:spice|heat|chill?i)'
hottest: '辣|重口|\b(?:spic\w+|hottest|fiery|kick|heat)\b'
lightest: '热量.{0,2}低|低卡|低脂|减肥|减脂|\b(?:low[ -]cal\w*|lightest|lighter|healthy|healthiest|(?:fewest|lowest|least) cal\w+)\b'
pointing: '这|那|它|就|刚|\b(?:it|that|this|those|these|them|one|same|some)\b'
new_first: '\b(?:instead of|rather than|in place of|not|than)\b|代替|替代|取代|而不是|不是|不要|换掉|替掉'
excepting: '除了|除开|\b(?:except|but|apart from|other than|besides)\b'
definite_before: '(?:把|那[个份杯碗]?|刚才的|\b(?:the|my|that|her|his) )$'
request_words: |-
  ^(?:\bi'(?:d|ll|m)\b|{measure}|[\W\d_]|[一二两三四五六七八九十半俩仨]|那就?|再|还|给|我们?|想|要|来|点|加|整|搞|上|帮|请问?|麻烦|你们|有没?有?|\b(?:can|could|may|i|we|i'd|i'll|get|have|like|want|please|also|and|add|a|an|the|some|one|two|three|do|you|got|any|me|give|of|to|order|is|there)\b)*
polite_ending: '(?:{measure}|[\W\d_]|[一二两三四五六七八九十]|[吧吗啊呀呢哈嘛了没有来]|谢谢|\b(?:please|too|thanks|as well|here)\b)*$'

# Descriptions
description: |-
  (?:不是|不要|不带|没有?|不)?(?:(?![要把的是来就那这换改成给点我])[^\W\d_a-z]){1,5}(?:的(?:那[个种份杯碗道款盘]|[吧啊呀哈呗嘛]|(?=\W|$|_|[就来一两三减添撤不去删再改换也给要加少多别]))|那[个种款道])|
  \b(?:not )?the (?:[a-z-]+ ){1,2}(?:ones?|kind|version)\b|\bthe ones? with(?:out)?(?: the)? [a-z]+
description_filler: |-
  [的那这个种份杯碗道款盘要来就是吧啊呀哈呗嘛呢了馅味口儿带有我你好点]|\b(?:the|ones?|kind|version|with|and|a|an|of|i|it|please|in|on)\b
description_denied: '不是|不要|不吃|不带|不爱|没有?|不(?=[辣甜])|别|\b(?:not|no|non|without|never)\b|n''t\b'
asking: '[?吗么]|啥|什么|多少|哪|区别|怎|咋|(.)[不没]\1|\b(?:what|which|how|is (?:it|the|there)|does|do you)\b'
taking_out: '不要|去[掉了]|删|拿掉|撤|划掉|别[点上]|不点|免了|退了|\b(?:lose|drop|remove|scrap|scratch|nix|bin|kill|cancel|ditch|forget|take\b.* off)\b'
ordered_earlier: '刚才|之前|点的|加的|\b(?:ordered|added|earlier|cart|basket)\b'
just_now: '刚|样|要那|是那|才|新|上[面一]|最后|后面|[加点]的|\b(?:last|latest|other|extra|new|same)\b'
middle: '中间|中等|适中|居中|\b(?:middle|in between)\b'
least_heat: '最不辣|那么辣|这么辣|最[轻低淡]|越不辣|不[太要能吃].{0,2}辣|怕辣|\b(?:mildest|least|lowest|as mild|not (?:too )?(?:spicy|hot))\b'
most_heat: '多辣就多辣|最[辣重高猛]|越辣|往死里辣|使劲辣|\b(?:hottest|spiciest|highest|as (?:hot|spicy))\b'
smallest: '最小|小一?点|\bsmalle(?:r|st)\b'
biggest: '最大|大一?点|\b(?:bigg|larg)e(?:r|st)\b'
plain: '正常|普通|原味|[啥么][也都][不没][加放]|没加东西|不加料|\b(?:plain|normal|regular|as it comes)\b'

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
percent_coupon: '折|%|\bpercent'
amount_coupon: '满.{0,4}减|立减|代金|抵现|\bmoney off\b'
item_coupon: '免费|送|兑|\bfree'
option_topic: '^(?:把|那[个份杯碗]|the )?_+(?:的(?:那[个份杯碗])?| ones?)$'
another_coupon: '另一张|另外那张|换一?张|别的券|\b(?:the other|a different|another)\b'
this_coupon: '[这那]张|[这那]个|它|\b(?:it|that|this) ?(?:one|coupon|voucher)?\b(?! time| order)'
coupon_word: '券|卷|优惠|\b(?:coupons?|vouchers?|discounts?|promos?|offers?|codes?)\b'

record: '(?<![a-z\d])(?:[a-z]{1,3}-?\d{4,}|\d{6,})(?:-\d+)?(?![a-z\d])'

times_sign: ' ?[✖✕❌]\ufe0f? ?(?=\d)'
meant: '(?:说的|要的|想要|点的)是|\b(?:meant?|actually|said)\b,?'
list_marker: '(?<![\d.])([1-9])[.、)](?!\d)'
misheard_count: '(?:\b(?:and|get|have|plus) |^)(?:(too?)|(for|fore)) _'
half: '一半|(?<=减)半|\bhalf(?= of (?:them|those)| _)|\bhalve\b'
giving: '\b(?:give|get|add|bring)\b|来|加|给[他她我]'
fewer: '少|减|退|去|删|不要|\b(?:off|less|fewer|remove|drop|minus|cancel|away)\b'

either: '_ ?(?:或者?|\bor\b) ?(?:the |an? )?_'
sought: |-
  有(?:没有|木有|啥|什么|冇)?(?:适合|给)?([^\W\d]{1,6}?)[吃喝]?的?(?:菜|东西)?[吗么嘛啊呀没不]?\W*$|\b(?:have|got|any|serve)(?: any)?(?:thing for)? ([a-z]+)\W*$
which_dishes: '哪些|有什么|有啥|\b(?:what (?:have|do) you|what is there|which dishes|anything)\b'

gibberish: '^[a-z]*(?:[b-df-hj-np-tv-xz]{5}|qwe|sdf|jk|zx)[a-z]*$'

conceding: '([^\W\d]{2,5})就\1'
cannot_manage: '^_+{measure}?(?:哪|不|可能不)够吃?了?$|^_+的?(?:我|[他她]|孩子|老人)?(?:[咬吃喝嚼受]不[动了惯下]|太[^\W\d]{1,2})了?$|^_+ is too \w+$'
settles_for: '_(?:也|就)(?:行|可以|成|中|好)|_ (?:works|will do|is fine|sounds good|it is)\b'
what_is_left: '(?:能|可以)[吃喝]的|[吃喝]啥|[吃喝]什么|\b(?:anything|nothing|what) (?:\w+ ){0,2}can (?:\w+ )?(?:eat|have)\b'
a_coupon: '那张|这张|券|\b(?:coupon|voucher)'
removal_first: '^(?:\W|\b(?:yeah|yes|ok|but|and|actually|oh|just|please)\b)*(?:lose|drop|remove|scrap|scratch|nix|bin|ditch|cancel) the (?:_+|(?:no )?_+ ones?)\W*$'
then_check_out: '(?:然后|就|直接|[ ,])(?:下单|结账|买单)[吧了]?\W*$|(?:\band|,) (?:then |just )?(?:check ?out|place (?:the|my) order)(?: please)?\W*$'
failing_that: '^(?:要是|如果|实在)?_*(?:没有|没了|卖完了?|不行)(?:的话)?[ ,]?就|(?:要是|如果).{2,8}(?:没有|没了|卖完了?)(?:的话)?就|\b(?:if not|otherwise|failing that|if (?:it''s|that''s|you''re) (?:sold )?out)\b'
too_few: '[不哪]够|太少|n''t enough|not enough'
in_all: '^_+(?:我?要|得要?)[一两二三四五六七八九十\d]+{measure}?[吧啊]?$'
someone_wants: '^(?:我|[他她]|孩子|娃|朋友|同事)[^\W\d要吃喝的]{0,3}的?[要吃喝]'
all_the_money: '(?:剩下?|只有|就有|带了|预算|最多|顶多)$'
still_to_come: '还有_+.{0,2}(?:来|路上|没到)'
choosing: '^(?:the ones?\b|要?那[个种])'

# Changes of mind
protest: '(?:怎么|咋|为什么|为啥|干嘛)(?:给我|就|又)?(?:弄|加|点|变|成|记|算|是|有|[一两三四五\d])|\bwhy (?:did|is|are|have)\b'
miscounted: '_*(?:(还?差|少了|还?缺)|多了|多点了)[一两三四五\d]{measure}_*\W*'
on_reflection: '^(?:我|那|嗯)?还是(?:要|吃|喝)?_+[吧好了]*\W*$'
that_is_all: '^(?:[好行嗯那先的了\W]|ok)*就(?:这样|这些|这么多|酱)[吧了啦\W]*$'
none_of_it: '(?:都|全部?)不[要点]了'
bare_correction: '^(?:[\W_]|[啊哦呃哎]|\b(?:oh|um|er)\b)*(?:不+[是对]?|\b(?:no+|sorry|wait)\b)(?:[\W不是对]|\b(?:no|sorry|wait)\b)*$'
opens_with_a_no: '^(?:[啊哦呃哎]*不+[是对]?[ ,]|(?:oh,? )?(?:no+|sorry)\b,)'
only_a_name: '^(?:[\W_]|[是要我说的应该想那个吧啊才对]|\b(?:i|meant?|the|it''s|said)\b)*$'
not_yet: '(?:别|不要|不用|先不|不急|不着急|甭|莫|不忙)(?:着急|急着?|忙着?|给我|帮我|现在|马上)*(?:下|结|提交|买单)|(?:n''t|\bnot|\bdont) (?:\w+ ){0,2}(?:place|send|order|check|submit)\b.*\byet\b'
leave_it_in: '(?:别|不要|不用|甭|莫)(?:给我|把.{1,8})?[整弄搞]?(?:删|去掉|取消|清|退|减|没)|没(?:说|让你?)(?:不要|删|去掉)|(?:n''t|\bnot|\bdont) (?:remove|delete|clear|cancel|drop)\b'
earlier_visit: '上一?[次回周单顿]|上个[月星礼]|之前|以前|昨|前[天几两]|老[样规三]|照旧|平时|历史|订单|那单|一单|\b(?:last|usual|previous\w*|before|yesterday|earlier|order|ago|always|had)\b'
restores: '加回|要回|放回|恢复|还是要(?:[吧了]|$)|还是留着|\b(?:put|add|bring|have|want)\b.{0,24}\bback\b|\bundo\b'
totality: '都|全|清|所有|重[新来点]|从头|整个|购物车|这单|统统|一个不|啥也|什么也|\b(?:all|every\w*|whole|clear|empty|start|cart|basket|order|lot|reset|wipe|scratch)\b'
all_else: '其[他它余]|别的|剩下的|\b(?:everything else|the rest|the others|anything else)\b'
keeping: '留|只要|就要|\b(?:keep|leave|only|just)\b'
bare_no: '^(?:[\W_]|[不没对是啊哦呃嗯哎算了等下]|\b(?:no+|nope|nah|wait|oh|actually|sorry|not quite|hold on|hang on)\b)*$'
withdraws: '算了|不要了|不用了|\b(?:never ?mind|forget (?:it|that)|scratch that|leave it)\b'
undoes: '算了.{0,3}不[要点]了|不[要点]了.{0,2}算了|\b(?:scratch|cancel|forget|undo) that\b'
mistake: '不对|[说点打搞写]错|口误|我是说|我说的是|\b(?:i meant?|no,? wait|wait,? no|scratch that|my mistake|oops)\b'
as_suggested: '[按照依]着?(?:这|那|你|您|它)|听[你您]的|就这么[来点上]|\bgo with (?:that|it)\b'
these: '这些|这几|都要|全要|都来|都上|就这|\b(?:those|these|all|the lot|that$|them)\b'
