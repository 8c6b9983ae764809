in_review: In review
none_in_review: No refund is waiting for a decision.
owed: Owed to guests
owed_hint: Return the money at the till, then mark it here. The guest is told only then.
none_owed: Nothing is owed.
settled: Settled
refund: Refund
amount: Amount
order_facts: '{total}, placed {time}'
cancelled_order: Cancelled order
approve: Approve
refuse: Refuse
sure_approve: Approve a refund of {amount}?
sure_refuse: Refuse this refund? The guest is told.
manager_decides: A manager decides
manager_pays: A manager pays it out
mark_paid_out: Mark paid out
paid_out: Paid out
refused: Refused
now_approved: Approved. The guest is owed {amount}.
now_refused: Refused. The guest has been told.
open: Open
closed: Closed
none_open: Nobody is waiting.
none_closed: No ticket has been closed yet.
urgent: Urgent
complaint: Complaint
allergy: Allergy
safety: Food safety
person: Asks for a person
favour: For a manager to decide
failure: The assistant could not help
chat: Open the chat
close: Close the ticket
now_closed: Ticket {number} is closed.
