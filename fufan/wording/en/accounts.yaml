add: Add an account
role: Role
stores: Stores
staff: Staff
manager: Manager
owner: Owner
staff_may: Orders, bookings, tickets and chats
manager_may: Also returns money, edits, and sees figures
owner_may: Everything, in every store
change_password: Change your password
current_password: Current password
new_password: New password
keep_password: Leave it empty to keep the old one. A new one signs the account out everywhere.
password_changed: Your password is changed, and your other devices are signed out.
sure_remove: Remove the account {username}?
removed: The account {username} is removed.
