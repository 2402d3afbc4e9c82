class InputError(ValueError):
    """A pattern, rule, number or file that can't be read, written or held."""


class ProofError(ValueError):
    """A certificate that is well formed, but whose proof or claims don't hold."""
