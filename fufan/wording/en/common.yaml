comma: ", "
and: " and "
or: " or "
between_sentences: " "
