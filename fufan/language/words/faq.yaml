# Words that any question may hold. What is left says what it is about.
chinese_fillers: [请问, 问一下, 问下, 想问, 麻烦, 你好, 您好, 你们家, 你们, 咱们, 我们, 我想, 店里, 店内, 餐厅, 门店, 本店, 这里, 这儿, 这边, 可不可以,
  能不能, 有没有, 是不是, 行不行, 要不要, 可以, 能否, 是否, 怎么样, 怎么, 怎样, 如何, 什么, 多少, 哪里, 哪儿, 在哪, 一下, 提供, 支持, 允许, 需要,
  知道, 告诉, 服务员, 老板, 谢谢, 对了, 顺便, 吗, 呢, 吧, 啊, 呀, 么, 嘛, 哈, 的, 了, 是, 有, 能, 我, 你, 啥, 咋, 不, 没, 还, 也, 都, 在, 要, 给,
  让, 个, 这, 那]
english_fillers: a about also am an and any anywhere are at available be borrow bring btw buy by can could d do does for get got guys has have
  hello here hey hi how i if in is it just know ll m may me my need of offer ok okay on or our place play please possible provide
  restaurant s shop so some store t tell thanks that the there this to us use want was way we what when where which will with
  wondering would you your
