"""Finding, exporting and erasing one guest's data, and keeping phones out of logs."""
