every_store: All my stores
period: Period
today: Today
days: '{count} days'
chats: Chats
settled: Settled without staff
order_rate: Chats that order
time_to_order: Time to order
handed_over: Hand-overs
rating: Mean rating
ratings: Ratings
tool_success: Tool success
reply_time: Mean reply
aborted: Aborted turns
tokens: Tokens
cost: Model cost
by_store: By store
seconds: '{count} s'
minutes: '{count} min'
nothing: No guest has chatted in this period.
warn_tool_success: Tool success is under 95%.
warn_reply_time: The mean reply takes over 3 s.
warn_aborted: Over 5% of turns were aborted.
warn_rating: The rating is under 4 of 5.
method: A chat is handed over once it opens a ticket or staff take it over; every other chat counts as settled. A turn is aborted when it gets no answer, or only an apology for a fault. Cost is in the currency of the model's prices.
