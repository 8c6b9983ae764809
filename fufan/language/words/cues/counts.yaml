# Cues for counts, options and omissions, and for where the words about one dish end.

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

# Marks and slips of typing
times_sign: ' ?[✖✕❌]\ufe0f? ?(?=\d)'
list_marker: '(?<![\d.])([1-9])[.、)](?!\d)'
half: '一半|(?<=减)半|\bhalf(?= of (?:them|those)| _)|\bhalve\b'
record: '(?<![a-z\d])(?:[a-z]{1,3}-?\d{4,}|\d{6,})(?:-\d+)?(?![a-z\d])'
misheard_count: '(?:\b(?:and|get|have|plus) |^)(?:(too?)|(for|fore)) _'
either: '_ ?(?:或者?|\bor\b) ?(?:the |an? )?_'
someone_wants: '^(?:我|[他她]|孩子|娃|朋友|同事)[^\W\d要吃喝的]{0,3}的?[要吃喝]'
