"""Questions about dishes, what the party can eat, and what to suggest."""
