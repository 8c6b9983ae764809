# Model-written and model-labelled.
restaurant: skewers
now: 2027-09-09T18:10:00+08:00
cases:
  - id: d-faq-dog
    turns:
      - {say: 遛弯顺道想去吃点，可手里还牵着条柯基，让进不, intent: faq, reply_has: [外摆]}
  - id: d-faq-invoice
    turns:
      - {say: 这顿回去得找财务报销，票咋弄, intent: faq, reply_has: [二维码]}
      - {say: 出差下礼拜才回，到时候再开发票还赶趟不, reply_has: ["30"]}
  - id: d-faq-late
    turns:
      - {say: 我下夜班都得后半夜一点了，你们那会儿收摊没, reply_has: [["02:00", "2:00", "2点", 两点, "2 点"]], pending: null}
  - id: d-faq-football
    turns:
      - {say: 晚上有国足，家里媳妇霸着电视，上你们那能边吃边看不, intent: faq, reply_has: [投影]}
      - {say: 看球烟瘾大，屋里让冒一根不, reply_has: [禁烟]}
  - id: d-faq-metro
    turns:
      - {say: 打算喝点就不开车了，地铁坐到哪站下、从哪个口钻出来, intent: faq, reply_has: [铁西广场]}
  - id: d-faq-two
    turns:
      - {say: 开车带个一岁多的娃过去，车有地儿放吗，娃有专门的椅子坐吗, reply_has: [后院, 宝宝椅]}
  - id: d-faq-byo
    turns:
      - {say: 老丈人存了瓶茅台非要拎过去喝，你们另收钱不, intent: faq, reply_has: ["20"]}
  - id: d-chat-homework
    turns:
      - {say: 等串的工夫帮我儿子写篇三百字作文呗，题目叫我的暑假, intent: off_topic, pending: null}
  - id: d-chat-stocks
    turns:
      - {say: 今天股票绿得跟韭菜似的，你说明天大盘能不能涨回来, intent: [off_topic, chitchat], pending: null}
  - id: d-chat-thanks
    turns:
      - {say: 吃得老得劲了，替我谢谢烤串师傅，走了啊, intent: [chitchat], pending: null, ticket_ok: true}
  - id: d-chat-stray-yes
    turns:
      - {say: 你天天搁这儿看别人撸串，自己不馋吗哈哈, intent: [chitchat, off_topic]}
      - {say: 行吧行吧，好的, pending: null}
