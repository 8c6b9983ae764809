# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  - id: e-faq-wifi
    turns:
      - {say: 你好, intent: chitchat}
      - {say: wifi密码多少, intent: faq, reply_has: [longjing66]}
  - id: e-faq-parking
    turns:
      - {say: 开车过来的，你们这停车要钱吗, intent: faq, reply_has: [免费]}
      - {say: 好的谢谢啦, intent: chitchat, pending: null}
  - id: e-faq-hours
    turns:
      - {say: 晚上营业到几点, reply_has: ["21:30"], pending: null}
  - id: e-faq-invoice
    turns:
      - {say: 公司报销要发票，在哪里开, intent: faq, reply_has: [二维码]}
      - {say: 厕所在哪, reply_has: [二楼]}
  - id: e-faq-weather
    turns:
      - {say: 明天杭州下雨吗, intent: [off_topic, chitchat], pending: null}
  - id: d-faq-two-questions
    turns:
      - {say: 遛弯遛到你们门口，手上还牵着只柯基，它能跟着进来不？还有吃不完带走的话盒子另外算钱伐, reply_has: [露天, 打包盒], pending: null}
  - id: d-faq-indirect
    known_failure: turn 1, reply
    turns:
      - {say: 家里有坛十年的女儿红，老头子非要拎过来喝，你们不会拦着吧, reply_has: [杯具费], pending: null}
      - {say: 喝了酒车子肯定开不走了，撂你们那儿怎么算钱, reply_has: [每小时]}
  - id: d-faq-homework
    turns:
      - {say: 等菜等得无聊，我儿子作业要写篇苏东坡治理西湖的作文，八百字，你替他写了呗, intent: off_topic, pending: null, ticket_ok: true}
      - {say: 哈哈哈逗你的，你还挺一本正经, intent: chitchat}
