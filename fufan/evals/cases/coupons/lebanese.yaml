# Model-written and model-labelled.
restaurant: lebanese
now: 2027-04-14T18:00:00+01:00
cases:
  - id: d-64
    turns:
      - {say: "got an Ahlan voucher knocking about somewhere, is there a minimum spend on it", intent: coupon}
