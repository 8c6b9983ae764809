# Words that keep a dish in one clause with its neighbours. English words are stems.

# Those that lead up to a dish.
leading: [<number>, <option>, a, an, 个, 份, 碗, 盘, 杯, 瓶, 罐, 听, 只, 条, 笼, 串, 套, 的]
# Those that only bring a dish up as the topic.
topic: [<dish>, <option>, <category>, 那, 个, 这, 你, 们, 的, 家, 和, 跟, 啊, 呢, 吧, the, your, that, thi, and, or]
# Those that share a count out over the dishes before them.
sharing: [各, 每, 都, 样, each]

# Phrases that start a new clause even with no punctuation, and those that also end one.
opening: [对了, 顺便, 另外再, 直接下单, 然后下单, 就下单, 可以下单, 就这些, 就这样, by the way, and that's it, and that's all,
  and check out, and place the, and can i, and can you, and do you, and what, and how,
  and add, and remove, and make, and take, and swap, and change, and drop, and cancel, and use, but make, and book,
  然后再, 再加, 再要, 再给我]
retracting: [不对, 算了, 说错了, no wait, wait no, scratch that, i mean, actually no, no sorry]
# Phrases whose last word starts a new clause.
turning: [不要了要, 不要了来, 不点了要, 不点了来]
