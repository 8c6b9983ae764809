at_row: '{file}, row {row}'
at_line: '{file}, line {row}'
at_field: '{place}, {field}'
fault: '{place}: {message}'

no_folder: There is no such folder. `fufan init` makes one.
no_file: The file is missing. `fufan init` writes a starter folder to copy from.
no_menu: The folder has no menu. Save it as menu.csv or menu.xlsx.
two_menus: The folder also holds {other}. Keep only one menu.
unreadable: The file cannot be opened ({detail}).
too_large: The file is over the limit of {limit} MB.
too_many_rows: The file is over the limit of {limit} rows.
too_many_columns: The file is over the limit of {limit} columns.
not_text: This is not text in UTF-8, GBK or UTF-16. Save it again as UTF-8.
not_a_workbook: The workbook is damaged or has a password. Save it again as .xlsx or CSV.
long_cell: A cell is too long, or a quotation mark opens here and is never closed.
open_quote: A quotation mark opens here and is never closed.

no_header: No header row names both a name and a price column, such as "name" and "price" or 名称 and 价格.
two_columns: The columns "{first}" and "{second}" mean the same. Rename or remove one; for sizes, use a "size" column and a row for each.
price_in_cents: Prices must be in whole currency units, not cents. Divide the column by 100 and rename it.
none_on_sale: The file says that none of its dishes is on sale.
no_dishes: There are no dishes under the header.
too_many_cells: The row has more cells than the header. Put a cell that holds a comma in quotation marks.
no_name: The dish has no name.
no_price: '"{dish}" has no price.'
two_prices: '"{dish}" has a different price in row {other}. Keep one, or name each size in a "size" column.'
no_size: '"{dish}" has sizes in other rows, and none in this one.'

not_a_price: '"{value}" is not a fixed price. Write one amount with at most two decimals, such as 38 or 38.50.'
several_prices: '"{value}" is not one price. Give each size its own row, with a "size" column.'
negative_price: A price cannot be below zero.
not_a_percent: '"{value}" is not a percentage above 0 and up to 100. Write 15 for 15% off.'
not_a_count: '"{value}" is not a whole number.'
not_positive: It must be above zero.
not_a_spice_level: '"{value}" is not a spice level. Write 0 (none), 1, 2 or 3.'
not_a_sale_status: '"{value}" does not say whether the dish is sold. Write yes, no or sold out, or rename the column if it means something else.'
not_hours: '"{value}" is not a span of hours such as 11:00-14:00.'
not_a_date: '"{value}" is not a date such as 2027-12-31.'
not_a_moment: '"{value}" is not a date and time such as 2027-03-06 18:30.'
not_a_weekday: Weekdays run from 1 (Monday) to 7 (Sunday).
not_a_choice: '"{value}" is not one of: {choices}.'
not_a_timezone: '"{value}" is not a timezone such as America/New_York.'
not_a_pay_link: A pay link starts with https:// and holds {{order}} after the host. It may also hold {{total}}, {{cents}}, {{currency}} and {{store}}.
not_a_country: '"{value}" is not a country code such as US.'
not_a_currency: '"{value}" is not a currency code such as USD.'

not_yaml: This is not valid YAML ({detail}). Check the indentation, brackets and quotes here and just above.
not_a_mapping: 'Expected keys with values, such as `name: ...`, with a space after each colon.'
not_one_value: Expected one value. Put text that holds a colon or brackets in quotation marks.
missing_key: '`{name}` is missing.'
unknown_key: '`{name}` is not a known key here.'
misspelt_key: '`{name}` is not a known key here. Did you mean `{near}`?'

repeated: '"{name}" appears twice.'
unknown_dish: '"{name}" is not on the menu.'
withdrawn_part: 'The set meal includes "{name}", which is not on sale. Change the set, or take it off sale too.'
unpriced_dish: '"{name}" is not on the menu. If it once was, give its `unit_price`.'
unknown_category: No dish is in the category "{name}".
unknown_group: The restaurant has no option group "{name}".
unknown_coupon: No coupon has the id "{name}".
unknown_store: No store has the id "{name}".
set_in_itself: 'A set meal includes itself: {chain}.'
set_too_deep: Set meals are nested more than {limit} deep.
no_stores: At least one store is needed.
no_options: The group has no options.
no_items: A coupon for a free dish needs `items`.
no_question: An answer needs at least one question under `ask`.
too_few_seats: '"{name}" needs at least one seat, and no fewer than its `min_party`.'

assistant: Fufan
size_group: '{dish} size'
list_separator: ', '
none: none
unknown: unknown
column_name: name
column_category: category
column_price: price
column_size: size
column_aliases: aliases
column_option_groups: options
column_spice: spice
column_ingredients: ingredients
column_allergens: allergens
column_tags: tags
column_serves: serves
column_includes: includes
column_hours: hours
column_calories: calories
column_monthly_sales: monthly_sales
column_description: description

faults_found: 'Faults found: {count}.'
checked: '{name}: no faults. Dishes: {dishes}. Stores: {stores}. Coupons: {coupons}. Members: {members}.'
checked_menu: 'The menu has no faults. Dishes: {dishes}. Serving it also needs a restaurant.yaml, which `fufan init` shows.'
ignored_columns: 'Not read: {names}'
withdrawn: 'Left out, as not on sale: {names}'
sold_out: 'Sold out in every store until staff bring them back: {names}'
allergens_unknown: 'Dishes whose allergens are unknown, and which are never called safe: {count}.'
not_overwritten: '{folder} already holds {files}. Nothing was written.'
not_written: '{folder} cannot be written ({detail}).'
started: 'Wrote {files} in {folder}. Edit them, then run:'
