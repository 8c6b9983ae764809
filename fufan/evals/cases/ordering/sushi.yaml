# Model-written and model-labelled.
restaurant: sushi
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 一份三文鱼刺身一份加州卷, cart: [三文鱼刺身 x1, 加州卷 x1], total: 90}
      - {say: 下单吧, pending: place_order, total: 90}
      - {say: 好, pending: null, changes: [{order: placed, total: 90}], cart: []}
  - id: e-order-02
    turns:
      - {say: 豚骨拉面加个溏心蛋, cart: [豚骨拉面 x1 +溏心蛋], total: 41}
      - {say: 再来份煎饺, cart: [豚骨拉面 x1 +溏心蛋, 日式煎饺 x1], total: 61}
  - id: e-order-03
    turns:
      - {say: 来杯乌龙茶, pending: null}
      - {say: 热的, cart: [乌龙茶 x1 +热], total: 10}
  - id: e-order-04
    turns:
      - {say: 鳗鱼饭两份, cart: [鳗鱼饭 x2], total: 136}
      - {say: 改成一份吧, cart: [鳗鱼饭 x1], total: 68}
  - id: e-order-05
    turns:
      - {say: 要个天妇罗, pending: null}
      - {say: 炸虾的, cart: [炸虾天妇罗 x1], total: 42}
  - id: e-order-06
    turns:
      - {say: 海胆军舰来两份, pending: null}
      - {say: 那换鹅肝寿司 一份, cart: [火炙鹅肝寿司 x1], total: 32}
  - id: e-order-07
    turns:
      - {say: 肥牛饭大碗 不要洋葱, cart: [肥牛饭 x1 +大碗 -洋葱], total: 43}
      - {say: 结账, pending: place_order, total: 43}
      - {say: 确认, pending: null, changes: [{order: placed, total: 43}], cart: []}
  - id: e-order-08
    turns:
      - {say: 毛豆，两杯生啤, cart: [盐水毛豆 x1, 朝日生啤 x2], total: 62}
      - {say: 毛豆不要了, cart: [朝日生啤 x2], total: 50}
  - id: e-order-09
    given: {guest: true}
    turns:
      - {say: 我要双人套餐, cart: [汐见双人餐 x1], total: 188}
      - {say: 就这些, pending: place_order, total: 188}
      - {say: 先不下了, pending: null}
  - id: e-order-10
    turns:
      - {say: 三文鱼寿司3份 少芥末, cart: [三文鱼寿司 x3 +少芥末], total: 48}
      - {say: 现在多少钱, reply_has: ["48"]}
  - id: e-order-11
    turns:
      - {say: 点一个午间定食, pending: null}
      - {say: 那就亲子丼吧, cart: [亲子丼 x1], total: 34}
  - id: e-order-12
    turns:
      - {say: 寿喜烧一个 可乐两罐, cart: [寿喜锅 x1, 可乐 x2], total: 124}
      - {say: 全部清空, cart: []}
  - id: e-order-13
    turns:
      - {say: 金枪鱼刺身要厚切, cart: [金枪鱼刺身 x1 +厚切], total: 88}
      - {say: 帮我下单, pending: place_order, total: 88}
      - {say: 再加个味增汤, cart: [金枪鱼刺身 x1 +厚切, 味噌汤 x1], total: 96}
  - id: e-order-14
    turns:
      - {say: 茶碗蒸x2 唐扬鸡块x1, cart: [茶碗蒸 x2, 唐扬鸡块 x1], total: 58}
      - {say: 可以下单了, pending: place_order, total: 58}
      - {say: 👌, pending: null, changes: [{order: placed, total: 58}], cart: []}
  - id: d-order-01
    turns:
      - {say: 刚下班饿得前胸贴后背，先整碗豚骨的，叉烧给我加上，葱就别撒了, cart: [豚骨拉面 x1 +叉烧 -葱], total: 45}
      - {say: 得嘞就这些, pending: place_order, total: 45}
      - {say: 嗯嗯, pending: null, changes: [{order: placed, total: 45}], cart: []}
  - id: d-order-02
    turns:
      - {say: 鳗鱼寿司来三份，啊不对两份就够，然后那个鹅肝的一份, cart: [鳗鱼寿司 x2, 火炙鹅肝寿司 x1], total: 72}
      - {say: 后面那个也凑成两份, cart: [鳗鱼寿司 x2, 火炙鹅肝寿司 x2], total: 104}
  - id: d-order-03
    turns:
      - {say: 三文鱼寿司要三份，其中一份给娃吃的别放芥末, cart: [三文鱼寿司 x2, 三文鱼寿司 x1 +去芥末], total: 48}
      - {say: 娃那份换成玉子寿司算了, cart: [三文鱼寿司 x2, 玉子寿司 x1], total: 42}
  - id: d-order-04
    turns:
      - {say: 我们仨一人一碗味噌汤，再来个寿喜锅大家分, cart: [味噌汤 x3, 寿喜锅 x1], total: 132}
      - {say: 有个人不喝汤，减一碗, cart: [味噌汤 x2, 寿喜锅 x1], total: 124}
  - id: d-order-05
    turns:
      - {say: 上回朋友点的火山卷辣得我够呛，今天还是加州卷吧, cart: [加州卷 x1], total: 32}
      - {say: 里头黄瓜能不能别放，我不爱吃, cart: [加州卷 x1 -黄瓜], total: 32}
  - id: d-order-06
    turns:
      - {say: 拉面两碗先，饿死了, pending: null}
      - {say: 不辣的那种, cart: [豚骨拉面 x2], total: 72}
  - id: d-order-07
    turns:
      - {say: 海胆军舰北极贝甜虾各来一份哈, cart: [北极贝刺身 x1, 甜虾刺身 x1], total: 100, reply_has: [海胆]}
      - {say: 没有就拉倒，就这俩结账, pending: place_order, total: 100}
      - {say: 行, pending: null, changes: [{order: placed, total: 100}], cart: []}
  - id: d-order-08
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 柚子茶两杯，我要冰的她要热的, cart: [柚子茶 x1 +冰, 柚子茶 x1 +热], total: 32}
      - {say: 她说不喝了, cart: [柚子茶 x1 +冰], total: 16}
  - id: d-order-09
    turns:
      - {say: 牛丼一个，猪排饭一个, cart: [肥牛饭 x1, 咖喱猪排饭 x1], total: 80}
      - {say: 猪排那个铺层芝士，牛的换大碗, cart: [肥牛饭 x1 +大碗, 咖喱猪排饭 x1 +芝士], total: 89}
  - id: d-order-10
    turns:
      - {say: 给我来份鳗鱼炒饭, pending: null}
      - {say: 没有炒饭啊，那就你们那个鳗鱼饭好了, cart: [鳗鱼饭 x1], total: 68}
  - id: d-order-11
    turns:
      - {say: 鸡肉葱串搞个半打，生啤走两杯, cart: [鸡肉葱串 x6, 朝日生啤 x2], total: 104}
      - {say: 买单买单, pending: place_order, total: 104}
      - {say: 行，不过待会要开车，啤酒换成两罐可乐, cart: [鸡肉葱串 x6, 可乐 x2], total: 70, pending: place_order}
      - {say: 对, pending: null, changes: [{order: placed, total: 70}], cart: []}
  - id: d-order-12
    turns:
      - {say: 一份牛舌直接下单不用跟我确认了, cart: [厚切牛舌 x1], total: 56, pending: place_order}
      - {say: 是的, pending: null, changes: [{order: placed, total: 56}], cart: []}
  - id: d-order-13
    turns:
      - {say: 青花鱼和野菜乌冬各一, cart: [盐烤青花鱼 x1, 野菜乌冬 x1], total: 64}
      - {say: 没别的了下单, pending: place_order, total: 64}
      - {say: 哎对了你们这停车要钱不, pending: place_order, total: 64, reply_has: ["3"]}
      - {say: 好的下吧, pending: null, changes: [{order: placed, total: 64}], cart: []}
  - id: d-order-14
    turns:
      - {say: 毛豆海草土豆泥沙拉都来一份, cart: [盐水毛豆 x1, 中华海草 x1, 土豆泥沙拉 x1], total: 44}
      - {say: 除了海草别的都撤了吧, cart: [中华海草 x1], total: 14}
  - id: d-order-15
    turns:
      - {say: 隔壁桌那个小丸子看着好香啊多少钱, reply_has: ["22"]}
      - {say: 那给我也来一份, cart: [章鱼小丸子 x1], total: 22}
  - id: d-order-16
    turns:
      - {say: 三文鱼刺身一份，切厚点那种，再配个梅酒, cart: [三文鱼刺身 x1 +厚切, 梅子酒 x1], total: 96}
      - {say: 酒再续一杯, cart: [三文鱼刺身 x1 +厚切, 梅子酒 x2], total: 124}
  - id: d-order-17
    turns:
      - {say: 地狱拉面一碗, cart: [地狱拉面 x1], total: 39}
      - {say: 下单, pending: place_order, total: 39}
      - {say: emmm等下我问问我对象, pending: place_order, total: 39}
      - {say: 算了先别下, pending: null}
  - id: d-order-18
    turns:
      - {say: 不是很饿 主食就免了 来个茶碗蒸跟青瓜细卷垫垫, cart: [茶碗蒸 x1, 青瓜细卷 x1], total: 29}
      - {say: 先别急着下单啊我还没看完, pending: null}
  - id: d-order-19
    turns:
      - {say: 嗯那个就是帮我加一个草莓大福然后呢再加两个布丁然后wifi密码发我一下, cart: [草莓大福 x1, 焦糖布丁 x2], total: 43, reply_has: [sushi2580]}
      - {say: 布丁多了，留一个就成, cart: [草莓大福 x1, 焦糖布丁 x1], total: 29}
  - id: d-order-20
    turns:
      - {say: 炸虾天妇罗俩，乌龙茶一杯, cart: [炸虾天妇罗 x2], total: 84}
      - {say: 天热，要冰的, cart: [炸虾天妇罗 x2, 乌龙茶 x1 +冰], total: 94}
      - {say: 齐活，结账吧, pending: place_order, total: 94}
  - id: d-order-21
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 豚骨拉面加蛋加叉烧, cart: [豚骨拉面 x1 +溏心蛋 +叉烧], total: 50}
      - {say: 想起来在减肥，额外加的叉烧去掉，蛋留着, cart: [豚骨拉面 x1 +溏心蛋], total: 41}
      - {say: 照这样再来一碗给我同事, cart: [豚骨拉面 x2 +溏心蛋], total: 82}
  - id: e-diet-01
    turns:
      - {say: 有啥招牌推荐, dishes: {}}
  - id: e-diet-02
    turns:
      - {say: 加州卷里有什么, reply_has: [牛油果]}
      - {say: 来一份, cart: [加州卷 x1], total: 32}
  - id: d-diet-06
    turns:
      - {say: 那个双人餐都给些啥啊，别到时候不够吃, reply_has: [寿喜锅, 加州卷]}
      - {say: 成，就它了, cart: [汐见双人餐 x1], total: 188}
  - id: d-diet-07
    turns:
      - {say: 孩子芝麻过敏，鳗鱼饭把芝麻去掉来一份, cart: [鳗鱼饭 x1 -芝麻], total: 68, reply_has: [芝麻]}
      - {say: 还是不放心，删了吧, cart: []}
  - id: d-diet-08
    turns:
      - {say: 三文鱼刺身跟金枪鱼刺身分别啥价, reply_has: ["58", "78"]}
      - {say: 要便宜的那个, cart: [三文鱼刺身 x1], total: 58}
  - id: e-past-04
    given: {orders: [{placed_at: "2027-04-14 12:40", status: completed, paid: 121, lines: [{item: 豚骨拉面, quantity: 1, options: [溏心蛋]}, {item: 鳗鱼寿司, quantity: 3}, {item: 日式煎饺, quantity: 1}]}]}
    turns:
      - {say: 再来一单上次的, cart: [豚骨拉面 x1 +溏心蛋, 鳗鱼寿司 x3, 日式煎饺 x1], total: 121}
      - {say: 下单, pending: place_order, total: 121}
  - id: d-past-04
    given: {orders: [{placed_at: "2027-04-11 13:00", status: completed, paid: 100, lines: [{item: 海胆军舰, quantity: 1}, {item: 亲子丼, quantity: 1, options: [大碗]}, {item: 茶碗蒸, quantity: 1}]}]}
    turns:
      - {say: 懒得挑了，上回吃的原样来一套, cart: [亲子丼 x1 +大碗, 茶碗蒸 x1], total: 54, reply_has: [海胆]}
  - id: d-faq-02
    turns:
      - {say: 问一嘴，你家三文鱼是打哪儿进的货啊, reply_has: [挪威]}
      - {say: 那来份三文鱼刺身, cart: [三文鱼刺身 x1], total: 58}
  - id: d-chat-02
    turns:
      - {say: 下个月去大阪玩，顺便帮我排个三天行程呗, intent: off_topic}
      - {say: 好吧那来份章鱼小丸子解解馋, cart: [章鱼小丸子 x1], total: 22}
