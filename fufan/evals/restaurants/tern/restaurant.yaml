# An invented harbour café, for cases in English and another currency.
name: The Tern
language: en
currency: GBP
timezone: Europe/London
stores:
  - {id: quay, name: Quayside, hours: ["08:00-21:00"], tables: [{name: Window, seats: 2}, {name: Long, seats: 6}]}
option_groups:
  - {name: Size, pick: one, default: Regular, options: [{name: Regular}, {name: Large, price: 3.50}]}
