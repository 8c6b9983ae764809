# Model-written and model-labelled.
restaurant: lebanese
now: 2027-04-14T18:00:00+01:00
cases:
  - id: e-24
    turns:
      - {say: I need to speak to a manager, changes: [{ticket: open}]}
  - id: d-62
    turns:
      - {say: Both of us were up all night being sick after your chicken yesterday, changes: [{ticket: open, urgent: true}]}
