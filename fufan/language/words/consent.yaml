# What a plain yes may be made of. Each value is a regular expression; a line break inside one is ignored.

agrees: |-
  (?:嗯|[好是对][的着]|可以|行)呢|[好对美][得滴]很|能成|么麻达|得行|^冲+|冲(?=[!。, ]*$)|嗯[哪呐哼]|(?:[没冇莫][有得啥]?|木有|无)(?:问题|毛病|意见|异议)|[没冇]得?错|无误|确认|确定|同意|批准|可以|当然|必须[的滴]|肯定的|
  要得|对头|得嘞|得[啦咗]|欧了|欧[克啦凯]|哦了|妥|好|行|对|是|嗯|恩|昂|成交?|中|可|准|阔以|系|啱|正确|完美|巴适|安排上?|走起|^来吧(?=[!。 ]*$)|搞[起定]|整[吧起]|
  就是?这个(?:时间|点儿?)|那?[就按照]+(?:[这那](?:[样么个]|么样)|你说的|它)(?:办|定|来|着|整|子)?|这样就[好行]|就是?(?:这[些个]|它)|就恁个|就是那个|那还用说|(?<=[, ])废话|就酱紫?|听你的|👌|👍|✅|🆗|✔|☑|🙆|^1$|
  ^(?:please|pls|那?麻烦[你您]?[了啦])(?=[ .!。]*$)|
  \b(?:y+e+s+|y|ye+a*h*|ya+h?|yep+|yup+|yas+|aye|o+k+(?:ay|ie|ey)?(?:[ -]?doke?[yi]?e?)?|k+|(?:for )?sure(?: thing)?|confirm(?:ed|ing)?|correct|right|
  fine|alright|all right|absolutely|definitely|certainly|of course|exactly|precisely|perfect|great|good|lovely|brill(?:iant)?|agreed?|approved?|
  accept(?:ed)?|deal|spot on|bang on|affirmative|smashing|splendid|super|superb|excellent|fantastic|wonderful|fab(?:ulous)?|grand|ace|ideal|
  champion|cracking|beaut(?:y)?|ripper|bonza|mint|lush|class|dope|bet|sorted|too easy|sweet as|marvell?ous|terrific|amazing|beautiful|bingo|you bet(?:cha)?|you got it|ship it|make it happen|(?:heck|hell) ye(?:s|ah)|by all means|(?:i )?(?:don't see )?why not|(?:i'm )?afraid so|that's (?:the one|it)|
  that(?:'ll| will) do|(?:like )?a plan|make it so|go ahead|go for it|go on|go with (?:that|it)|(?:we|i)'ll take it|do it|do that|please do|proceed|
  works?|suits (?:me|us)|will do|no problem|uh[ -]?huh|mm[ -]?hmm?|righto|yessir|sweet|awesome|cool)\b
# Words that may stand beside it and change nothing.
harmless: |-
  谢天谢地|总算|终于|小[姐哥][姐哥]|侬|那个|谢谢|多谢|感谢|谢|麻烦|辛苦|劳驾|拜托|赶紧|赶快|抓紧|麻溜儿?|快点儿?|尽快|快|饿[死坏]?|(?:到时候?)?见|拜拜|帮我|给我|帮忙|直接|抱歉|
  这[样么](?:办|定)?|这个|这回|这次|这下|信息|完全|非常|都|全|那就?|就|我们?|你们?|您|请|的|了|啦|吧|啊|呀|哈|哒|嘞|咧|滴|哦|喔|噢|哟|咯|喽|啰|哇|呗|勒|嘻|嘿|
  哎|唉|诶|欸|嘛|噻|撒|嘎|哩|喇|嘅|咗|一下|很|太|挺|老板|师傅|小?姑娘|美女|老妹儿?|幺妹儿?|老铁|亲|
  [🙏😊😄😁😀🙂☺❤🥰😋🎉🤝\ufe0f\U0001f3fb-\U0001f3ff]|[,.!。、~;\ -]|
  \b(?:(?:that|this) one|(?:the|that's the) +one|those|phew|whew|wow|yay|ugh|thank (?:god|goodness)|fair(?: enough)?|to(?= +(?:that|this|it)\b| *$)|boss|
  please|pls|plz|kindly|(?:many )?thanks?(?: you)?(?: for (?:your|the) help)?|thx|ty|ta|cheers|(?:so|very) much|a lot|mate|man|pal|buddy|love|dear|sir|ma'am|x+|lol|haha|
  sorry(?: about (?:that|this))?|sadly|unfortunately|then|now|and|oh|ah|well|that'?s|that(?:'ll|'d| is| will)?|it'?s|it is|it|this|is|be|all|everything|
  looks?|sounds?|seems?|to me|by me|with me|for (?:me|us)|let'?s|i|do|just|nicely|nice one|see (?:you|ya)(?: then| soon| there)?|
  (?:we're|i'm) starving|(?:much )?appreciate[d]?|indeed|very|bye)\b
# Phrases that neither agree nor doubt, though their words might: courtesies, the end of a pause, one term accepted.
asides: |-
  不好意思|对不[起住]|唔该晒?|没别的了?|没事儿?了(?=[, ]+\S)|没有了|不[用需]要?再?改了?|不改了|(?:想|考虑|商量|看|问)(?:好|清楚|过|完)[了啦]|问了|(?:下次|改天|回头)再[来约去]|没办法|气死我?了|
  原路(?:退回|返回|退)(?:就[行好])?|再见|(?:到时候?)?不见不散|很?期待|(?:我们)?(?:一定|会)?准时到|(?:别|不[用要])再?问我?了|(?:时间|人数|其他|别的)都?不变|
  (?:知道|明白|了解|收到)[了啦]?(?=[, ]*那?就?确[认定])|\b(?:got it|understood|noted|i see)(?=[,.! ]+(?:yes|confirm|go ahead|do it)\b)|
  审核就审核|等(?:店长|经理)(?:批|审核?)|(?:有车位|能停车|有宝宝椅)就[行好]|那?(?:狗|猫|宠物|酒|蛋糕)就?不带了|(?:他们|她|他|大家)都?说?(?:可以|同意|行|没意见)了?(?=[, ])|
  (?:低消|最低消费|价[格钱]|金额|时间|人数|审核)[\d元块]*[也都]?(?:没得?问题|没事儿?|可以|能?接受|ok|行|[是对]的?|无所谓)|
  \b(?:(?:back )?(?:on|to|onto) (?:my|the same) card|sorry to mess you (?:about|around)|nothing else|no worries|no changes|can'?t wait|looking forward to it|gutted(?: but)?|(?:s?he|they) says? yes(?=,)|if you (?:would|could|don't mind)|(?:i've|we've) (?:checked|decided)|
  (?:the )?(?:min(?:imum)?(?: spend)?|price|total|amount)(?:'s| is)? (?:fine|ok|okay|no problem))\b
# Likewise, when the table proposed is in the dining room.
in_the_hall: '大厅(?:就大厅|也?(?:可以|行|没问题))'
# Saying the proposal's own act again. A reason for that very act counts as saying it.
place_order: |-
  下单|落单|提交|结账|买单|埋单|就这些|就这么多|下起?|上菜|[上做]吧|(?<=快点)[上做]|
  \b(?:(?:place|send|submit|put|fire|ring)(?: (?:it|the order|my order|that))?(?: (?:in|through|off|over|up|away))?|(?:the |my )?order|check ?out)\b
book_table: |-
  预[订定约]|[订定约](?:位|座|上|起|下来?)?|留[着上起]|提交|
  \b(?:(?<=yes, )(?:can|could) you book|(?:book|put|pencil) (?:it|us|me) (?:in|down)|book|reserve|lock (?:it|that) in|(?:the |my )?(?:booking|reservation|table))\b
change_booking: '修改|更改|[改换挪](?:过[来去]|[起到成])?|提交|\b(?:(?:make the )?change|move|update|switch|(?:the |my )?(?:booking|reservation))\b'
cancel_booking: |-
  取消(?:掉|预[订定约])?|[退撤]掉?|(?<=[对的][, ])不要了|(?:确实|真的?|实在)?(?:[去来]不[了成]|不[去来]了)|临时有事|只能|
  \b(?:cancel(?:lation)?|scrap|(?:we |i )?can'?t (?:make it|come)|(?:the |my )?(?:booking|reservation|table))\b
cancel_order: '取消(?:掉|订单)?|撤[单销掉回]?|退[掉单款钱]?|点错了|临时有事|(?<=[对的][, ])不要了|重新[点下]|\b(?:cancel(?:lation)?|scrap|refund|(?:the |my )?order)\b'
request_refund: '申请|审核|退[款钱掉]?|提交|\b(?:refund|submit|request|process|(?:put|send) it (?:in|through)|the)\b'
# Said alone, these could as well mean "no" or only "I heard you".
not_alone: |-
  取消|[修更]?[改换](?:一下)?|change|cancel|[哦噢啊哎]?[, ]?对了|好了|行了|得了|只能|临时有事|点错了|我?重新[点下]|(?:the |my )?(?:order|booking|reservation|table)|the|work|well
# Words of consent that make something else together: a greeting, "so slow", "right now".
false_friends: |-
  (?:[你您]们?|老板|师傅)好|好(?:麻烦(?![了啦你您])|辛苦(?![了啦你您])|饿|快(?!点))|(?:可以|[行是对成])嘛|是[你您我](?![们的]?[订定下])|你[可真]?行|行了行了|好了好了|^是这样的|成都|
  确[认定]一?下(?=[^单吧哈啊呗 ,.!。~])|\bconfirm (?:the |my |our )?(?:time|date|day|price|total|amount|details|address)\b|
  \b(?:right now|yeah right|oh (?:great|brilliant|wonderful|fantastic)|good ?bye)\b
# A yes that is more than "I heard you", so that a remark may follow it.
firm: '^对+[的头]?$|是的|确[认定]|没错|没问题|妥|可以的|就这么定|\b(?:yes|yep|yup|confirm(?:ed)?|go ahead|do it)\b'
# A remark with one of these is not passed over, however idle it seems to the act model.
second_thoughts: |-
  错|其他|其余|别的|剩下|另|留着|照常|照旧|变|回头|忘|
  \b(?:wrong|mistake|changed|different|others?|another|rest|more|less|keep|leave|still|after all|back to you|forgot)\b
# Likewise, when a table is proposed.
diary: '[那这当]天|时间|[周月晚]|上班|有事|冲突|\b(?:day|week|month|time|date|night|evening|work(?:ing)?|busy|clash(?:es)?|late|early|s?he|they)\b'
# With one of these, a remark on someone is no news of who is coming.
cheer: '高兴|开心|喜欢|乐坏|满意|\b(?:thrilled|delighted|happy|pleased|excited|chuffed|love)\b'
# They join the values that a guest reads back.
joints: '\b(?:at|on|for|the)\b|一共|总共|[瓶份碗杯盘串只个]'
# Words of doubt that a passing remark may hold when there is nothing to add to: "a little is money too".
idle: '[也再还又]|\b(?:too(?=\W*$)|also|before|after)\b'
# Said of a refund of some dishes, these ask for more.
widening: '[全都整]|\b(?:all(?! (?:good|right))|everything|whole)\b'
# A message with any of these is never a plain yes.
doubts: |-
  [?¿]|\.\.|…|。。|么$|[吗不没别莫甭勿未非唔]|是否|[你您]们?(?:确定|确认|说(?!的))|怎么|什么|多少|哪|几|啥|但|可是|就是(?!这|它|那个)|太[早晚迟贵少多远]|打包|带走|待会|一会|稍|只是|如果|要是|的话|假如|除非|等|先|再|想|看看|问|考虑|
  商量|可能|也许|大概|应该|好像|或|还|也(?![行好可成])|又|算了|改|换|加|减|退|取消|才怪|个[屁鬼头]|呵呵|知道|明白|了解|收到|[👎❌🤔🙄😒🙅]|
  \b(?:no|not|nope|nah|never|\w+n't|(?:do|does|did|ca|wo|is)nt|cannot|but|though|if|unless|when|once|after|before|until|first|later|wait|hold|hang|
  to go|take ?(?:away|out)|so$|brb|check(?:ing)?(?! ?out)|ask(?:ing)?|sec|moment|minute|maybe|perhaps|probably|guess|suppose|think|hmm+|um+|uh+|er+|actually|instead|change|add|also|too|as well|only|except|without|cancel|stop|what|how|why|which|
  who|can|could|would|should|(?:is|are|do|does|will|shall) (?:it|that|this|i|we|you|everything)\b(?<!do it)(?<!do that)(?<!do this)|
  (?:i'?m|we'?re) (?:good|fine|ok|okay|alright)|you sure|got it|understood|noted|i see)\b
# Set phrases that hold a word of doubt and mean none.
undoubting: |-
  (?:[没冇莫][有得啥]?|木有|无)(?:问题|毛病|意见|异议|错)|不错|那还用说|嗯哪|这么|那么|\b(?:no problem|too easy|(?:don't see )?why not(?!.*\?)|you can|you got it|that would|uh[ -]?huh|mm[ -]?hmm?)\b
