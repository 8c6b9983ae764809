noted: "Noted: {facts}."
between_facts: ", "
party: a party of {people}
budget: a budget of {budget}
avoiding: avoiding {foods}
vegetarian: vegetarian
no_spice: nothing spicy
that_food: the food you mentioned
ask_allergy: Which foods is the allergy to? I'll help you steer clear of them.
ask_diet: What should I steer clear of?
lifted: All right, I won't hold you to that.
too_many: I can keep track of {count} foods at most, so I couldn't note that. Please tell our staff.
holds: "Careful: {dish} contains {listed}, which you mentioned an allergy to."
holds_as: "Careful: {dish} contains {listed}, and you mentioned an allergy to {allergies}."
may_hold: "Careful: {dish} may contain {allergies}. Please check with our staff first."
traces_remain: Leaving it out may still leave traces.
unknown_for: I don't have allergen information for {dishes}, so please check with our staff.
unknown: I don't have full allergen information for these, so please check with our staff before ordering.
guessed: The menu doesn't mark this, so these are my best guess. Please check with our staff.
allergic: allergic to {foods}
keeping: "{foods}"
