class InputError(ValueError):
    """A pattern, rule, number or file that can't be read, written or held."""
