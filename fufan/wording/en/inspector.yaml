title: Inspector
open: Inspect
back: Back to the chat
turns: Turns
turn_number: Turn {number}
tab_turn: Turn {number}
tab_replay: Replay
tab_fork: Fork
tab_case: Save as a case
with_staff: (Staff had the chat, so the agent said nothing.)
crossed: Crossed with an earlier message
planner: Planner
planner_embedded: Embedded
planner_model: Chat model
planner_fallback: Embedded, after the model failed
planner_none: None needed
confidence: Embedded planner's confidence
sure: sure
unsure: unsure
time: Time
tokens: Tokens in / out
clock: Restaurant's clock
path: Path through the graph
changes: Slots and cart
no_changes: Nothing changed.
none: none
held_party_size: Party
held_budget: Budget
held_date: Date
held_time: Time
held_seating: Seating
held_allergies: Allergies
held_avoid: Avoids
held_vegetarian: Vegetarian
held_no_spice: No spice
held_coupons: Coupons
held_discount: Discount
held_total: Total
steps: Steps, calls and results
requests: Model requests
spent: '{sent} tokens in ({cached} cached), {received} out, {ms} ms'
system: System prompt and tools ({count})
reply: Reply
replay_hint: Today's code, run from this turn on the menu, clock, records and model answers of the time.
same: No difference in turns {first} to {last}.
differs: Turn {turn} differs at step {step}, {node}.
field: Field
recorded: Recorded
replayed: Replayed
forked: Fork
fork_message: What if the guest had said
fork_hint: The later messages follow as they were. No real order, booking or ticket is made, and no model is asked.
run_fork: Run the fork
changed: Different
unchanged: The same
cannot_run: That cannot be run. The message is blank, or this turn's checkpoint is gone.
case: Turns 1 to {number} as a regression case
case_hint: It expects what happened. Correct whatever the agent got wrong, and take out any name or address.
save_case: Save the case
case_saved: Saved as {name}. Run the set with fufan eval --saved.
case_audited: Saved a regression case
