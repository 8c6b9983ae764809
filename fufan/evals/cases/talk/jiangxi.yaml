# Model-written and model-labelled.
restaurant: jiangxi
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-mention-01
    turns:
      - {say: 四星望月是什么菜}
  - id: e-mention-02
    turns:
      - {say: 墨鱼排骨汤啥价, reply_has: ["18"]}
  - id: e-mention-03
    turns:
      - {say: 拌粉里面有花生吗, reply_has: [花生]}
  - id: d-mention-05
    turns:
      - {say: 我外婆就是莲花县的，以前过年都是她自己杀鸭子炒血鸭}
  - id: d-mention-07
    turns:
      - {say: 媳妇刚出月子，你说乌鸡汤和猪肚汤哪个更合适她喝}
  - id: d-mention-09
    turns:
      - {say: 等会儿来的那位对虾过敏，点菜的时候你帮我盯着点}
  - id: d-mention-11
    turns:
      - {say: 旁边那桌点了三份田螺六瓶啤酒，真能造啊}
  - id: d-mention-13
    turns:
      - {say: 一份藜蒿炒腊肉够不够三个大男人下饭的}
  - id: e-other-01
    turns:
      - {say: wifi密码给一下, reply_has: [ganshui126]}
  - id: e-other-03
    turns:
      - {say: 晚上开到几点呀, reply_has: [["22:00", "10点", "10 点", 十点]]}
  - id: d-other-08
    turns:
      - {say: 这顿是陪客户的，回去要报销，票怎么开, reply_has: [二维码]}
  - id: d-other-09
    turns:
      - {say: 顺便帮我查查明天南昌去九江的火车几点有, intent: off_topic}
