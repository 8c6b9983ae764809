name: Post Oak Junction
assistant: Hank
language: en
currency: USD
timezone: America/Chicago
stores:
- id: main
  name: Depot Street
  address: 410 Depot Street
  phone: 512-555-0140
  hours:
  - 11:00-22:00
  sold_out:
  - Burnt Ends
  tables:
  - name: A1
    seats: 2
  - name: B1
    seats: 4
  - name: B2
    seats: 4
  - name: C1
    seats: 6
  - name: C2
    seats: 8
  - name: Pit Room
    seats: 16
    kind: room
    min_party: 8
    min_spend: 300
option_groups:
- name: Cut
  pick: one
  options:
  - name: Lean
  - name: Moist
    aliases:
    - fatty
- name: Rack
  pick: one
  default: Half Rack
  options:
  - name: Half Rack
  - name: Full Rack
    price: 13
- name: Size
  pick: one
  default: Regular
  options:
  - name: Regular
  - name: Large
    price: 2
- name: Extras
  pick: any
  options:
  - name: Cheddar
    price: 1
  - name: Bacon
    price: 2
coupons:
- id: ten
  name: Welcome Coupon
  kind: amount
  value: 10
  min_spend: 50
- id: club
  name: Pit Club Discount
  kind: percent
  value: 10
  max_discount: 15
- id: pud
  name: Free Pudding
  kind: item
  items:
  - Banana Pudding
  stacks_with:
  - ten
policies:
  booking:
    minutes: 90
    days_ahead: 21
    min_notice_minutes: 30
  refund:
    auto_limit: 25
    within_hours: 24
faq:
- ask:
  - Is there parking
  answer: Free parking in the gravel lot out back.
- ask:
  - Are dogs allowed
  answer: Leashed dogs are welcome on the patio.
- ask:
  - What is the wifi password
  answer: The password is lowandslow.
- ask:
  - Do you cater
  answer: We cater with 72 hours notice.
- ask:
  - Do you have live music
  answer: Live bluegrass every Friday at 8 pm.
