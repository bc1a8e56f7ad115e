"""The solver as a request uses it: hints, verdicts and the solver page's form."""
