surnames: "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅\
  方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁\
  尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫\
  米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻厉伊\
  仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴丰支卿国狄平计索宣晋相初门云容敬扈晁芮普阙浦戈伏鹿薄邸雍辜羊乌母裘亓修邰赫杭况宿鲜印逯隆茹诸战慕危玉银亢嵇萧洪赖"
long_surnames: [欧阳, 司马, 上官, 诸葛, 东方, 皇甫, 尉迟, 公孙, 慕容, 令狐, 夏侯, 司徒, 宇文, 长孙, 端木, 南宫]
titles: [先生, 女士, 小姐, 太太, 老师, 师傅, 阿姨, 医生, 教授]
# These begin like a name and are none.
chinese_not_names: [谢谢, 谢了, 明天, 明晚, 明早, 明白, 明年, 周末, 包间, 包厢, 包房, 马上, 成交, 成功, 常客, 高兴, 方便, 时间, 时候, 安排, 安静,
  没有, 任何, 任意, 何时, 许多, 全部, 全家, 支付, 付款, 单人, 米饭, 白天, 门口, 楼上, 楼下, 平时, 于是, 关于, 应该, 左右, 计划, 原来, 简单, 包括,
  麻烦, 小孩, 老人, 老婆, 老公, 老板, 小份, 小时, 老样子, 余额, 国庆, 成, 满意, 管他, 费用, 花生, 海鲜, 牛肉, 羊肉, 解释, 连着, 初一, 路上]

# After a weak cue such as "this is", only these count as names, unless a name was asked for.
given_names: aaron adam alan alex alice amanda amy ana andrea andrew andy angela ann anna anne anthony ashley barbara ben
  beth betty bob brandon brian carlos carol catherine charles charlie charlotte chloe chris christine claire dan dana daniel
  dave david deborah diana donna ed edward elena elizabeth ella emily emma eric ethan frank gary george grace greg hannah
  harry helen henry ian isabel jack jacob jake james jamie jane janet jason jeff jen jennifer jenny jess jessica jill jim jo
  joe john jon jordan jose joseph josh joshua juan julia julie justin karen kate katie kelly ken kevin kim kyle laura lauren
  lee leo liam lily linda lisa liz lucas lucy luis luke maria mark mary matt matthew maya megan melissa mia michael
  michelle mike mohammed morgan nancy natalie nathan nick nicole nina noah oliver olivia omar pat patricia patrick paul
  pete peter priya rachel raj rebecca richard rob robert ryan sam samantha sandra sara sarah scott sean sharon simon sophia
  sophie stephanie stephen steve steven sue susan taylor thomas tim tina tom tony tyler victoria william zoe
# A name stops at any of these.
english_not_names: a about actually adults after afternoon again all allergic already also am an and anniversary any anyone
  anything are around as at back be because before birthday book booking booth both breakfast brunch budget business but by
  bye call can can't cancel cell change cheers coming confirm contact cool correct could day delivery did dinner do does don't
  done email else evening everyone family fine first for forget friend friends from full get give go going good got great
  guests had hang has have he hello help her here hey hi him his hmm hold how hungry i i'd i'll i'm if in inside instead is
  it it's its just kids know last late later let let's like looking lunch make maybe me menu mind mine mobile moment morning my
  myself nah name need never nevermind next night no nobody none noon nope not nothing now number of oh ok okay on one only
  or order our outside over party people perfect person phone pickup please pls pm private rather ready really reservation
  reserve right room same say see she should skip so someone sorry spelled start still stop sure surname table takeaway
  takeout tel telephone text than thank thanks that that's the their them then there these they think this thx time to too
  uh um under up us use vegan vegetarian very wait want was we we'll we're week weekend well what what's when where which who
  why with work would wrong yeah yep yes you your yup
