"""The pages that change the catalogue: the menu, coupons, stores and settings."""
