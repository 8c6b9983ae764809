# What a plain yes may be made of. Each value is a regular expression; a line break inside one is ignored.

agrees: |-
  (?:嗯|[好是对]的|可以)呢|没问题|没毛病|没错|冇问题|冇错|没意见|无误|确认|确定|同意|可以|当然|必须的|要得|对头|得嘞|欧了|欧克|妥|好|行|对|是|嗯|恩|成|中|可|准|阔以|系|
  [就按照]+[这那][样么个](?:办|定|来|着|子)?|这样就[好行]|就酱|👌|👍|✅|🆗|✔|🙆|
  \b(?:y+e+s+|y|ye+a*h*|ya+h?|yep+|yup+|yas+|aye|o+k+(?:ay|ie|ey)?|k+|sure(?: thing)?|confirm(?:ed)?|correct|right|fine|alright|all right|
  absolutely|definitely|certainly|of course|exactly|perfect|great|good|lovely|brilliant|agreed?|approved?|deal|spot on|affirmative|
  go ahead|go for it|go on|do it|please do|proceed|works|will do|no problem|uh[ -]?huh|mm[ -]?hmm?|righto|yessir|sweet|awesome|cool)\b
# Words that may stand beside it and change nothing.
harmless: |-
  不好意思|抱歉|谢谢|多谢|感谢|谢|麻烦|辛苦|劳驾|拜托|唔该|赶紧|快点|尽快|快|饿死|饿|临时有事|下次再[来约]|到时候?见|拜拜|再见|帮我|给我|帮忙|直接|
  这[样么](?:办|定)?|这回|这次|这下|信息|完全|都|那就?|就|我|你们?|您|请|的|了|啦|吧|啊|呀|哈|哒|嘞|咧|滴|哦|喔|噢|哟|咯|喽|哇|呗|勒|嘻|嘿|一下|很|太|挺|老板|亲|
  [🙏😊😄😁😀🙂☺❤🥰😋🎉🤝\ufe0f\U0001f3fb-\U0001f3ff]|[,.!。、~;\ -]|
  \b(?:please|pls|plz|thanks?(?: you)?|thx|ty|ta|cheers|(?:so|very) much|a lot|mate|man|sorry(?: about (?:that|this))?|then|now|and|oh|ah|
  that'?s|that(?:'ll| is| will| would)?|it'?s|it is|it|this|is|be|all|everything|looks?|sounds?|seems?|to me|for (?:me|us)|let'?s|i|do|just|
  see you(?: then| soon| there)?|(?:we're|i'm) starving|appreciate it|indeed|very|bye|you can)\b
# Saying the proposal's own act again.
place_order: '下单|提交|结账|买单|埋单|就这些|下|上菜|\b(?:(?:place|send|submit|put)(?: (?:it|the order|my order|that))?(?: (?:in|through))?|(?:the |my )?order|check ?out)\b'
book_table: '预[订定约]|[订定](?:位|座|上|下来)?|提交|\b(?:book|reserve|lock it in|(?:the |my )?(?:booking|reservation|table))\b'
change_booking: '修改|更改|改|换|提交|\b(?:(?:make the )?change|move|update|switch|(?:the |my )?(?:booking|reservation))\b'
cancel_booking: '取消(?:掉|预[订定约])?|退掉|\b(?:cancel(?:lation)?|(?:the |my )?(?:booking|reservation|table))\b'
cancel_order: '取消(?:掉|订单)?|撤[单销掉]?|退[掉单款钱]?|\b(?:cancel(?:lation)?|refund|(?:the |my )?order)\b'
request_refund: '申请|退[款钱]?|提交|\b(?:refund|submit|request|process|the)\b'
# Said alone, these could as well mean "no" or only "I heard you".
not_alone: '取消|[修更]?[改换](?:一下)?|change|cancel|对了|好了|行了|(?:the |my )?(?:order|booking|reservation|table)|the'
# A message with any of these is never a plain yes.
doubts: |-
  [?¿]|\.\.|…|。。|[吗么嘛]$|[吗不没别莫甭勿未非唔]|是否|[你您]们?(?:确定|确认|说)|怎么|什么|多少|哪|几|啥|但|可是|就是(?!这|它)|只是|如果|要是|的话|假如|除非|等|先|再|想|看看|问|考虑|
  可能|也许|大概|应该|好像|或|还|算了|改|换|加|减|退|取消|才怪|个[屁鬼头]|呵呵|知道|明白|了解|收到|[👎❌🤔🙄😒🙅]|
  \b(?:no|not|nope|nah|never|\w+n'?t|cannot|but|though|if|unless|when|once|after|before|until|first|later|wait|hold|hang|maybe|perhaps|
  probably|guess|suppose|think|hmm+|um+|uh+|er+|actually|instead|change|add|also|only|except|without|cancel|stop|what|how|why|which|who|can|could|
  would|should|(?:is|are|do|does|will|shall) (?:it|that|this|i|we|you|everything)\b(?<!do it)(?<!do that)(?<!do this)|(?:i'?m|we'?re) (?:good|fine|ok|okay|alright)|
  you sure|got it|understood|noted|i see|yeah right)\b
# Set phrases that hold a word of doubt and mean none.
undoubting: '没别的了?|没有了|\bnothing else\b|没问题|没毛病|没错|没意见|不错|不好意思|唔该|这么|下次再[来约]|再见|\b(?:no problem|you can|that would|uh[ -]?huh|mm[ -]?hmm?)\b'
