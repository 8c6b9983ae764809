alert: "Urgent ticket {number} at {store}. The guest wrote:\n{words}"
webhook: Webhook
wecom: WeCom group
on: On
off: Not set up
goes_to: Sent to {host}
set_webhook: Set FUFAN_WEBHOOK_URL and FUFAN_WEBHOOK_SECRET to send orders, bookings, refunds and tickets to your own system.
set_wecom: Set FUFAN_WECOM_URL to alert a group to urgent tickets.
waiting: waiting to be sent
failures: Failed deliveries
no_failures: No delivery is failing.
event: Event
fault: What went wrong
attempts: "attempts: {count}"
next_try: Next try
actions: Actions
retry: Retry
retry_all: Retry all now
retrying: Trying again now. Reload in a moment to see how it went.
discard: Discard
confirm_discard: Discard this event? It will never be sent, and the record's later events go on without it.
discarded: The event is discarded.
payment: Payment
pay_link: Pay link
pay_link_hint: Leave it empty and guests pay at the counter. It must hold {{order}}, and may hold {{total}}, {{cents}}, {{currency}} and {{store}}. Your system reports each payment through the API.
save: Save
pay_link_saved: Unpaid orders now show the pay link.
pay_link_removed: Guests now pay at the counter.
