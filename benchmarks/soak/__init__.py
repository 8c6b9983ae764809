"""Races, kills and outages against two workers. The records are then held against what the guests were told."""
