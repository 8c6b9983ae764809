"""The pages that guests see, and the styles that every page shares."""
