search: Find a dish
every_category: Every category
none_found: No dish matches.
dish_count: 'Dishes: {count}'
read_only: Every store shares these dishes, so changing them takes an account for every store. You can set your own store's prices.
tick_page: Tick every dish on this page
operation: What to change
value: New value
all_found: All {count} dishes, on every page
apply_to_ticked: Change ticked dishes
bulk_confirm: Apply this to every ticked dish?
bulk_price: Set the price
bulk_raise: Raise the price by a percentage
bulk_lower: Lower the price by a percentage
bulk_category: Move to a category
bulk_tag: Add a tag
bulk_untag: Remove a tag
bulk_hours: Set the hours served
bulk_remove: Remove from the menu
none_chosen: Tick at least one dish.
changed_many: 'Dishes changed: {count}.'
about_store: Leave a price empty to use the chain's. Untick a dish that this store does not sell.
served: Served
chain_price: Chain price
store_price: Price here
changed_store_menu: Changed a store's prices or dishes
import_title: Import a menu
about_import: A CSV or Excel file with a name and a price column, up to 10 MB. It replaces the whole menu. You see what would change before anything does.
file: Menu file
preview: Preview
preview_of: What {file} would change
added: To add
changed: To change
removed: To remove
unchanged: Unchanged
removes: Dishes that are not on sale in the file will leave the menu of every store.
and_more: And {count} more.
apply: Apply the import
imported: The menu is imported.
imported_menu: Imported a menu
stale_preview: Nothing was imported, because the menu or your upload has changed since this preview. Preview the file again.
faults: 'Nothing was imported. Faults to correct: {count}.'
export_title: Export the menu
about_export: Edit the file in a spreadsheet and import it again. Photos and each store's own prices are kept.
export_xlsx: Export Excel
export_csv: Export CSV
holders: Holders
give_title: Give {coupon}
members: Member numbers or phones, one a line
copies: Copies each
expires: Last day
expires_hint: Empty means it never expires.
give: Give
give_all: Give to every member
give_all_confirm: Give this coupon to every member?
given: 'Members who got it: {count}.'
no_members: Name at least one member.
unknown_members: 'Nothing was given. These match no single member: {members}'
already_expired: That last day has passed.
member: Member
unused: Unused
used: Used
withdraw: Withdraw
withdraw_confirm: Withdraw this member's unused copies?
no_holders: Nobody holds this coupon yet.
gave_coupon: Gave out a coupon
withdrew_coupon: Withdrew a member's coupon
