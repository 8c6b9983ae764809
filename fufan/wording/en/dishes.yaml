entry: "{dish} ({figure})"
kcal: "{calories} kcal"
found: We have {dishes}.
found_many: We have {count} to choose from, including {dishes}.
popular: Our best sellers are {dishes}.
cheapest: The cheapest are {dishes}.
dearest: The most expensive are {dishes}.
lightest: The lighter choices are {dishes}.
categories: The menu has {categories}.
category_label: "{category}"
category_message: What {category} do you have?
none_found: Sorry, I can't find anything like that on the menu.
none_suit: We have {dishes}, but that doesn't fit your needs ({diet}).
some_left_out: I've left out what doesn't fit your needs ({diet}).
price: "{dish} is {price}."
also_as: You can also have {options}.
available: Yes, we have {dish}, at {price}.
includes: "{dish} comes with {parts}."
ingredients: "{dish} is made with {ingredients}."
made_with: It's made with {ingredients}.
no_ingredients: The menu doesn't list what's in {dish}; our staff can tell you.
allergens: "{dish} lists these allergens: {allergens}."
no_allergens: "{dish} has no listed allergens. For a severe allergy, please tell our staff too."
holds: "{dish} contains {foods}."
may_hold: "{dish} may contain {food}. Please check with our staff."
not_listed: "{dish} doesn't list {food}."
cannot_tell: The menu doesn't list what's in {dish}, so I can't be sure about {food}. Please check with our staff.
vegetarian: "{dish} is marked \"{tags}\" on our menu."
not_vegetarian: "{dish} isn't vegetarian."
not_marked_vegetarian: "{dish} isn't marked as vegetarian."
calories: "{dish} has about {calories} kcal."
no_calories: I don't have a calorie count for {dish}.
description: "{dish}: {text}."
spice_0: "{dish} isn't spicy."
spice_1: "{dish} is mildly spicy."
spice_2: "{dish} is medium spicy."
spice_3: "{dish} is very spicy."
signature: It's one of our signatures.
no_taste: The menu doesn't describe {dish}; our staff can tell you more.
serves: "{dish} serves {people}."
no_portion: The menu doesn't say how many {dish} serves. Tell me how many you are and I'll suggest enough.
has_options: Here are the choices for {dish}.
no_such_option: That isn't a choice for {dish}, though I can leave the kitchen a note.
no_options: "{dish} comes one way, though I can leave the kitchen a note."
menu_no_options: The menu has no set choices, though I can leave the kitchen a note.
group: "{group}: {options}."
