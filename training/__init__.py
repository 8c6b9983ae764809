"""Model-labelled sentences, and the code that turns them into the weights that ship in `fufan/`."""
