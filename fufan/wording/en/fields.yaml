dish_name: Name
dish_price: Price
dish_category: Category
dish_aliases: Other names
dish_aliases_hint: What guests also call it, with commas between.
dish_description: Description
dish_photo: Photo
dish_photo_hint: JPEG, PNG or WebP, up to 10 MB.
dish_ingredients: Ingredients
dish_ingredients_hint: With commas between.
dish_allergens: Allergens
dish_allergens_hint: Write "none" if it has none. Empty means unknown, which is never called safe.
dish_spice: Spice
dish_tags: Tags
dish_tags_hint: Such as signature or vegetarian.
dish_hours: Hours served
dish_hours_hint: Such as 11:00-14:00. Empty means all day.
dish_serves: People it feeds
dish_calories: Calories (kcal)
dish_monthly_sales: Sold a month
dish_option_groups: Options
dish_includes: Dishes in this set meal
dish_includes_hint: Only for a set meal. Empty a name to take that dish out.
dish_includes_item: Dish
dish_includes_quantity: Quantity
spice_0: Not spicy
spice_1: Mild
spice_2: Medium
spice_3: Hot
group_name: Name
group_pick: Guests choose
group_options: Options
group_options_hint: Empty a name to remove that option.
group_options_name: Option
group_options_price: Extra charge
group_options_aliases: Other names
group_default: Default option
group_default_hint: Without one, the assistant asks when exactly one must be chosen.
pick_one: Exactly one
pick_any: Any number
coupon_name: Name
coupon_id: Code
coupon_id_hint: What your till calls it. Empty uses the name. It cannot be changed later.
coupon_kind: Kind
coupon_value: Worth
coupon_value_hint: 'The amount off, or the percentage off: 15 for 15% off. Not used for a free dish.'
coupon_min_spend: Minimum spend
coupon_max_discount: Most it takes off
coupon_max_discount_hint: Empty means no limit.
coupon_hours: Hours
coupon_hours_hint: Such as 11:00-14:00. Empty means all day.
coupon_weekdays: Days
coupon_weekdays_hint: None ticked means every day.
coupon_categories: Only for these categories
coupon_items: Only for these dishes
coupon_items_hint: For a free dish, name the dish here.
coupon_stacks_with: Can be used together with
kind_amount: Amount off
kind_percent: Percentage off
kind_item: Free dish
faq_ask: Question
faq_ask_hint: Add a row for each way that guests ask it.
faq_answer: Answer
store_id: Short id
store_id_hint: Letters and digits, for the store's link. It cannot be changed later.
store_name: Name
store_phone: Phone
store_address: Address
store_hours: Opening hours
store_hours_hint: Such as 11:00-14:00, 17:00-22:00. Empty means always open.
store_services: Services
dine_in: Dine in
takeaway: Takeaway
delivery: Delivery
table_name: Name
table_name_hint: Print its QR code again after renaming it.
table_kind: Kind
table_seats: Seats
table_min_party: Smallest party
table_min_spend: Minimum spend
table: Table
room: Private room
brand_name: Restaurant's name
brand_assistant: Assistant's name
brand_language: Main language
brand_language_hint: Guests are still answered in the language they write.
brand_timezone: Timezone
brand_public_url: Public address
brand_public_url_hint: Where guests' phones reach this server, such as https://order.example.com. QR codes use it.
policy_minutes: A booking lasts (minutes)
policy_days_ahead: Book up to (days ahead)
policy_min_notice_minutes: Least notice (minutes)
policy_auto_limit: Refund without review, up to
policy_auto_limit_hint: Staff decide larger refunds. With 0 they decide every one.
policy_within_hours: Refunds within (hours of ordering)
