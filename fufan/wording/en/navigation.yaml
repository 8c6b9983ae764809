label: Pages
service: Service
restaurant: Restaurant
administration: Administration
orders: Orders
stock: Sold out
bookings: Bookings
refunds: Refunds
tickets: Tickets
chats: Conversations
dashboard: Dashboard
menu: Menu
settings: Settings
misses: Not understood
reviews: Review triage
accounts: Accounts
webhooks: Webhooks
privacy: Guests' privacy
audit: Audit log
extension: Browser extension
