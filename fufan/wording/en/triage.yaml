between_quotes: "; "
open_positive: Thank you for your kind words!
open_neutral: Thank you for writing to us.
open_negative: Thank you for telling us about this.
glad: We're glad you liked {topics}.
sorry: We're sorry that you weren't happy with {topics}.
sorry_overall: We're sorry that you were disappointed.
close_positive: We hope to see you again.
close_neutral: If you have any other questions or suggestions, we'd be glad to hear them.
close_negative: Could you message us privately with the branch and the time, or your order number, to help us understand what happened?
draft_urgent: We're very sorry to read this, and we take it seriously. If anyone feels unwell or is hurt, please get medical help. Please keep any food, photos and your receipt, and message us privately with the branch, the time and a way to reach you, to help us understand what happened.
about_food: the food
about_service: the service
about_price: our prices
about_environment: the surroundings
about_delivery: the delivery
about_safety: our food hygiene

positive: Positive
neutral: Neutral
negative: Negative
food: Food
service: Service
price: Price
environment: Environment
delivery: Delivery
safety: Safety
other: Other
urgent: Urgent

column_sheet: Sheet
column_row: Original row
column_urgent: Urgency
column_sentiment: Sentiment
column_categories: Categories
column_summary: Summary
column_draft: Draft reply
column_note: Note
no_text: This row has no review text.
no_rows: The file is empty.
no_column: No column is headed "{column}".
tally: "{rows} rows: {urgent} urgent, {negative} negative, {neutral} neutral, {positive} positive, {blank} with no text."
