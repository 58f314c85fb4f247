"""One module for each command of `shadow-snake`, each with `run(options) -> exit status`."""
