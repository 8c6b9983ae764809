# Cues for counts, options and omissions, and for where the words about one dish end.

measure: '[个份碗盘杯瓶罐听只条例碟笼串套道扎壶张块根盒支片锅盅客件款样屉盆桶袋枚颗粒]'

# Counts
bare_count: |-
  (?<![十百]来)(?<=[来要点加上整搞弄拿给我添补换成叫打嚟畀做]){measure}|\b(?:an?|another)\b(?! (?:bit|little|lot|touch|splash|dash))
twice: '(?<=_ )twice\b|\ba pair\b(?! of)|(?<![成加放])双份(?!的)'
portions_after: '{measure}(?!人)|(?: of (?:them|those)| please)?\W*$'
us_so_many: '\b(?:give|get|bring|do) us \w+\W*$'
counted_next: ' (?:(?:\w+ )?of )?_| for\b'
put_down_before: '\b(?:me|us) down $'
count_corrected: '^{measure}?[\W啊哦呃吧]*(?:不+[是对]?|呃|\b(?:no|sorry|i mean|actually|but|say)\b)[\W是]*$'
recounting: '(?:(?:no|sorry|wait|actually|i mean|make (?:it|that)),? )+(?:\d+|two|three|four|five|six), '
count_ended: '[吧啊哈,]|就[行好够]'
weight: '([一两二三四五六七八九十]|\d+)(斤)(?![的多半]|左右)'
sold_by_weight: '[/(（每按论一]斤'
each: '各|一样[一两三四五六七八九十俩仨来\d]|每样|每种|每个|每道|分别|\beach\b|\bapiece\b'
each_kind: '每[样种]|各种|一样[来拿要点]?[一两来]|[两三四几]种[^,]*[各都]|\b(?:of each|both (?:kind|flavou?r|type|sort)s|each (?:kind|flavou?r|type|sort))\b'
evenly: '各|每[样种]|一样[一两三]|一半一半|对半|\bof each\b|\bhalf and half\b'
as_many: '一样多|也要这么多|照这个?数|数量一样|同样的?数|^_+也一样\W*$|\b(?:as many|same (?:number|amount))\b(?! as you)'
the_same_for_another: |-
  \b(?:s?he|{person})(?:'ll| will| would|'s| is)? (?:have|having|wants?|like) the same(?: thing)?\W*$|
  \band (?:(?:the )?same for (?:him|her|my \w+)|\w+'ll \w+ one too|so (?:do|does|will) (?:i|s?he|my \w+))\W*$|
  \b[a-z]+ (?:says|wants|will have) (?:the )?same\W*$|
  (?:[我他她]|{person})(?:也是|也一样|[跟和][我他她]一样)\W*$
made_up_to: '凑(?:[成够到满]|个?整|[三四五六七八九十\d])|[加添补]到|\b(?:up to|round it up)\b'
respectively: '分别|\brespectively\b'
more: |-
  \+|再|加|添|还要|还想|还得|另外|多[来要点一两]|续|补|又|也|还有|\b(?:another|more|also|too|as well|add|extra|additional|plus|again|second|and)\b
again: '再|差|缺|少了|续|又|多[来要点一两]|加[一两三四五六十几\d]|多算|同样|一样的|\b(?:me too|another|more|same|ditto|again|a second|extra|one too|one as well)\b'
another: '再|续|又|多|\b(?:another|more|second|extra)\b'
pair: '两|俩|\b(?:both|them|those|these)\b'
topping: '^(?:加|放|配|多|少|with|add|extra|more|less)'
topping_of_a_dish: '(?<=_)加(?=_)'
one_with: '\b(?:one|another) with _'
one_like_it: '再来?一|同样的|一样的|\b(?:a second one|the same (?:but|except|with|without|minus)|same again|another|one more)\b'
sure_word: '[一二两三四五六七八九十半俩仨\d来要加点]+{measure}?|^.*(?:的话|如果)|\bif\b.*'
pointing_only: '[这那][个份杯碗道]?(?:不|去|删|也|再|就|来|改|$)|它|第|刚才|一样|\b(?:it|that|them|those|these|same|one more$|another one)\b'
exchange: '[换改]|\b(?:swap|change|switch|replace|instead|rather|sub|substitute|exchange|trade)\b|->|→'
turning: '[换改]成?为?|(?<![凑完])成(?=_)|\b(?:for|to|into|with)\b'
turning_before: '[换改][成为吃]?[一两]?{measure}?$|\b(?:for|to|into)(?: the| an?| some)? $'
dish_denied_before: |-
  (?<![要能可])(?:(?:不要|不用|别|甭|[不没]想?)(?:给我|再)?[要点加上吃喝]|不要|不是要?|不用(?:给我)?|不需要|谁(?:说我)?[要点]|没[要点]|去掉|除了|[本原][来本]是?(?:想|要|打算)[点要吃来喝]?[个份]?)(?:那个)?$|(?:n't|\bdont|\bnot) (?:order|ask for|add|put|bring|want|need)(?: me| us)?(?: the| an?| any)? $|\bwas (?:going to|gonna) (?:get|have|order)(?: the| an?)? $|\b(?:no|not|without|w/o|minus|except|skip|hold|apart from|anything but)(?: the| any| (?:my|the|our) usual)? $
no_longer: '(?<![能可得])不想?[吃喝]_+了'
dish_denied_after: '^[^\W_]{0,6}(?<![要点能])(?:不(?:[要点]了?|[加上吃喝]了)|别[上点])\W*$'
for_all: '都|\b(?:both|all)\b'
denial_denied: '谁说|没说|哪说|不是不|\b(?:n''t|never|not) (?:say|said)\b'
counted_before: '{measure}$|(?:\b(?:an?|one|two|three|four|five|six)|\d) $'
a_portion_of: '^再?[来要点上][一两三]?[份盘碗][^\W了吧啊]{2,8}$'
so_many_things: '_ (?!\w*(?:of us|guys|kids|adults|folks))[a-z]+s\W*$'
just_a_count: '^_+(?: of (?:them|those))?(?: please| pls)?\W*$'
as_many_too: '^_+也[要来]?[^再加]+$'
a_plural: '[a-z][^s\W]s$'
by_the_portion: '\b(?:orders?|portions?|plates?|lots|servings?|baskets?|bowls?|each)\b|\dx|x ?\d'
counted_after: '[一两三四五六\d]{measure}'
inside_after: '[里上]'
dish_as_place_before: '\b(?:to|on|in|into) (?:my|the|that) $'
supposing: '^(?:那|另外|and |but )?(?:如果|要是|假如|万一|if |unless )'
possible: '有|能|可以|不辣|方便|行|来得及|\b(?:have|got|can|could|possible|ok|okay|available|left|mind|not (?:too|spicy)|there)\b'
substitute: '\bsub(?:stitute)?\b'
contrast: '不过|是要|就要|但|可是|还是|其实|不对|错了|我说的|一共|总共|就够|就行|够了|只要|\b(?:but|actually|sorry|meant?|said|only|just|total|make)\b'
setting_out_afresh: '[说弄搞点]反了|重说|匀成|\bbackwards\b|\bother way a?round|\binstead\W*$|(?:^make (?:it|that) (?:\d|two|three|four))'
only_a_count: |-
  ^(?:{measure}|[\W_]|[我只呃嗯啊哦额吧呢哈了好要来就是对不改成还算]|\b(?:um+|uh+|er+|no|wait|sorry|actually|make|it|that|mine|his|hers|please|i|mean)\b)*$

# Numbers that may count something other than dishes
not_a_count_before: |-
  (?:第|多花|那|这|哪|前|后|另|最后|上面|刚才|number |no\. ?|(?:^|the |have |take |get )no ?|#|table |option |[切分]成|\bcut (?:in|into) |(?:'s|\b(?:is|leaves?|leaving|starts?|here|there)) in |\b(?:at|till|until|hit|reach|spend|turn(?:s|ing|ed)|aged?) )$
sum_before: '(?:凑[够到满]?|满)$'
not_a_count_after: |-
  \ ?(?:那|这|的|下|点|些|批|组|拨|波|档|起|共|直|定|样|会|边|人|位|个人|个[一每]人|[一每]人|岁|(?<![_来].)分|分[糖甜熟钟辣饱之]|号|次|遍|顿|(?<=一){measure}[都也]不|(?<=[两俩三])[个样道]?[都各][来要上点]?[一两]{measure}|天|半|口|%|寸|斤|克|毫升|升|ml\b|oz\b|g\b|inch|"|sec|min|moment|thing|people|(?:\w+ )?things?\b|cents|ounce|lit(?:er|re)\b|piece\b|pc\b|foot|scoops?\b(?! of)|of us|(?<=86 )the|种|(?<=[他她你][俩仨])|度|(?<=补一)补|(?<=尝一)尝|(?<=试一)试|(?<=^[一二三四五]),|(?<=[;:][一二三四五]),|
  个?(?:[小钟][时头]|礼拜|星期)|[年月楼桌站句眼声趟回]|公里|
  (?:year|month|week|day|hour|mile|km|star)s?\b)
tableware: |-
  (?:{measure}|[副双])?(?:吸管|筷子|[勺叉杯袋盘]子|碗筷|餐具|纸巾?|餐巾|手套|空[碗杯盘]|(?<![一两三四五\d])小[碗盘](?!_)|打包盒)|
  \ ?\b(?:(?:more |extra |spare )?(?:straw|fork|knife|knive|spoon|napkin|serviette|chopstick)s?|cutlery|(?:extra|empty|spare|side) (?:plates?|bowls?|glasses))\b(?! of)
pronoun_before: |-
  \b(?:the|that|this|my|her|his|which|those|these|your|no|each|every|either|an?(?= _)) (?:(?!(?:and|but|by|with|to|make|for|on|off|in|from|just|only|have|having|wants?|take|like|gets?) )[\w%'-]+ ){0,3}$|
  \b(?:first|second|third) $
just_the_before: '\b(?:just|only)(?: want| need)? the $'
people_after: '[个位]?(?:{person})| (?:(?!please|more)[a-z]+ )?(?<!for )(?<!my )(?:{person})\b|(?<=the two) of them'
a_person: '{person}'
noun_after: |-
  \ (?!(?:of|for|with|without|please|pls|more|and|plus|no|not|in|on|to|then|thanks|instead|plain|regular|normal|as|is|are|was|will|would|can|should|has|have|wants?|each|too|ones?|actually|sorry|but|if|so|or|that|the|an?|just|extra|off|less|fewer|i|we|now|total|altogether|x|times)\b)[a-z]{3,}
handling_before: '(?:带走|打包|分|(?<!再)拿|不够再[加要点来])$'
reason_after: |-
  (?: [\w']+){0,4},? (?:so|then)(?: [\w']+){1,5} _
request_before: '(?:^|\b(?:have|take|get|do|want|like|need|add|me|us|and|just|it|that) )$'
topping_count_before: |-
  (?:加|放|配|多|卧|丢|搁|撒|(?<!不)夹)$|\b(?:with|add|extra|plus) $
topping_count_after: |-
  \ ?(?:extra |more )?(?:shots?|pumps?|sugars|scoops? of|spoons?|packets?|splash|slices? of|勺|泵)
helping_of: '^ (?:scoops?|slices?) of (?:the )?$'

# One for each guest
per_person: |-
  (?<![我他她就])(?:一|每|每个)人|每位|[一每]个{person}(?=[一两]{measure})|人手|(?:[们俩仨]|{person})也?各[要来一]|\b(?:one|two|three) each(?:\W*$| for| and)|\bfor each\W*$|按人[头数]|\bper (?:person|head)|\b(?:for )?each of us|\bfor each of|\ba head\b|
  \beach(?: will| would)? (?:wants?|hav(?:e|ing)|gets?|take|like|do)\b
a_share: '(?<![我他她就])[一每]个?人[来要各整点搞]?[一两二三四五六七八九十半俩仨\d]'
each_guest: '_ (?:each|apiece)\b(?! (?:with|without|one|_))'
everyone: |-
  [们俩仨]都[要喝点来吃]|\bfor (?:every(?:one|body)|both|the twins)\b|\ball a?round\b|\ba round of\b|
  \b(?:every(?:one|body)(?:'s|'ll)?|(?:both|all)(?: of us| (?:the |my )?(?:{person}|parents))?)(?: is| will| would| are)? (?:wants?|hav(?:e|ing)|gets?|take)\b
guests: |-
  (?:[们咱]|[他她你俺](?=[俩仨]))([两二三四五六七八九十俩仨]|\d+|two|three|four|five|six|seven|eight|nine|ten)个?(?![份碗杯瓶])|(?<!我[跟和])([两二三四五六七八九十俩仨]|\d+|two|three|four|five|six|seven|eight|nine|ten)[个位 ]?(?:{person})(?![a-z])
both_guests: '双胞胎|\b(?:both|twins)\b'
all_but_a_guest: |-
  除了(?:我|[他她]|我?{person})(?!们)|\b(?:except|but|apart from)(?: for)? (?:me|him|her|(?:my|the) {person})\b
orders_after: '[都各就也]?[要吃喝来点]|各[一两]| (?:will |are |would |both |all |each )*(?:want|have|having|take|like)\b'
severally: '都|各|分别|\b(?:every(?:one|body)|both|all)\b.* (?:wants?|hav(?:e|ing)|gets?|take)\b'
own_portion: '\b(?:want|have|having|take|like)\b'
some_of_us: '\bof us\b|喝'
guests_after: ' for (?:every\w+|each of|all of|both|us|the twins)\b(?: (?:except|but) (?:my |the )?\w+)?'
to_share: '\b(?:shar(?:e|ing)|between|split|for the table|to try|pick at|(?<!each for )the \w+ of us)\b|一起[吃喝]|分着|大家分'
besides: '再|另外|然后|还[要有]|就[行够好]|\b(?:plus|then|also)\b'

# Where one dish's words end and the next one's begin
separator: |-
  [,、;.。!?+&/]|(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])|和|跟|与|还有|还要|再|然后|另外|以及|外加|换|改|\b(?:and|plus|also|then|for|to|into|instead|not|but|than)\b
heading_after: '[么嘛呢]?(?:就|要|是|来|: ?)?(?=_)| of '
side_as_manner: '\b(?:on|for|as) (?:the|my) side\b|\bsides? of '
pause: '[,;.。!?]|但是?|不过|\bbut\b'
leads_to_dish: |-
  ^(?:{measure}|[\s,的装-]|[大小中]|那|这|\b(?:x|of|the|those|your|more|extra|shots?|milk|flavou?red|size|sized|cups?|orders?|portions?|glass(?:es)?|pints?|cans?|bottles?|bowls?|plates?|large|small|medium|regular|nice|cold|hot|iced|plain|syrup|and)\b)*$

# Some of the units, or a further one
other_unit: |-
  另外?(?:的|那)?[一两]?{measure}|剩下的?|其余的?|其[他它]的?|第[一二两三]{measure}|[前后](?:面那?一?|一){measure}(?=要?_)|\bthe (?:other|rest|remaining|second|first|third)s?\b(?! dish| item| thing)|\bother one\b|\bmine\b|\bhers\b|\bmy (?:{person})'s(?= is| with| _)
changed_to: '^改[成为到]?$'
part_of_a_count: '^(?:''s)? ?(?:of )?(?:the )?$'
onto: '^ (?:on|in|to|off|for|from|with|out of)(?: just| only)? $'
so_many_of_it: '^的?[各要来]?$'
the_rest: '另外?(?:的|那)?[一两]?{measure}|剩下|其余|其[他它]|\b(?:other|rest|remaining)s?\b'
the_others: '另外?(?:的|那)?[两俩三四]|剩下|其余|\b(?:others|other (?:two|three)|rest)\b'
one_serving: '[那这](?![个些款样道]){measure}(?!_)|\bhis (?:needs|has|is)\b'
that_unit: '^[那这]{measure}|\bthat one\b'
all_of: '\b(?:both|either|any|all) of'
some_of: '\bexcept\b|其中|里[面头]?[的有]?[一两]|\bof (?:them|those|these|the|my|which)\b|^make one (?=an? |_|$)'
one_unit: '(?:我|他|她|孩子|[妈爸]|朋友|老人|老[公婆])的?那?{measure}|\b(?:mine|hers|his one|my one|his(?=\W*$))\b'
line_as_topic: '^(?:把|那[个份杯碗]|the )?[有加带放要]?了?_+(?:的|的?那[个份杯碗]| ones?)$'
one_and_one: |-
  \ban? _+(?: one)?(?:,| and) an? _+(?: one)?(?: _+)?\W*(?:please)?$|(?<=\band )an? _+ (?:one\b|for (?:me|him|her|my|the) ?)
and_a_size: '^ ?and an? _+(?: as well| too| please)*\W*$'
one_of_a_pair: '^(?:\W|and)*an? _|\bon another\b'
and_one: '^[ ,]*(?:and|plus) $'
one_further: |-
  ^[ ,]*(?:and|plus) (?:(?:one|two|three|\d) (?:with|for|to |no|plain|_)|an? _+ (?:one|for)\b|the same (?:in|with|but))|
  \b(?:{person}|s?he)(?: wants| will have|'ll have| would like) (?:one|an? _+ one)\b|[还也][要来点带][一两二三]?{measure}|^另外[一两]{measure}|\b(?:wants? one|get it) too\b
one_as_well: '(?:[还也]|另外)[要来点带][一两二三]?{measure}|^(?:also|plus) (?!make)'
companion_takes: ',我?{person}要$|\band (?:s?he|my {person})(?:''ll| will) (?:have|take|do|get) (?:the|an?) $'
companion_wants: |-
  \bmy {person}(?: wants| will have|'ll have| would like| is having)(?! it\b)|\bs?he(?:'ll| will) (?:have|take|do|get) (?:the|an?) _|我?{person}的?[要吃喝]
all_but: '\ball\b.*\b(?:but|except|bar|apart from)(?: for)? _'
changed_mind: '不|还是|[换改]|\b(?:no|not|or|sorry|actually|mean|instead|rather|than|to|from|between|one)\b|那'
only_plain: |-
  ^(?:[要做这那按照就的,]|[我他她]|{person}|{measure}|\b(?:and|but|make|it|this|that|one|mine|hers|his|just|keep|leave) )*
  (?:(?:正常|普通|原味|默认|原样|标准)的?[做来]?|(?:啥|什么)[也都]不用?[加放改]|plain|normal|regular|as it comes|nothing (?:on|in) \w+|,)+(?:就[行好])?\W*$
with_nothing: '\b(?:without|nothing (?:on|in) \w+)\W*$|不[加放]的?$|默认'
excepted: '^ (?:except|but|apart from)(?: for)? $'
left_off: '(?:\bwithout|不[要加放])\W*$'

# Whose a unit is
person_before: '(?:{person}|我|[他她]|[老小][^\W\d_]|[姐哥总])[要吃喝来]?$'
someone_wants: |-
  ^(?:我|[他她]|孩子|娃|朋友|同事)[^\W\d要吃喝的]{0,3}的?[要吃喝]|^(?:and )?(?:i|s?he|my \w+)(?:'ll have|'d like| wants?| will have| likes?)\b
owner: |-
  \b(mine|hers|his(?= (?:_|with|no\b|one|is)|\W*$))\b|\b(my|her) one\b|\b((?!(?:it|that|s?he|there|what|let|who|one|here|today)')[a-z]+)'s(?= (?:_|with|has|no\b|one|is)|\W*$)|
  \bfor (me(?! and)|myself|him|her(?! {person}))\b|\bfor (?:my|our|the|his|her) ({person})(?<!s)\b(?! and (?:me|i)\b)|
  ({person}|我|(?<!其)[他她]|[老小](?!{measure}|[点一的])[^\W\d_])(?:的(?!天|妈呀|[那这]?[两几些三])|[那这]{measure})|给我?({person}|[他她])(?!们)|\bmy ({person})(?:'s having| is having| will have| wants)\b
as_a_favour: '\b(?:you|add|put|take|leave|make|hold|remove)\b.* for me\b'
owner_of_marks: |-
  (?:\b(?:his|(?!(?:it|that|s?he|there|what|let|who|one|here|today)')[a-z]+'s) (?=_|with|has|no\b)|(?:{person}|我|(?<!其)[他她]|[老小](?!{measure}|[点一的])[^\W\d_])(?:的|[那这]{measure})(?=[要做是加不少多]*_)|(?<=_,)(?:{person}|[我他她])[那这]{measure})(?!_+ _)
recipient_after: |-
  \ for (?:me|myself|him|her|(?:my|our|the|his|her) {person}|(?!us|all|both|each|two|here|every)[a-z]+(?= and (?:$|(?:an?|one) _)))\b(?! and (?:me|i)\b)
for_someone: |-
  \bfor (?:the {person}|(?!here|now|starters?|dessert|the |an? |some|sure|us)\w)|\b(?!i |we )\w+(?: wants| will have|'ll have| is having| would like)\b|(?:{person}|[他她]|[老小][^\W\d_])[也想]?(?:[要吃喝点来]|[一两]{measure})
word_for_me: '我|me|my|mine|myself'
word_for_he: '他|him|his'
word_for_she: '她|hers?'

# Options and ingredients
unwanted_before: |-
  (?:不要|不用|不需要|不加|不放|(?<![分特])别|莫|甭|勿|唔要|唔好|免|去|走|无|不吃|不想要|不带|不含|没有?|没[加放]|取消|不是|不)
  (?:给我|再|帮我)?(?:放|加|夹|搁|要|掉|撒|落|带|有|除|做|拿|上|整|弄)?成?(?:那个|任何|点)?$|
  (?:\b(?:no|not|without|w/o|no need (?:for|to add)|no to|excluding|(?:forget|never mind) about|neither(?: of us wants?)?|nor|hold|minus|skip|sans|remove|lose|drop|omit|nix|ditch|cancel|scrap|forget|never|holding|skipping|instead of|in place of|rather than|rid of|neither with|(?:every|any)thing (?:but|except)|
  (?:leave|take|cut) (?:out|off|away))|(?:n't|\bdont|\bnot) (?:want|need|put|add|like|include|pick|choose|ask for|have|make it|want it))
  (?: (?:the|any|that|those|more|a|all|of|little|whole|full))*(?<! that a)[ -]$
unwanted_after: |-
  (?:儿|的(?=都不要))?(?:[和跟、][^\W\d]{1,3}?)*(?:也|都|全|统统|就|一点都|千万|还是|先|我|给我|帮我|可以|能)*(?:不要|唔要|不用|不需要|[别莫甭][^\W\d的]|不放|不加|去掉|去了|去一下|免了|拿掉|取消|不吃|删了|删掉|算了)
  (?:给我|再)?(?:放|加)?(?:了|啦|哈|啊|吧|吗|哦|呀|[来做煮炒][一两]|\W|$|(?:_+也?不[要放加])+(?:了|\W|$)|_+(?:要(?:\W|$)|留着|正常|照放|多放?点?(?:\W|$)))|
  (?: (?:and|or) (?!(?:leave|take|pick|keep|cut)\b)\w+)? (?:off|out|removed|left out|taken off)\b|[ -]free\b
wanted_after: '[还也是]*(?:要|留着|正常|照放|多[放加来]?点?)(?:的|\W|$)'
found_wanting_after: |-
  的?(?:我|[他她]|{person})?(?:嫌|太(?!好|棒)|[咬吃喝嚼受]不[动了惯下完])|
  (?: ones?)?(?:(?:'s| is| are| would be)? (?:way |a bit )?too (?!pl|thank|ta\b|then|cheers)\w+ ?(?:for|$)|(?: is| are|'s)? not (?:gonna|going|enough)| (?:is|are) a mistake| isn't enough| won't)
leaving_out: '(?:别|不要|不用|甭|莫)(?:给我|再)?[放搁加撒]|挑[出掉走]|拿[掉走]|去掉|免了|\b(?:leave|take|pick) (?:it|them|that|those) (?:out|off)\b'
refusal: |-
  (?<![要能可])不(?:能有|[要用吃爱想加放碰]|喜欢)|(?<![分特])别(?!的)|莫|甭|免|去掉|除了|不行|过敏|讨厌|受不了|
  \b(?:no|none|never|not|without|w/out|skip|hold|lose|ditch|drop|remove|nix|omit|rid|86|zero|neither|hate|allergic|away|off|out)\b|n't (?:want|like|need|bother|stand|eat|do|have|put|my thing)
against_it: '[不别莫甭唔勿覅嫑免换撤]|出来|拿走|\b(?:sub|swap|switch|pull\w*|scra(?:p|tch)|off|out|abide)\b'
for_it: '[别用要]去|n''t (?:take|leave)|(?<!不)要_|留|照[常放旧]|正常|还是[放要加]|[没不]少|不错|别忘|[多少]|\b(?:keep(?! (?:it|them) out)|love|fine|back|stays?|(?:it|them) on)\b'
without_it: '\b(?:without|minus)(?: (?:it|them|those|that)\b|\W*$)|不[放加]的'
going_without: '不[放加撒落搁要]|去掉|\b(?:without|hold|skip|minus|leave (?:out|off))\b'
a_line_after: '的?那(?!个){measure}| ones?\b'
still_wanted: |-
  别[忘少太]|不是不|没说|不用[去挑拿]|别[去挑拿]|[多少][放加]?一?点|那么多|太多|
  \b(?:back|forget|skimp|mind|problem|worries|longer|too much|not (?:too|so|much)|go all out)\b|n't (?:take|leave|remove|skip|hold|pick)
listed_before: '(?:[和跟与、]|\band (?:the )?)$'
listed_after: '[和跟与、]| and\b'
wanting: '(?<!不)要|来|点|上|整|给|吃|喝|\b(?:wants?|have|having|get|take|like|do|for|please)\b'
line_unwanted: '^(?:把|那)?_+的(?:那[几些]?{measure}?)?[就都也先]?(?:不要了|去掉|删|退)'
lacking: '没|不[加放带]|^不$|without'
same_as_before: '^(?:[\s,、/]|和|跟|与|及|还有|也|或者?|\b(?:and|n|or|nor|the|any)\b)*$'
amount_before: '(?:少|多|双倍|加倍)(?:放|加|来|搁|要|给)?(?:一?[点些])?$|\b(?:less|light|easy|little|bit of|half|more|extra|double)(?: on)?(?: the)? $'
portion_before: '\b(?:an?|one|two|three) (?:_+|side|order|portion|plate|bowl|cup)s? of (?:the )?$'
only_and: '^(?: (?:and|plus|&) (?:some |an? )?|和|跟)$'
only_a_comma: '^[,、] ?(?:and )?$'
superlative: '\b(?:biggest|largest|smallest|mildest|hottest|spiciest|highest|as (?:hot|spicy|mild) as|(?:bigger|larger|smaller) size)\b|最(?:大|小|不?辣)'
insisted_on_before: |-
  (?:n't|\bdont|\bnot|\bnever)(?: you dare)? (?:(?:leave|take)(?: out| off)?|skip|forget|hold|remove|drop)(?: the| my)? $|(?:别|不要)忘了?[加放]?$|(?:别|不用|不要)去掉?$|(?<!能)不能(?:不[加放]|没有?|少了?)$
chosen_before: '[换改]成?$'
all_of_them_before: '(?:所有|全部)的?$|\b(?:all|both|every)(?: of)?(?: the| your)?(?: two| three| four| five)? $'
all_of_them_after: '(?:全部?都?|都|统统)(?:给我)?[加要放来]'
moved_before: '(?:\b(?:omit|hold|nix|leave (?:out|off)|without \w+ n?or|no \w+ or)(?: the)? |[不别][放搁])$'
moved_after: '(?:[和跟、][^\W\d]{1,3})?[都也就]?[不别]能?[放搁]| but no\b'
asked_for_before: '[就只还]要$|\b(?:just|only)(?: the)? $'
less_before: '少(?:放|加|来|搁|要|给)?(?:一?[点些])?$|\b(?:less|light|easy)(?: on)?(?: the)? $'
selects_after: '的|那|这|\ ones?\b'
on_the: '^ (?:on|in|for|off|from) the $'
everywhere: '都|全|所有|统[统一]|一律|每|\b(?:all(?!\W*$)|(?<!an )(?<!and )(?<!not )(?<!after )all|both|every(?! (?:bit|last|trace))|(?<!with )everything|any|each|either|(?<!of )(?:them|those|these))\b'
kitchen_wish: |-
  (?:少放?|多放|多加|不要太?|别太|别放|不放|不加)(?:一?点)?[油盐糖辣冰醋汤酱汁咸甜麻烫]+|[要做]?(?:冰镇|冰|热|常温|温)的|(?:微|中|特|不|免|加)辣|[去少加]冰|
  [煮炒做烤炸][得的]?[软硬烂嫩老熟焦脆]一?点|清淡一?点|分开[装放]|
  \b(?:extra|no|without|less|light|easy on the|not too) (?!thanks|thank|wait|rush|i\b|problem|worries|more|one\b|two|three|four|five|need|actually|sorry|make|just|a\b|an\b|the\b)[a-z]+|
  \bwith (?:a side of [a-z]+|(?:\w+ )?(?:ranch|sugars?|milk|cream|lemon|lime|ice|ketchup|mayo|mustard|gravy|syrup)\b)|\b(?:iced|decaf)\b|
  \b(?:[a-z]+ )?on the side\b|\bwell[ -]done\b|^plain(?=\W*$)|\bcut in \w+
unchanged: '不动|不变|不改|正常|照旧|照常|默认|普通|原样|就行|\b(?:regular|normal|plain|as (?:it )?is|as it comes|standard|unchanged|the same|stays?|default)\b'

# Marks and slips of typing
times_sign: ' ?[✖✕❌]\ufe0f? ?(?=\d)'
list_marker: '(?<![\d.])([1-9])[.、)](?!\d)'
half: '一半|(?<=减)半|\bhalf(?= of (?:them|those)| _)|\bhalve\b'
half_and_half: '\bhalf _+,? (?:and )?half _'
record: '(?<![a-z\d])(?:[a-z]{1,3}-?\d{4,}|\d{6,})(?:-\d+)?(?![a-z\d])'
misheard_count: '(?:\b(?:and|get|have|plus) |^)(?:(?P<two>too?)|(?P<four>for|fore)) _|\bno (?P<one>one) _'
either: '_ ?(?:或者?|\bor\b) ?(?:the |an? )?_'
contraction: |-
  '(?:ll|d|m|re|ve)\b
