# Regular expressions for the words around a name that say how it is meant.

# Before something that goes on, or comes off, a dish.
topping_before: >-
  (?:不要|不加|不放|别放|别加|别搁|莫放|不用放|免|去|去掉|走|无|加|放|配|换|多|少|带|搁|含|里[面头边]?的|不[挤撒淋抹])(?:[一两二三\d]?[个份点些颗片勺]|成|了)?$|\b(?:with|w/?o?|without|no|extra|add|hold|minus|skip|less|more|light|sub|shots?\ of|pumps?\ of|side\ of)(?:\ (?:a|an|the|some|any|extra))*\ ?$
# After something that comes off a dish.
topping_after: >-
  (?:[都也就]|帮我|给我|麻烦|统统|千万)*(?:[不别莫]用?要?(?:给我)?[放加搁]|[去拿挑][掉了出])|\ (?:off|out|(?:far\ )?away|on\ the\ side)\b
# Around a word that stands for a whole option: "on brown".
served_before: >-
  \b(?:on|with|w/?|over|make\ (?:it|that|mine)|(?:switch|change|swap)(?:\ it|\ that)?\ to|instead\ of)\ $
pause_after: >-
  $|[,.!?;]|\ (?:and|with|please|pls|plus|for|no|but|instead|thanks)\b
# After an option that is said last.
option_after: >-
  的|$|[,.!\ ]
# One character that stands for a whole option.
short_option: >-
  .的|.[就也]?不[要加]了|[细宽粗]条|[大中小][大中小超、和]{0,4}各|.(?=和)|(?<=[加份盘碗杯根个和有点]).(?:\b|[一二两三四五六七八九十半几来加都和])|(?<=[(,\ ])[大中小]\b|(?<=[一二两三四五\d])[大中小](?:\b|[一二两三四五\d])
# A degree in tenths, as of sweetness.
tenths: >-
  (?<![打评给了])[三五七357]分(?![钟之半饱好])
# Characters written with a radical for fire, plant, rice, flesh, insect, bean, brew, food, fish or bird.
food_radical: >-
  [木-欟火-爩瓜-瓥竹-糷肉-臢艸-蠿豆-豷酉-釅饣-馕鱼-鳤鸟-鹴麦-麺]
# Around one of several kinds of a dish whose head is said once.
kind_before: >-
  (?:[一二两三四五六七八九十\d][个份碗盘杯张串笼]|\b(?:one|two|three|four|five|six|\d)\ )$
kind_after: >-
  馅?儿?的|[一-鿿、]{0,6}(?:各|一样一)|[来要]?[一二两三四五六七八九十\d]+[个份碗盘杯张串笼]
# After a head, its one kind.
kind_chosen: >-
  [要选][一-鿿]{1,4}的
# Before or after a place.
place_before: >-
  (?:(?:[去从逛跑住]|(?<![现实])在|[刚才没][到来回]|(?<!这)[回次][来到]|来自|路过|爬|[明后昨]天上|老家是?|飞)[了过趟]?|一趟)(?:[一-鿿]{2,3}[和跟、])?$|\b(?:near|visit(?:ing|ed)?|(?:live[ds]?|living|be|was|were|born|up|down|back|out|work(?:ed)?|year|holiday)\ in|(?:i'?m|we'?re|[sh]+e's|in|back|came|come|flew|drove|originally|family|all\ the\ way|(?:driv|com|fly|travell?)ing|up|down|over|here|is|are|am)\ from|(?:went|been|moved|moving|trip|off|driving|drove|flying|flew|flight|heading)\ (?:\w+\ )?to)\ $
place_after: >-
  (?:[和跟、][一-鿿]{2,3})?(?:本地|当地)?(?:人(?![均多少])|玩|出差|旅[游行]|上[班学]|工作|读书|长大|那边|老家|话|天气|的?(?:朋友|同学|同事|亲戚|客户))
# Before or after a word that may be a place, where it is ordered or asked about.
order_before: >-
  [要点加换改成吃喝和跟有、个份碗盘杯瓶罐锅扎只条那这]\ ?$
order_after: >-
  [\W\d]|$|的|多少|怎么卖|几[块个]|[辣甜贵大小少多不别去加换改再来要和跟各也就给还先吧呢]|好[吃喝]|是?(?:什么|啥)|里|打包|.{0,3}[一两二三四五半][个份碗盘杯瓶罐打扎]
# A category and a name, with a space between.
stir_fried: >-
  \S*[热炒素蔬]\S*\ [^烤炸蒸煮炖焖煎卤烧拌汤凉羹煲饭面粉]*$
# Before or after something that a guest does not eat.
need_before: >-
  (?:不吃|不能吃|吃不[了来惯得]|不爱吃|忌|不碰|讨厌|过敏的?是?)$|\b(?:allergic\ to|allergy\ to|intolerant\ to|(?:n't|not|cannot|dont|cant)\ (?:eat|like|do|stand)|hates?)\ $
need_after: >-
  (?:[和跟与、,][^\W\d]{1,3})*(?:都|也|严重|有点|会)?(?:过敏|不耐)|[\ -](?:allerg|intoleran|free\b)
# Before or after something that is ordered by the portion.
portion_before: >-
  (?:[个份碗盘杯瓶罐听只条例碟笼串套道扎壶盒根斤俩仨]|那|这|来|点)\ ?$|(?:\b(?:the|a|an|another|that|my|one|two|three|four|five|six)|\d\ ?x?|\b(?:glass|bottle|pint|can|cup|bowl|plate|portion|order|slice)e?s?\ of)\ $
count_before: >-
  [个份碗盘杯]$|(?:\b(?:a|an|another|one|two|three|four|some|of)|\d\ ?x?)\ $
several_before: >-
  (?:\b(?:two|three|four|five|six|eight|ten|dozen)|\d)\ $
portion_after: >-
  \ ?(?:的话|[就也先]|[给帮]我)*(?:再?[来要上]|各)?(?:[一二两三四五六七八九十半\d]+\ ?[个份碗盘杯瓶罐听只条例碟笼串套斤打锅壶盒根扎]|[x×*]\ ?\d|[俩仨])
# Before something that a dish may hold.
holding_before: >-
  (?:(?<!还)有|含|(?<!还)是|用|喜欢|爱吃)$|\b(?:any|contains?|has|there|of|love|like|it)\ $|\b(?:does|do)\b.{0,16}\ have\ $
# After several names said without a pause.
each_after: >-
  [一-鿿]{0,8}各|\ ?(?:都|一样|每样|分别|一起|哪个|[这那]?[两俩][样个道]?都)|\ (?:one\ of\ )?each\b
# Around what is counted as one dish.
one_portion_before: >-
  [个份碗盘杯]$|\b(?:a|an|one|the)\ $
one_portion_after: >-
  [来要]?[一1][个份碗盘杯]
# A number with its measure, or a serving.
count: >-
  [一二两三四五六七八九十半几来点要添拿\d][包卷客屉盅个份碗盘杯瓶罐听只条例碟笼串套斤两打锅壶盒袋根块片扎分种样]|(?:one|two|three|four|five|six)\b|(?:rack|slab|basket|bucket|slice|piece|plate|portion|side|pound|stack|scoop|pot|bag|box|tub|tray|jug|pitcher|shot|mug|cup|bowl|glass|bottle|pint|can)e?s?\ of\b
# Before an option that only says which end of its scale is wanted.
degree_before: >-
  最$|\bas\ $
# After a part of a dish that the guest wants more or less of.
degree_after: >-
  [多少硬软烂]一?[点些]|分开
