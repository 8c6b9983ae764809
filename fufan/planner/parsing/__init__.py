"""From the text of a message to its clauses, each with an act and its mentions."""
