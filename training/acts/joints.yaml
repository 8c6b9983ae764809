# Words that guests put around a clause without changing what it does. Training adds them at random.
zh:
  # Between two clauses. They belong to the second.
  links: [然后, 然后, 还有, 另外, 顺便, 顺道, 对了, 哦对了, 那, 那就, 就, 再, 完了, 完事, 所以, 但是, 不过, 而且, 再就是, 接着, 同时, 还有就是, 先]
  openers: [那, 那个, 嗯, 呃, 额, 哎, 诶, 啊, 哦, 那啥, 就是, 这样, 话说, 老板, 你好, 亲, 麻烦, 唉]
  closers: [啊, 呀, 哈, 哦, 啦, 嘛, 呗, 哟, 噢, 咯, 哈哈, 谢谢, 亲, 🙏, 😊]
en:
  links: [and, and, and, and, and, and, and also, and then, then, also, so, so, but, plus, oh and, n, btw, now]
  openers: [um, uh, erm, oh, so, ok so, well, right, hey, ah, like, alright, sorry, just]
  closers: [please, pls, thanks, mate, then, lol, cheers, though, yeah, man, haha, 🙏, 😊]
