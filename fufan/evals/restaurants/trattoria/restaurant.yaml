name: Trattoria Nonna Pia
assistant: Pia
language: en
currency: EUR
timezone: Europe/Dublin
stores:
  - id: portobello
    name: Portobello
    address: 14 Lock Lane, Portobello, Dublin 8
    phone: "+353 1 555 0142"
    hours: ["12:00-22:30"]
    sold_out: [Lobster Ravioli]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: Cantina, seats: 12, kind: room, min_party: 7, min_spend: 300}
option_groups:
  - {name: Portion, pick: one, default: regular, options: [{name: regular}, {name: large, price: 4}]}
  - {name: Pasta, pick: one, default: classic, options: [{name: classic}, {name: wholewheat, price: 1, aliases: [wholemeal]}, {name: gluten-free, price: 2, aliases: [GF]}]}
  - {name: Shape, pick: one, options: [{name: fusilli}, {name: farfalle, aliases: [bow ties]}, {name: macaroni}]}
  - {name: Heat, pick: one, default: medium, options: [{name: mild}, {name: medium}, {name: hot}]}
  - {name: Extras, pick: any, options: [{name: chicken, price: 3.5}, {name: pancetta, price: 2.5}, {name: burrata, price: 4}, {name: spinach, price: 1.5}]}
  - {name: Measure, pick: one, default: glass, options: [{name: glass}, {name: carafe, price: 12}, {name: bottle, price: 22}]}
  - {name: Flavour, pick: one, options: [{name: vanilla}, {name: chocolate}, {name: pistachio}]}
  - {name: Milk, pick: one, default: dairy, options: [{name: dairy}, {name: oat, price: 0.5}, {name: soya, price: 0.5}]}
  - {name: Water, pick: one, options: [{name: still}, {name: sparkling}]}
coupons:
  - {id: benvenuto, name: Welcome voucher, kind: amount, value: 5, min_spend: 30}
policies:
  booking: {minutes: 105, days_ahead: 30, min_notice_minutes: 30}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - {ask: [Can I bring my own wine, Do you charge corkage], answer: "Yes, corkage is €9 a bottle."}
  - {ask: [What is the wifi password], answer: The password is nonna1962.}
