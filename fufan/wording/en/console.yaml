skip: Skip to the page
store: Store
other_language: 中文
sign_in_title: Staff sign-in
sign_in: Sign in
sign_out: Sign out
username: Username
name: Name
name_hint: Guests see it when this person joins a chat.
password: Password
password_hint: At least 10 characters.
wrong_password: The username or password is wrong.
too_many_tries: Too many tries. Try again in {minutes} min.
no_account: No account? Ask the owner. The first owner uses the link that the server prints when it starts.
setup_title: Create the owner's account
create_owner: Create and sign in
failed: That didn't work
to_console: Back to the console
not_found: There is no such page or record, or the link has expired.
forbidden: Your account may not do this. Ask the owner.
stale_form: That form is out of date, so nothing has changed. Reload the page and try again.
bad_fields: 'Nothing has changed. Go back and check: {fields}.'
offline: The server can't be reached, so this page may be out of date. Trying again…
pages: More results
previous: Previous
next: Next
save: Save
saved: Saved.
cancel: Cancel
add: Add
edit: Edit
remove: Remove
search: Search
actions: Actions
status: Status
time: Time
sound: Turn the sound on
