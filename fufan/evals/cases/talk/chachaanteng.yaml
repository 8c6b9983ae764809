# Model-written and model-labelled.
restaurant: chachaanteng
now: 2027-04-14T17:30:00+08:00
cases:
  - id: e-price
    turns:
      - {say: 焗猪扒饭多少钱, reply_has: ["45"]}
  - id: e-peanut-question
    turns:
      - {say: 西多士里面有花生吗, reply_has: [花生]}
  - id: e-wifi
    turns:
      - {say: wifi密码多少, reply_has: [wingfat1988]}
  - id: e-hours
    turns:
      - {say: 你们几点关门, reply_has: [["23:00", "11点", "11 点"]]}
  - id: d-mongkok
    turns:
      - {say: 以前在旺角上班，天天下午一个菠萝油一杯奶茶，好怀念那时候}
  - id: d-recipe
    turns:
      - {say: 我在家炒牛河老是粘锅，你们师傅有啥诀窍不}
  - id: d-pregnant
    turns:
      - {say: 孕妇喝鸳鸯会不会咖啡因太多啊}
  - id: d-shrimp-kid
    turns:
      - {say: 我儿子一吃虾就起疹子，云吞面他是不是得避开, reply_has: [虾]}
  - id: d-wait-friend
    turns:
      - {say: 朋友还在车公庙地铁上，她可能想吃焗猪扒饭，等她到了我们再点}
  - id: d-already-ate
    turns:
      - {say: 中午在公司食堂吃了叉烧，咸得我灌了两瓶可乐}
  - id: d-octopus
    turns:
      - {say: 刚从香港过来身上没人民币，港币你们收不收, reply_has: [港币]}
  - id: d-stocks
    turns:
      - {say: 顺便帮我看下腾讯股票明天会不会涨, intent: off_topic}
