listening: All right. I'm here if you need anything.
not_now: Not now
not_now_message: Not now, thanks
one_at_a_time: One thing at a time, so let's settle this first.
back_to: "Back to where we were: {question}"
stale_button: That button is out of date, so nothing has changed.
lapsed: That was more than 10 minutes ago, so it needs confirming afresh.
check_again: Our messages may have crossed, so I haven't gone ahead. Please check this once more.
changed: Something has just changed, so I haven't gone ahead.
row_changed: "{label}: {old} → {new}."
not_done: Sorry, something went wrong on our side and that didn't go through.
outcome_unknown: Sorry, something went wrong and I can't tell yet whether that went through. Confirming again won't do it twice.
misread: Sorry, I didn't follow that, so it isn't done. Please put it another way.
failed: Sorry, something went wrong on our side and that isn't done. Please try again in a moment.
partly: Part of that isn't done, so please tell me that part again.
switched_off: Sorry, I can't do that here at the moment. Our staff can help.
too_many: That is a lot at once. Please try again in {seconds} s.
taken_over: A member of staff has been in the chat since I asked, so please check this once more.
with_staff: (A member of staff answered this.)
rehearsed: This is a rehearsal, so nothing was really done.
