# Model-written and model-labelled.
restaurant: wuhan
now: 2027-04-14T11:40:00+08:00
cases:
  - id: e-20
    turns:
      - {say: 沔阳三蒸多少钱, reply_has: ["52"]}
  - id: e-21
    turns:
      - {say: 鸡丝凉面里有花生吗, reply_has: [花生]}
  - id: e-23
    turns:
      - {say: 你们那好停车不, intent: faq, reply_has: [胭脂路]}
  - id: e-25
    turns:
      - {say: wifi密码多少, reply_has: [guozao027]}
  - id: d-49
    turns:
      - {say: 小时候我外婆每到冬天就煨一铫子排骨藕汤，现在想起来还蛮怀念}
  - id: d-50
    turns:
      - {say: 热干面和热干粉到底有么区别，头回来武汉搞不清白}
  - id: d-52
    turns:
      - {say: 糯米鸡里面是不是其实没有鸡肉啊}
  - id: d-53
    turns:
      - {say: 我婆婆芝麻过敏，面窝她碰不碰得, reply_has: [芝麻]}
  - id: d-55
    turns:
      - {say: 隔壁桌点了两份牛肉豆皮，闻着真香，我等人到齐了再说}
  - id: d-57
    turns:
      - {say: 下周要去襄阳出差，后面还得跑荆州和潜江，累死个人}
