# Cues for references, descriptions and changes of mind.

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

# Remarks in the shape of an edit
option_topic: '^(?:把|那[个份杯碗]|the )?_+(?:的(?:那[个份杯碗])?| ones?)$'
meant: '(?:说的|要的|想要|点的)是|\b(?:meant?|actually|said)\b,?'
giving: '\b(?:give|get|add|bring)\b|来|加|给[他她我]'
fewer: '少|减|退|去|删|不要|\b(?:off|less|fewer|remove|drop|minus|cancel|away)\b'
conceding: '([^\W\d]{2,5})就\1'
cannot_manage: '^_+{measure}?(?:哪|不|可能不)够吃?了?$|^_+的?(?:我|[他她]|孩子|老人)?(?:[咬吃喝嚼受]不[动了惯下]|太[^\W\d]{1,2})了?$|^_+ is too \w+$'
settles_for: '_(?:也|就)(?:行|可以|成|中|好)|_ (?:works|will do|is fine|sounds good|it is)\b'
removal_first: '^(?:\W|\b(?:yeah|yes|ok|but|and|actually|oh|just|please)\b)*(?:lose|drop|remove|scrap|scratch|nix|bin|ditch|cancel) the (?:_+|(?:no )?_+ ones?)\W*$'
failing_that: '^(?:要是|如果|实在)?_*(?:没有|没了|卖完了?|不行)(?:的话)?[ ,]?就|(?:要是|如果).{2,8}(?:没有|没了|卖完了?)(?:的话)?就|\b(?:if not|otherwise|failing that|if (?:it''s|that''s|you''re) (?:sold )?out)\b'
too_few: '[不哪]够|太少|n''t enough|not enough'
in_all: '^_+(?:我?要|得要?)[一两二三四五六七八九十\d]+{measure}?[吧啊]?$'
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
