# Words that any question may hold. What is left says what it is about.
chinese_fillers: [请问, 问一下, 问下, 想问, 麻烦, 你好, 您好, 你们家, 你们, 咱们, 我们, 我想, 店里, 店内, 餐厅, 门店, 本店, 这里, 这儿, 这边, 可不可以,
  能不能, 有没有, 是不是, 行不行, 要不要, 可以, 能否, 是否, 怎么样, 怎么, 怎样, 如何, 什么, 多少, 哪里, 哪儿, 在哪, 一下, 提供, 支持, 允许, 需要,
  知道, 告诉, 服务员, 老板, 谢谢, 对了, 顺便, 吗, 呢, 吧, 啊, 呀, 么, 嘛, 哈, 的, 了, 是, 有, 能, 我, 你, 啥, 咋, 不, 没, 还, 也, 都, 在, 要, 给,
  让, 个, 这, 那]
english_fillers: a about also am an and any anywhere are at available be borrow bring btw buy by can could d do does for get got guys has have
  hello here hey hi how i if in is it just know ll m may me my need of offer ok okay on or our place play please possible provide
  restaurant s shop so some store t tell thanks that the there this to us use want was way we what when where which will with
  wondering would you your

# All that a question may hold if it only asks more about the last answer.
follow_up: [收钱, 要钱, 收费, 免费, 多少钱, 多少, 多久, 多长时间, 小时, 钟头, 分钟, 时间, 怎么, 咋, 哪里, 哪儿, 在哪, 哪, 密码, 名字, 名称, 账号, 费用, 价格, 钞票, 贵, 弄, 算,
  用, 走, 连, 开, 收, 钱, 超过, 超出, 超时, 超, 多出来, 之后, 以后, 过, 再, 两, 三, 四, 五, 六, 半, 十, 要是, 如果, 万一, 的话, 限制, 要求, 条件, 期限, 有效, 提前, 每, 一, 几, 块, 元, 桌, 人, 瓶, 次, 天, 点,
  按, 加, 另, 多, 远, 花, 得, 办, 找谁, 最, 大概, 到底, 就, 也, 都, 给, 你们, 我们, 我, 说, 遍, 下, 还是, 那边, 那儿, 那里, 里面, 外面, 好, 行, 哦, 嗯, 伐, 嘛, 哈,
  那, 这, 个, 它, 是, 要, 需要, 有, 能, 可以, 什么, 啥, 叫, 的, 吗, 么, 不, 没, 呢, 啊, 呀, 吧, 了, 还, 再, 另外, 额外, 具体, 来着,
  is, it, that, there, the, a, an, any, and, do, does, i, we, you, have, need, to, pay, for, free, cost, costs, charge, fee, how, much, long, where, what, what's, whats,
  password, name, extra, exactly, again, so, ok, oh, can, get, use, of, will, be, anything, limit, per, each, person, head, time, start, when, if, over, after, longer, go,
  stay, than, happens, many, far, from, inside, outside, or, only, just, even, cool, great, nice, sorry, was, about, me, us, too, gonna, minimum, notice, hours, days, which, they, are]
# A word for something said before.
pointing_back: [它, 他, 她, it, that, they, them, those, he, she, him, her]
# The same words where they stand for nothing.
pointing_nowhere: [其他, 其它, 吉他, is it ok, is it okay, is it alright, is it possible, is it true, would it be, is it cool, is it fine, is it a problem if, that i, that we, that you]
# Places that a question may be about in our stead.
elsewhere: [酒店, 宾馆, 景点, 景区, 机场, 医院, 公园, 博物馆, 那家, 这家, 它, 餐馆, 附近, 周边, 出租车, hotel, airport, hospital, museum, stadium, mall, nearby]
is_there: [有没有, 你们有, do you have, have you got, is there, are there]
