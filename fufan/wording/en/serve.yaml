at: Fufan is at {origin}
demo: This is the demo restaurant (演示餐厅). For your own, add --restaurant FOLDER.
demo_on_sqlite: 'FUFAN_DATABASE_URL is not used: the demo stays on SQLite.'
for_phones: Phones and tablets on the same network open {origin}
create_owner: "Create the owner's account (one-time link): {link}"
console: The staff console is at {link}
keep_open: It takes a few seconds to start. Keep this window open; Ctrl+C stops it.
port_in_use: Port {port} is in use, perhaps by Fufan in another window. Stop that, or add --port {other}.
cannot_listen: 'Cannot listen on {host}, port {port}: {detail}'
folder_not_read_again: 'Changes to {files} have not been applied: the folder is read only at the first start. Import the menu, or change the settings, in the console.'
