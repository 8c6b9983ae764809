# Someone named without a number counts as one, or as two under `pairs`. Those under `several` cannot be counted.
chinese:
  adults: [大人, 成人, 成年人, 老人, 老年人, 老人家, 长辈, 男的, 女的, 男生, 女生, 男士, 女士, 学生, 爷们, 老爷们, 大汉, 壮汉, 小伙, 小伙子, 年轻人,
    吃货, 打工人, 妹子]
  children: [小孩, 小孩子, 小孩儿, 孩子, 小朋友, 儿童, 娃, 娃娃, 娃儿, 小娃, 宝宝, 婴儿, 幼儿, 细路, 小的, 孩儿, 伢, 伢儿, 伢子, 细伢子, 细娃, 崽, 崽崽, 娃子, 囡囡, 细路仔,
    熊孩子, 小屁孩, 小家伙, 小不点, 小宝, 男孩, 女孩, 小学生, 初中生, 高中生]
  companions: [老婆, 老公, 老伴, 老伴儿, 媳妇, 媳妇儿, 爱人, 太太, 妻子, 丈夫, 先生, 对象, 男朋友, 女朋友, 男友, 女友, 爸, 爸爸, 老爸, 父亲,
    妈, 妈妈, 老妈, 母亲, 儿子, 女儿, 闺女, 儿媳, 儿媳妇, 女婿, 孙子, 孙女, 外孙, 外孙女, 爷爷, 奶奶, 外公, 外婆, 姥姥, 姥爷, 公公, 婆婆,
    岳父, 岳母, 丈母娘, 老丈人, 哥, 哥哥, 姐, 姐姐, 弟, 弟弟, 妹, 妹妹, 嫂子, 姐夫, 妹夫, 弟媳, 表哥, 表姐, 表弟, 表妹, 叔叔, 阿姨, 舅舅,
    舅妈, 姑姑, 侄子, 侄女, 外甥, 朋友, 同事, 同学, 闺蜜, 室友, 哥们, 哥们儿, 兄弟, 姐妹, 客户, 领导, 老板, 老汉, 老汉儿, 婆娘, 老头子, 老太婆, 老爷子, 老太太, 姥, 姨, 舅, 姑, 叔, 婶,
    发小, 战友, 搭子, 老师, 小姨, 小姑子, 小舅子, 大姨, 大伯, 伯伯, 姑妈, 姑父, 姨妈, 姨父, 亲家, 家属, 司机, 保姆, 堂哥, 堂姐, 堂弟, 堂妹]
  pairs: [爸妈, 父母, 爸爸妈妈, 爹妈, 公婆, 岳父母, 夫妻, 夫妇, 情侣, 两口子, 老两口, 小两口, 双胞胎]
  # Someone who comes "with" these has not said how many.
  of_any_number: [客户, 同事, 同学, 领导, 兄弟, 姐妹, 战友, 朋友]
  several: [家人, 家里人, 亲戚, 全家, 一家人, 他们, 她们]
  # Those that make a name with 小, 老 or 姐, and no everyday word.
  surnames: 王李张刘陈杨赵吴周徐孙朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡杜程苏魏吕丁沈姚卢崔谭陆汪范廖贾
  leaving: [不来了, 不来, 来不了, 不去了, 去不了, 不能来, 不能去, 到不了, 来不成, 去不成, 不参加, 请假, 爽约, 鸽了, 退出, 临时有事, 临时出差, 临时加班]
  # They may stand between a person and their coming or not.
  meanwhile: [就, 临时, 有事, 突然, 说, 发消息, 打电话, 加班, 出差, 生病, 病了, 感冒, 发烧, 刚, 刚才, 刚刚, 要, 了]
english:
  adults: [adult, adults, grown-up, grown-ups, grownups, grown ups, senior, seniors, man, men, woman, women, lady, ladies,
    gentlemen, students, lads, blokes]
  children: [child, children, childs, kid, kids, baby, babies, infant, infants, toddler, toddlers, teen, teens, teenager,
    teenagers, boy, boys, girl, girls, little one, little ones, kiddo, kiddos, kiddie, kiddies, youngster, youngsters, newborn, bub, bubs,
    wee one, wee ones, bairn, bairns, littles]
  companions: [wife, wives, husband, husbands, partners, hubby, spouse, partner, girlfriend, boyfriend, gf, bf, fiance, fiancee, fiancé, fiancée, date,
    significant other, other half, better half, missus, mrs, fella, bloke, old man, nan, nana, gran, granny, grandad, granddad, flatmate,
    housemate, flatmates, housemates, workmate, workmates, classmate, classmates, aunts, uncles, grandsons, granddaughters, bestie, sis, bro, auntie, mom, mum, mother, dad, father, son, sons, daughter, daughters, brother, brothers, sister,
    sisters, siblings, grandma, grandmother, grandpa, grandfather, grandson, granddaughter, grandchildren, grandkids, aunt,
    uncle, cousin, cousins, niece, nieces, nephew, nephews, friend, friends, buddy, buddies, mate, mates, pal, pals,
    colleague, colleagues, coworker, coworkers, co-worker, co-workers, boss, client, clients, roommate, roommates,
    neighbor, neighbour, neighbors, neighbours, companion, companions, associates, relatives, family members, guest, other, others]
  pairs: [parents, grandparents, in-laws, in laws, folks, twins, couple, couples]
  several: [family, team]
  joining: [join, joins, joining, coming too, coming along, coming as well, coming now, come too, come along, come as well, tagging along,
    tag along, wants in, want in, says he's in, says she's in, invited themselves, invited herself, invited himself]
  leaving: [dropped out, pulled out, backed out, bailed, flaked, cancelled, canceled, can't make it, cant make it, cannot make it, won't make it,
    can no longer make it, can't come, cant come, cannot come, won't come, can no longer come, won't be coming, not coming, isn't coming,
    aren't coming, no longer coming, staying home, staying at home]
  meanwhile: [is, are, has, have, just, now, also, will, be, want to, wants to, would like to, decided to, going to]
  heads: [people, peoples, peple, poeple, pepole, person, persons, ppl, pax, guests, diners, heads, covers, seats, chairs, members,
    individuals, attendees, customers, guys, of us]
  # "For 4" is a party before one of these, and not before a noun.
  after_a_size: [at, "on", in, for, this, next, please, pls, around, about, and, plus, with, under, by, if, but, then,
    instead, now, thanks, the, outside, inside, near, is, would, available, to, from, between, i, we, not, half, right,
    asap, lunch, dinner, sometime, later, after, before, max, budget, "no", a, can, could, so, as, make, actually, sorry, wait, well]
