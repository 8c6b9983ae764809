tab_menu: Dishes
tab_store: This store's prices
tab_options: Options
tab_coupons: Coupons
tab_import: Import and export
tab_settings: Store
tab_tables: Tables
tab_codes: QR codes
tab_store_faq: Store FAQ
tab_faq: Chain FAQ
tab_policies: Policies
tab_brand: Brand
tab_tools: Abilities
tab_stores: All stores
saved: Saved. Guests get it from their next message.
removed: Removed {name}.
remove: Remove {name}?
remove_coupon: Remove {name}? Members lose their unused copies.
nothing: Nothing here yet.
another: Add a row
keep_photo: Keep this photo
mistyped: Nothing was saved. Correct what is marked below.
faults: Nothing was saved. {faults}
stale: Nothing was saved, because someone changed this after you opened it. Open it again to see their change.
required: Fill this in.
too_long: Use at most {limit} characters.
out_of_range: Enter a number from {least} to {most}.
not_offered: '"{value}" is not one of the choices.'
not_an_id: Use only letters, digits, - and _.
not_an_address: Enter an address such as https://order.example.com, with nothing after it.
not_a_photo: Choose a JPEG, PNG or WebP picture of at most {limit} megapixels.
last_dish: The menu needs at least one dish.
group_in_use: '{dish} still uses this group. Untick it there first.'
store_in_use: This store has chats, orders or bookings, so it cannot be removed.
table_booked: This table is booked for a party of {party}. Cancel that booking first.
add_dish: Add a dish
add_group: Add an option group
add_coupon: Add a coupon
add_faq: Add an answer
add_store: Add a store
add_table: Add a table
about_group: Sizes, spice levels and extras. Tick a group on each dish that offers it.
about_coupon: A guest can use a coupon once they hold a copy.
about_faq: The assistant gives these answers word for word. A store's own come before the chain's.
about_store: A new store starts with the chain's menu and no tables.
about_table: Guests can book these, and each has a QR code.
about_tools: Untick what the assistant should not do. It then says so and offers a person. Small talk and calling staff are always on.
area_ordering: Ordering
area_booking: Bookings
area_support: Service
numbered_tables: Add several numbered tables
prefix: Name starts with
first: First number
count: How many
about_codes: These codes open {origin}. Scan one with a phone before you print them all.
reach_local: 'Guests'' phones cannot open {origin}: it works only on this computer.'
reach_private: '{origin} works only for phones on the same network as the server.'
set_address: Set the public address.
ask_for_address: Ask the owner to set the public address.
print: Print
welcome: Welcome
scan: Scan to order
saved_dish: Saved a dish
saved_group: Saved an option group
saved_coupon: Saved a coupon
saved_faq: Saved an answer
saved_store: Saved a store
saved_table: Saved a table
saved_brand: Changed the brand
saved_policy: Changed the policies
saved_tools: Changed the assistant's abilities
removed_dish: Removed a dish
removed_group: Removed an option group
removed_coupon: Removed a coupon
removed_faq: Removed an answer
removed_store: Removed a store
removed_table: Removed a table
