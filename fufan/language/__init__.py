"""Reading Chinese and English: pure functions from text to values, with no knowledge of any restaurant."""
