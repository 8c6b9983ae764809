# Model-written and model-labelled.
restaurant: henan
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-talk-01
    turns:
      - {say: 鲤鱼焙面多少钱, reply_has: ["68"]}
  - id: e-talk-02
    turns:
      - {say: 豆沫里有花生吗, reply_has: [花生]}
  - id: e-other-01
    turns:
      - {say: wifi密码给一下, reply_has: [huimian66]}
  - id: d-talk-01
    turns:
      - {say: 小时候俺爷赶集回来总给我捎两个糖糕，一晃三十年了}
  - id: d-talk-02
    turns:
      - {say: 逍遥镇和北舞渡这两种到底差在哪儿啊，我一直没分清}
  - id: d-talk-04
    turns:
      - {say: 我妈牙口不好，你说她是吃卤面合适还是捞面合适，我先问问}
  - id: d-talk-05
    turns:
      - {say: 同行的有个人对虾过敏，三鲜烩面他能碰不, reply_has: [虾]}
  - id: d-talk-06
    turns:
      - {say: 下礼拜要去开封出差，听说那边灌汤包满大街都是}
  - id: d-talk-08
    turns:
      - {say: 我老家就是道口的，在郑州待了十来年了}
  - id: d-other-05
    turns:
      - {say: 赶早班火车想先垫垫肚子，恁早上几点开门, reply_has: [["6:30", "6点半", 六点半]]}
  - id: d-other-06
    turns:
      - {say: 顺便问一嘴，你觉得下午股票还能涨不, intent: off_topic}
