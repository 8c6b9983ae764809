# Cues for diets, tastes, takeaway and coupons.

# Whether a food is wanted. Each food in the text is struck out with underscores, and a word for heat with tildes.
asking_not_denying: '(\w)[不没]\1|(?<!有)没(?=有?(?:~|[^\W有不没]){1,8}[吗么嘛])|(?<=you do)n''t'
start_of_a_list: |-
  (?:_|[~的](?=[~的]* ?(?:[和跟、,]|n?or\b|and\b))|[ 、,/和跟与及或者还有带含放点太很任何一切类吃喝]|东西|那么|
  \b(?:and|n?or|any|anything|all|the|of|with|to|on|in|too|very|much|raw|foods?|stuff|kinds?|sorts?|eating|containing)\b)*$
rest_of_a_list: '^(?:(?:[ 、/和跟与及或]|\b(?:and|or)\b)*[_~]+)*(?:[ 的类味儿我他她们都也是就还可倒全]|什么|啥|这些|之类|一点|一律|从来|千万|绝对|完全|真|实在)*'
welcome_after: |-
  (?:不|没有?)过敏|没(?:问题|事|关系)|(?:可以|能吃|爱吃|喜欢|行)(?:的|吃)?(?:[,但不]|\W*$)|不欢|就?不(?:[爽香]|好吃|过瘾)|没味|不怕|越|
  (?:is|are|'s) (?:\w+ly )?(?:fine|ok|okay|alright|great|my fav)|(?:lover|fiend|addict)|like you|better
holder_before: '_ (?:in|on) (?:the|your|my|that) $'
holder_after: '(?:[里上中][面头边]?(?:那个|那些|放|加|配)?的?|的)_'
harmful_after: '(?:严重|有点|会|重度|轻微)?(?:过敏(?![原源])|不耐)|(?:allerg(?:y|ies|ic)|intoleran)'
refused_after: |-
  -?free\b|(?:is|are|'s) (?:out|off|a no|not (?:for|my|an option|ok))|do(?:es)?n'?t agree|repeats? on|(?:disagrees?|tastes? like soap)|
  (?:不(?:能|太|怎么|敢|爱|想|让|可以|会)*(?:吃|喝|碰|沾|喜欢|要|行|有|放)|别[放有要上])[了的啊哈呀]?(?![~\w])|(?:[吃喝碰闻受沾整]|接受)不[了得惯来](?![_~])|[吃喝](?:腻|够|伤)|[得要]?[忌戒](?![_~])|换[掉了成个]|除外|以外|之外|就?[算免]了
not_refused_before: |-
  (?:不是不[吃爱要]?|不怕|不忌|不介意|不排斥|不讨厌|不能没|少不了|离不开|(?:n't|\bnot) (?:mind|allergic|get enough|live without|resist|averse)|\bno (?:problem|issue|trouble)s?)$
harmful_before: '\b(?:allergic|allerg(?:y|ies)|intoleran\w+|epi-?pen for|reacts?|reaction)$'
refused_before: |-
  (?:不(?:能|太|大|怎么|敢|爱|想|让|可以|会|许)*(?:要|碰|沾|加|喜欢|爱|是)?(?:给我)?(?:推荐?)?|(?:[吃喝碰闻受沾整]|接受)不[了得惯来]|
  没有?(?:人|一个人?|谁)(?:能|敢|爱|喜欢|想|要)*|忌口?|讨厌|怕|戒了?|除了|别(?:[要上]|[都全]是)?(?:给我)?(?:推荐?)?|没|无|免|避开|去掉|腻了|
  \b(?:no|non-?|not|aren't|isn't|zero|without|minus|except|avoid\w*|nothing|none|never(?: eats?| touch\w*)?|hates?|dislikes?|loathes?|detests?|skip|hold|swap|replace|lose|drop|
  (?:apart|aside|away|free) from|other than|besides|anything but|(?:sick|tired|bored|enough|(?<![_~][ -])free|clear)|(?:gone|am|i'm|is|'s|stay\w*|keep\w*) off|
  (?:nobody|no[ -]one|n(?:one|either) of)(?: \w+){0,3} (?:do|does|eats?|likes?|wants?|touch(?:es)?|drinks?|handles?)|not (?:an?|much of an?)|
  (?:gave|given|giving) up|cut(?:ting)? out|quit|not (?:a |an )?(?:\w+ )?(?:fan|keen|into|big|good|great))|
  (?:n'?t|\bnot|cannot|\b(?:none of \w+|nobody|no one)(?: here)? can) (?:really |even |\w+ly )?
  (?:eat|have|do|like|want|take|stand|handle|hack|cope|deal|touch|contain|involve|include|use|feature|come with|tolerate|stomach|drink|fancy|bear|manage|go near|allowed|be|got)(?:ing)?)$
welcome_before: '(?:只|爱|喜欢|想|馋|好|能|可以|越|\b(?:loves?|likes?|adores?|enjoys?|prefers?|fanc(?:y|ies)|wants?|crav\w+|fan|into|fine|ok|can (?:eat|have|do|handle|take)|mood for|(?<!if )(?<!when )(?<!ever )(?<!time )(?:only|i|we|s?he|they|do|does) (?:eats?|does|do)))$'
harm: |-
  过敏(?![原源]|的东西)|不耐受|疹|起[包红]|长红|浑身痒|发痒|就痒|[嘴脸喉咙眼].{0,3}肿|就肿|休克|喘不|哮喘|[进送去上]医院|急诊|
  [起长出].{0,3}(?:疙瘩|风团|红点|红斑)|[嘴舌喉].{0,2}[就会]发?[麻痒]|[就会](?:全身|浑身)?(?:痒|吐|肚子[疼痛]|[拉闹]肚子|腹泻|窜稀|出事|没命)|会要命|要命的\W*$|
  \b(?:reacts? (?:\w+ly )?to|(?:wreck|upset|destroy|ruin|hurt)s? (?:my|his|her) (?:stomach|guts?|tummy|insides)|mess(?:es)? (?:me|him|her) up|(?:me|him|her) (?:out in|the runs|cramps)|gets? cramps|medically|(?:blow|puff)s? up like)\b|
  \b(?:all?erg(?:ic|y|ies)|intoleran|anaphyla|co?eliac|epi-?pen|hives|rash|swell|throat|hospital|ambulance|itch|wheez|breaks? out|reaction)|
  \b(?:the er|a ?& ?e|emergency room)\b|\b(?:makes?|gets?) (?:\w+ ){1,3}(?:sick|(?<!but )(?<!and )(?<!so )(?<!then )ill)\b|\b(?:dangerous|deadly|fatal|lethal) (?:for|to)\b|\b(?:could|can|would|will) (?:\w+ly )?kill (?:my|me|him|her|our)\b
no_harm: '(?:不|没有?)(?:会|是|什么|啥)?过敏|(?:\bno|\bnot|n''t)(?: have)?(?: an?| any)?(?: _+| food| known)? (?:allerg|intoleran)\w+'
someone_harmed: '过敏|不耐|疹|乳糜泻|\b(?:allerg(?:ic|y|ies)|co?eliacs?|intoleran|epi-?pen|my|me|him|her|i)\b'
free_of: '(?<!meat)[ -]free\b|无麸质'
not_for_all: '\b(?:except|apart from|other than)(?: for)? (?:me\b|(?:my|our|the) {person})|(?:但|不过|可是?).{1,5}(?:不行|不能吃?|[吃受]不了)\W*$|\bbut (?:\w+ ){1,3}(?:can''?t|cannot|do(?:es)?n''?t)(?: \w+ (?:it|them))?\W*$'
no_food: '^(?:cats?|dogs?|pollen|them|[猫狗]毛?|花粉|酒|it|them|that|this|those|an?|the|any|anything|another|other|food|my|bad|severe|serious|no|much|too|[它这那].?|有些?|有的|有人|食物|也|会|有点|严重|东西|了|不.{0,2}|没.{0,2}|[忘记].{1,2}|(?:孩子|{person})[也都会有]*)$'

# Ways of eating
vegetarian: |-
  吃素|素食|全素|纯素|素馅|(?<=[有啥么些])素(?=_)|斋|[信礼]佛|佛教徒|不吃肉|不吃荤|不[沾碰][荤肉]|(?<![猪牛羊鸡鸭鱼肥红腊大])[荤肉][的腥菜]?[^\W\d]{0,3}不[吃碰沾]|素的|素菜|
  \b(?:vegetarians?|vegans?|veggies?|vegg?os?|(?<!non[ -])(?<!and )(?<!of )(?<!side )veg(?! \w+s\b)|no non[ -]?veg|with a face|meat[ -]?free|meatless|plant[ -]based|no meat|(?:n't|not) eat meat)\b|n't (?:eat|do|touch) meat
a_vegetarian: |-
  \bvegan|纯素|吃[全纯]?素|素食(?:者|主义)|吃斋|[信礼]佛|pure veg|不[吃沾碰][荤肉]|n't (?:eat|do|touch) meat|
  (?:\b(?:am|are|is|im|been|went|gone|going|turned|became|become|for|an?|strict\w*)|(?<!what)'(?:m|s|re)) (?:all |both |now |\w+ly )*(?:vegetarian|vegan|veggie|vegg?o)s?\b
  (?! (?!and|but|so|now|since|after|these|too|at|in|for|with|what|which|who|can|i\b|we\b|last|this|as|though|here|friend|eat|have)\w)
lapsed_diet: '(?:不是|不再|不用|不|没人|以前|之前|原来)[^\W\d]?$|(?:\b(?:not|no longer|never|used to be|ex|former|nobody|no one|none of us)|n''t)(?:''s| is| are)?(?: an?)?[ -]?$'
vegan: '纯素|全素|\bvegans?\b'
pescatarian: '\bpesc[ae]tarian'
no_pork: '清真|回民|回族|穆斯林|\b(?:halal|muslim|kosher)\b'
spice: '辣椒?|海椒|\b(?:spic\w+|chill?i(?:es|s)?\b|(?<=anything )hot|heat|hot (?:food|stuff)|(?<=it )hot|(?<=things )hot)\b'
cannot: '没有?(?:人|一个)|不[能吃敢让]|不[了得惯来]|怕|忌|戒|\b(?:cannot|can|nobody|no one|n(?:one|either) of|hates?|never|avoid\w*)\b|n''t (?:eat|do|like|take|handle|stand|cope|have)|can''?t'

# Questions that lean on the last answer
what_about: '^\W*(?:(?:ok|okay|oh|so|hmm|right|\W)+ )?(?:and (?:the|your|for|in|if|with)\b|(?:and )?(?:what|how) ?(?:about|bout)\b|same (?:question|for)\b)|呢\W*$|^(?:and|or|那)\b.*\?$'
small_words: |-
  [那这个么的呢嘞咧啊哦嗯还有要是换成如果你们家里份杯碗]|
  \b(?:and|or|the|an?|your|for|in|if|with|what|how|about|bout|same|question|ok|okay|oh|so|hmm|right|then|one|ones|instead|please)\b
suits: '[能可]以?(?:给.{1,2})?[吃喝点]|[吃喝]得|适合|没事|要紧|安全|行[吗不]|\b(?:safe|ok|okay|alright|fine|suitable|problem|issue|trouble|bother|hurt|work|(?:can|could) (?:\w+ ){1,2}(?:eat|have|drink))\b'
particular: '过敏|[能可]以?.{0,3}[吃喝]|素|清真|\b(?:allerg|safe|free\b|veg|halal|suitable|ok\b|can\b)'
any_vegetarian: '有(?:没有|什么|啥|哪些)?[全纯]?素|\b(?:vegetarian|vegan|veggie|meat[ -]?free) (?:options|choices|dishes)'
a_vegetable_dish: '素(?=菜|的)'
among_others: '再|[加带][个道点一]|要有|有荤|荤.?素|荤菜|\b(?:also|plus|too|as well|add|includ\w+)\b'
in_total: '一共|总共|拢共|共计|合计|加起来|\b(?:altogether|total|all in|in all|so far)\b'
can_eat: '(?:能|可以|适合)(?:给?[他她我]们?|给?孩子)?[吃喝][它这那]?个?[吗么不]?\W*$|\b(?:can|could) \w+ (?:\w+ )?(?:eat|drink|have) (?:it|that|them)\W*$|\b(?:safe|ok|okay|alright) for (?:him|her|them|me)\W*$'
which_of: '哪[些个几道款样种]|有(?:没有|什么|啥)|有.+的[吗么没不]|[吃喝点](?:点|些)?(?:啥|什么)|\b(?:which|any(?:thing)?|something|what (?:can|could|should|do (?:we|i|you)|else|is there|have you)|what''s (?:left|safe|ok|there|good))\b'
which_ones: '哪些|哪[个道几].{0,2}菜|(?<!是)(?<!是[个道])(?:什么|啥)菜|\b(?:which|what) (?:of (?:the|your) )?(?:_|dishes|ones|things|items)'
what_goes_with: '^(?:what|which)\b.{0,30}\b(?:go(?:es)?|pairs?)(?: \w+)? with\b|[配搭]点?个?(?:啥|什么)'
paired_before: '(?:[配搭就]着?|\b(?:with|alongside|after|besides)(?: the| my| an?| our)? )$'
paired_after: '(?:的话)?(?:[配搭]|之外|以外)'
between_them: '哪[个道款种]|\b(?:which|or)\b'
whole_menu: '菜单|店里|你们?家|所有|全部|[的么啥]菜|\b(?:menu|dish(?:es)?|things?|food|overall|you (?:have|got|do|sell))\b'
too_dear: '太贵|[有好]点?贵|贵了|便宜[一点些]|再便宜|实惠[一点些]|\b(?:cheaper|less expensive|too (?:much|dear|expensive|pricey|steep)|bit (?:much|dear|pricey|steep))\b'
none_with: '推荐|的菜|[不别]要有|别有|\b(?:nothing|none|anything|something)\b'
it_or_them: '它|[这那][个张]|\b(?:it|that|this|them)\b(?! (?:i|we|she|he|they|won|will|is|are|do))'
comparing: '哪|都|各|分别|\b(?:which|each|both|they|them|those|these|either)\b'

# Needs and tastes
craving: '(?<![不没])(?:爱|喜欢|想[吃喝]|馋)|不欢|\b(?:loves?|likes?|adores?|fanc(?:y|ies)|crav\w+|mood for|fan of)\b'
around_a_name: '[\W_]|[那这][个份道]?|就?是|[啊呀吧]|\b(?:the|my|that|it''s|please|pls)\b'
all_suggested: '[都全]|这[些几三]|[按照依]|推荐的|\b(?:all|every\w*|those|these|them|the lot|three|each|suggest\w*|recommend\w*)\b'
one_dish_less_or_other: '[少减换][一1]?[个道]|\bone (?:dish )?(?:less|fewer)\b'
more_of_them: '还有|更多|下一页|\b(?:more|else|others|next)\b'
at_most_before: '(?:不超过|低于|\b(?:anything|something|what''s|whats|dishes|mains|options) (?:for )?(?:under|below|less than) )$'
at_most_after: '以[内下]的'
to_drink: '(?<!吃)(?<!好吃好)(?<=好)喝的'
may_they_eat: '(?:能不能|可不可以|适不适合)[吃喝]_'
hold_it_before: '^(?:no|without|hold the) $|^(?:不要放?|别放)$'
coupon_put_off_after: '[\w ]{0,24}?\b(?:can|will) (?:wait|keep)\b'
enough: '够|\benough\b'
a_head: '人均|\bper (?:person|head)\b'
comes_with_it: '^(?:do|does|will) (?:it|that|they|those) come with (?:an? |any )?_+\W*$|^(?:is|are) (?:the )?_+ included\W*$|^[送带配]_+吗\W*$'
voucher_seller: '美团|点评|抖音|团购|饿了么|验券|\b(?:groupon|gift ?cards?)\b'
some_dish: '[个道]菜|\b(?:a dish|an item|one of (?:the|your) dishes)\b'
only_an_ordinal: '^(?:就|选|要|the )?(?:第[一二三123]个?|最后一个|first|second|third|last)(?: one)?(?:吧| please)?\W*$'
eager_yes: '^(?:[需想]?要的?|(?:好的?\W*)?麻烦了|(?:yes|yeah|yep|sure)(?:\W*(?:please|pls))?|please(?: do)?|go on(?: then)?)\W*$'
going_on: '还有|那个|不好意思|\b(?:and|also|um+|uh+|hmm+)\b'
some_allergy: '过敏|不耐受|\b(?:allerg(?:y|ies|ic)|intoleran\w+)\b'
some_diet: '忌口|\b(?:dietary|restrictions?)\b'
order_or_question: '来|点|上|加|(?<!主)要|给我|吗|有没有|有什么|有啥|\?|\b(?:an?|(?<!''t )(?<!not )have|get|want|like|add|order|take|any|what|which|show)\b'
a_lone_word: '^(?:[a-z]{3,}|[^\W\da-z]{2,3})$'
one_more_food: |-
  ^(?:(?:oh|sorry|[哦噢啊]对?了?|对了)\W*)?
  (?:(?:(?:and also|and|or|also|plus|same (?:goes )?(?:for|with)) |还有|以及)_+(?:(?:[、和]| and )_+)*(?: too| as well)?|_+(?: too| as well|也是|也一样|也不行))\W*$
bare_dislike: '(?:就|只有)(?:是|我)?(?:{person}|[我他她])(?:不行|不能吃|不吃|吃不了)\W*$|(?:不爱|不喜欢|不想)[吃喝]?[它这那]?个?(?:而已|罢了)?\W*$|(?:n''t (?:like|stand)|hates?) (?:it|them|the (?:taste|stuff|texture))\b|\b(?:something|anything|things|stuff|dishes|what)\b.* (?:without|n''t have) (?:it|them)\b'
coeliac: '乳糜泻|\bco?eliac|(?:i''?m|is|are|''s|''re) gf\b'
teetotal: '(?:不能?|戒|忌)[喝沾]?酒(?!水)|滴酒不沾|\bteetotal'
denied: '不[^\W\d]{0,2}$|没有?$|无$|别[^\W\d]?$|\b(?:no|not|without|nothing|n''t|avoid\w*)\b[\w ]{0,16}$|n''t[\w ]{0,16}$'
different: '别的|其[他它]|换|另外|还有|不喜欢|\b(?:else|other|different|another|instead|more)\b'
taste: |-
  招牌|特色|清淡|下饭|下酒|[酸甜咸鲜]口?(?=的|一点|点儿?的)|肉菜|荤菜|硬菜|小孩|孩子|儿童|宝宝|老人|暖和|解腻|
  \b(?:signature|special(?:ity|ty|ities|ties)?|light|sweet|sour|savou?ry|refreshing|hearty|filling|kids?|child(?:ren)?|meaty|fruity)\b
known_for: |-
  看家|拿手|镇店|当家菜|主打|必[点吃]|[出有]名的|最[出有]名|(?:什么|啥)[出有]名|
  \b(?:(?:known|famous|famed|renowned) for|claim to fame|people come (?:here )?for|must[ -](?:try|have|order)s?|you (?:do|cook) best)\b
fiery: '[冒出流](?:点|一身)?汗|喷火|\b(?:sweat(?:ing)?|blows? (?:my|your) (?:head|socks) off|(?:that|to) burns?|eyes water|sinuses)\b'
whole_meal: '一桌|一顿|一餐|一套|菜一汤|荤.素|\bmeal\b|\bspread\b'
including: '要有|带个|含|包括|加个|菜一汤|\b(?:with|including|and)\b'
a_diner: '^[大小]的$|^(?:{person})'
meat: '^(?:[肉荤][类腥菜]?|meat)$'
need_subject: |-
  对([^\W\d]{1,6}?)(?:严重|有点|会)?过敏|(?:不[能敢]?[吃喝沾碰]|[吃喝碰]不[了得惯来])([^\W\d]{1,4}?)(?:[的了啊哈]|\W|$)|
  (?:^|[我他她子\W])([^\W\d我他她]{1,4})过敏|^([^\W\d我他她]{2,4}?)[我他她]们?都?不能?[吃喝碰]\W*$|
  (?:all?ergic to|(?:n't|cannot|not) (?:eat|have|like|do|take|stand|allowed)|(?:nothing|anything) with) ([a-z]+)|([a-z]+) (?:allergy|intoleran)
allergens: '过敏|致敏|\ballerg|\bsafe\b|[ -]free\b'

# Service and coupons
delivery: '送到|配送|外卖|外送|送过来|送上门|\bdeliver'
dine_in: '(?<!不)(?<!不是)(?<!不在)(?<!不是在)(?:堂食|店里吃|这[里儿]?吃)|不用?打包|不带走|不外带|\b(?:for here|(?:eat|dine|dining|eating|have it|sit|sitting|drink)[ -](?:in|here)|to stay|not to go)\b'
takeaway: '打包|带走|外带|自取|自提|(?:自己[来去]|[后会点]来|到店)[拿取]|\b(?:(?<!have )(?<!need )(?<!got )to[ -]go(?! with)|take[ -]?(?:away|out)|pick[ -]?up|collect)'
new_address: '(?i)(?:地址[改换][成为到]?|改送到?|\bchange (?:the|my) (?:delivery )?address to\b)([^,，。;；!！]{3,})'
address_after: '(?i)(?:送到|地址[是:：]?|\b(?:deliver(?:ed|y)?(?: it| this)? to|address is|send it to)\b)([^,，。;；!！]{3,})'
address: '(?i)\d|[路街巷楼室栋区厦园院]|\b(?:street|road|avenue|lane|flat|apartment|building|house)\b'
phone_words: '(?i)(?:我的)?(?:电话|手机)号?码?[是:：]?|(?:my )?(?:phone|mobile)(?: number)?(?: is)?|\+?\d[\d -]{8,}\d|^(?:送到|地址是?|deliver to|it''s)'
discount_rate: '([一二三四五六七八九1-9])[.点]?([一二三四五六七八九1-9])?折'
another_coupon: '另一张|另外那张|换一?张|别的券|\b(?:the other|a different|another)\b'
this_coupon: '[这那]张|[这那]个|它|\b(?:it|that|this) ?(?:one|coupon|voucher)?\b(?! time| order)'
a_coupon_by_terms: '券|[这那]张|满.{1,4}减|折|\b(?:coupons?|vouchers?|discount|promo)'
coupon_in_short: '用那?[张个]?$|\b(?:use|using|apply)(?: the| my)? $'
coupon_in_short_after: '[^\W\d]{2,4}的?那张|\w+(?: \w+)? (?:one|thing|deal|offer)\b'
one_of_them: '那张|\b(?:one|thing|deal|offer)\b'
in_any_name: '^(?:the|off|for|and|one|get|you|our|all|any)$'
coupon_verb: '用|留|存|\b(?:use|apply|save|keep|hold)\b'
coupon_saved: '[别不][要想]?[用动]|留|存着|下次|\b(?:sav(?:e|ing)|keep|hold|hang on(?:to)?|leave|not)\b|n''t'
coupon_denied: '(?:不[^\W\d]{0,2}|别[^\W\d]?|代替|换掉)(?:我的?)?[这那]?[张个]?$|(?:\b(?:no|not|without|instead of|than|over)|n''t)\b(?:(?!\b(?:but|and|just)\b)[\w ]){0,16}$'
coupon_excepted: '除了?[这那]?[张个]?$|\b(?:except|apart from|other than|(?:all|any\w*|every\w*)(?: \w+)? but)(?: for)?(?: the| my)? $'
only_that: '只用|只要|就只|光用|\b(?:only|nothing but)\b'
none_but: '除了|\b(?:except|apart from|other than)\b'
expiring: '快[过到]期|先[过到]期|要[过到]期|最早[过到]期|临期|\b(?:expir\w+|runs? out|ends?) (?:first|soon\w*|next)|about to (?:expire|run out)'
coupon_word: '券|卷|优惠|\b(?:coupons?|vouchers?|discounts?|promos?|offers?|codes?)\b'
sought: |-
  有(?:没有|木有|啥|什么|冇)?(?:适合|给)?([^\W\d]{1,6}?)[吃喝]?的?(?:菜|东西)?[吗么嘛啊呀没不]?\W*$|\b(?:have|got|any|serve)(?: any)?(?:thing for)? ([a-z]+)\W*$
gibberish: '^[a-z]*(?:[b-df-hj-np-tv-xz]{5}|qwe|sdf|jk|zx)[a-z]*$'
then_check_out: '(?:然后|就|直接|券|[ ,])(?:下单|结账|买单)[吧了]?\W*$|(?:\band|,) (?:then |just )?(?:check ?out|place (?:the|my) order)(?: please)?\W*$'
percent_coupon: '折|%|\bpercent'
amount_coupon: '满.{0,4}减|立减|代金|抵现|\bmoney off\b'
item_coupon: '免费|送|兑|\bfree'
which_dishes: '哪些|有什么|有啥|\b(?:what (?:have|do) you|what is there|which dishes|anything)\b'
what_is_left: '\bwhere (?:\w+ ){2,3}(?:start|begin)\b|(?:能|可以)[吃喝]的|[吃喝]啥|[吃喝]什么|\b(?:anything|nothing|what) (?:\w+ ){0,2}can (?:\w+ )?(?:eat|have)\b'
all_the_money: '(?:剩下?|只有|就有|带了|预算|最多|顶多)$'
still_to_come: '还有_+.{0,2}(?:来|路上|没到)'

# A dish that is only brought up, to be asked about
only_a_topic: '^(?:(?:and |so )?(?:the|your|that) |那个|你们的)_+\W*$'
will_it: '^(?:would|will|does) (?:the|your) _'
what_kind: '(?:什么|啥|哪种|除了|\b(?:besides|apart from|other than|which|what|what (?:kind|sort|type) of) )$'
a_set: '套餐|人餐|\b(?:set|combo|deal|bundle)s?\b'
its_contents: |-
  里[面头边]?都?(?:有|是)|包[含括]|[都配]了?有?些?(?:啥|什么|哪些)(?:菜|东西)?[啊呀呢]?\W*$|([跟带含配])不\1|
  \b(?:what(?:'s| is) in|includ\w+|(?:comes?|turns? up|get) (?:in|with)|get for the|consists?)\b
is_it: '^(?:is|are|does|do) (?:it|that|they|those)\b|^(?:它|这个|那个)?是(?:不是)?'

# Bookings. Up to four, "for 4" is far more often a party than an hour.
for_an_hour: 'for (?:[5-9]|1[0-2]|five|six|seven|eight|nine|ten|eleven|twelve)'
before_an_hour: '\b(?:book (?:us|me)|(?:us|me) (?:in|down)|(?:book|reserve|fit|seat) (?:[2-6]|two|three|four|five|six)(?: in)?) $'
and_some: '^(?:[带和跟]?(?:[一两二三四五1-5]个|[俩仨])(?![人桌位座])|(?:and|with) (?:an?|[1-5]|one|two|three|four|five) (?!table))'

# A member's own lasting preference
of_oneself: |-
  ^(?:另外|还有|对了|不过|但是?|and |but |also |btw |fyi )?(?:我|本人|俺)
  (?:对|不|从|一直|一向|向来|是|吃|忌|有|平时|天生|最|很|特别|超|就|爱|喜欢|.{1,4}过敏)
  |(?<!and )\b(?:i|i'm|im|i've)\b
of_another: |-
  我们|咱|他|她|老公|老婆|爸|妈|孩|娃|儿子|女儿|朋友|同事|客|对象|媳妇|老伴|哥|姐|弟|妹|爷|奶奶|婆|宝宝|家人|有人|室友|同学|领导
  |\b(?:we|us|he|she|they|his|her|who|someone|my|our|friends?|kids?|child|children|guests?|son|daughter)\b
just_for_now: |-
  今天|今晚|今儿|最近|这[几两次顿段周回]|现在|暂时|不想|上火|感冒|减肥|怀孕|吃药|如果|要是|好像|可能
  |\b(?:today|tonight|now|this|lately|currently|moment|mood|feel|want|fancy|pregnant|if|maybe|might)\b
fond: |-
  (?<![不没])(?:爱吃|爱喝|喜欢|最爱)|\bi (?:really |just )?(?:love|adore)\b
