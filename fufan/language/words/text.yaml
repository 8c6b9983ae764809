# Grammar words, which show the language of a sentence that mixes both scripts.
chinese: 的了吗呢吧啊呀我你们要来想给有是不没个份杯碗点加换请这那和再么订下两俩
english: [i, "i'd", "i'll", "i'm", we, you, me, my, a, an, the, is, are, do, does, can, could, have, has, want, like,
  please, what, "what's", how, with, without, and, of, for, to, in, it, that, this, get, add, remove, one, two, three, some]
