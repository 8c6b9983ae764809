saved: I'll remember that next time, too.
none: I haven't saved any tastes or needs of yours.
not_a_member: You aren't signed in, so your needs apply to this chat only and aren't kept for next time.
shown: "Here's what I have saved: {preferences}."
allergy: allergic to {food} ({day})
avoid: no {food} ({day})
like: fond of {food} ({day})
vegetarian: vegetarian ({day})
no_spice: nothing spicy ({day})
erase_label: Erase it all
erase_message: Please forget my preferences
erased: Your saved tastes and needs are erased. What you've told me in this chat still applies.
