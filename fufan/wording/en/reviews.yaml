about: Sort reviews and get a reply to edit. Nothing here is kept or posted.
try_extension: The browser extension does this on any page.
text: A review or message
triage_text: Triage the text
file: A spreadsheet of reviews (CSV or Excel)
column: Header of the review column
column_hint: Optional. With no known header, each row is read whole.
triage_file: Triage the file
only_first: The {shown} most pressing are shown; the download has them all.
download: Download all rows

extension_about: Select a review on any page, right-click, and see its triage and a draft reply. The extension never posts anything.
install: 1. Install
install_steps: Unzip the download. In Chrome or Edge, open the Extensions page, turn on Developer mode, choose "Load unpacked" and pick the folder.
download_extension: Download the extension
connect: 2. Connect
label: Device
label_hint: A name to know the token by, such as "office laptop".
make_token: Make a token
new_token: Your new token
shown_once: Paste it into the extension's options. It is shown only once, and acts as you.
holder: Account
made: Made
revoke: Revoke
revoked: The token no longer works.
no_tokens: No tokens yet.

token_made: Made an extension token
token_revoked: Revoked an extension token
ticket_opened: Opened a ticket from a review
case_saved: Saved a regression case
