# Model-written and model-labelled.
restaurant: breakfast
now: 2027-05-11T07:30:00+08:00
cases:
  - id: e-dish-16
    turns:
      - {say: 推荐点素的, dishes: {tag: 素}}
  - id: e-dish-17
    turns:
      - {say: 一个人15块能吃啥, dishes: {max_total: 15}}
  - id: e-dish-19
    turns:
      - {say: 我鸡蛋过敏，有什么推荐, dishes: {avoid: [蛋, 鸡蛋]}}
  - id: d-dish-29
    turns:
      - {say: 今天陪奶奶吃斋，只吃素，有啥合适的, dishes: {tag: 素}}
  - id: d-dish-30
    turns:
      - {say: 卡里就剩十块钱了，给配个能吃饱的早饭, dishes: {max_total: 10}}
  - id: d-dish-31
    turns:
      - {say: 嗓子发炎碰不了辣，推荐几样, dishes: {spicy: none}}
  - id: d-dish-33
    turns:
      - {say: 不吃猪肉的话你们这儿能吃点啥, dishes: {avoid: [猪肉]}}
  - id: d-dish-35
    turns:
      - {say: 一家三口过早，五十块封顶，你来安排, dishes: {max_total: 50}}
  - id: d-dish-36
    turns:
      - {say: 儿子花生过敏，想给他喝点粥，哪种行, dishes: {avoid: [花生]}}
  - id: d-dish-37
    turns:
      - {say: 没睡醒想来点辣的提提神，有推荐没, dishes: {spicy: some}}
  - id: d-dish-39
    turns:
      - {say: 我对麸质过敏，早饭太难选了}
      - {say: 帮我挑几样呗, dishes: {avoid: [麸质]}}
