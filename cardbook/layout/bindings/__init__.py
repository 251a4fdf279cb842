"""How pages become sheets of paper: a module for each name in `model.look.BINDINGS`."""
