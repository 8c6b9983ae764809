picks: I'd suggest {dishes}.
meal: "For {people}, I'd suggest {lines}: {total} in all{budget}."
meal_rest: "For {people}, I'd add {lines}: another {total}{budget}."
balanced: It's a well-balanced meal.
within_budget: ", within your budget"
liked: I think you'll like {dish}.
had_before: You've had {dish} here before.
signature: We're known for {dish}.
sells: Lots of guests go for {dish}.
suits: I've kept to your needs ({diet}).
wish_unmet: Nothing quite fits what you asked for, so here's something else.
none_suit: Sorry, nothing there fits your needs ({diet}).
no_meal: Too little fits your needs to make a full meal for {people}.
none_affordable: Sorry, nothing suitable fits in the {budget} you have to spend.
budget_spent: What you've picked already uses up your budget. Give me a new one and I'll suggest more.
budget_short: "{budget} won't quite stretch to a meal for {people}: the least I can do is {least}."
large_party: For more than {people} people, our staff will plan the meal with you.
take_label: I'll take it
take_message: I'll take everything you suggested
other_label: Something else
other_message: Recommend something else
enough: That should be just about right.
