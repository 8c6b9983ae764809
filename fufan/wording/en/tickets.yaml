complaint: I'm sorry about that. I've passed it to the restaurant, and a member of staff will follow up.
safety: I'm so sorry. I've alerted the staff urgently. Please stop eating and keep the food. See a doctor if anyone feels unwell, and for trouble breathing or a swollen mouth or throat, call emergency services now.
person: Of course. I've asked a member of staff to join us, and I can keep helping until they do.
favour: That isn't mine to grant, so I've passed it to a manager to decide.
failure: I've asked a member of staff to help.
number: Your reference is {number}.
complaint_again: I'm sorry. I've added that to what the staff will see.
complaint_still: I understand, and I'm sorry it has come to this. I've passed that on too.
safety_again: I've added that to the urgent report. If anyone feels unwell, please get medical help without waiting for us.
person_again: The staff have been told, and I've left them another note. Thanks for your patience.
favour_again: That is for a manager to decide, so I've added it to your request.
failure_again: I've told the staff about this too.
unreachable: Sorry, our system is down and I couldn't alert the staff. Please speak to one of them directly.
safety_unsent: Please stop eating. See a doctor if anyone feels unwell, and for trouble breathing, call emergency services now.
call_us: If it can't wait, call us on {phone}.
person_label: Talk to staff
person_message: I want to talk to a person
nobody_on_duty: No member of staff is online right now, so I've left them a message. I can keep helping meanwhile.
nobody_on_duty_still: Sorry, no member of staff is online yet. I've added that to your message.
allergy: Your order has already gone to the kitchen, so I've alerted the staff urgently. Please hear from them before you eat.
allergy_note: 'Allergy stated after ordering: {foods}. Tell the kitchen about order {orders}.'
