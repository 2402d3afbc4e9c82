class Malformed(Exception):
    """The file is no certificate."""


class Unsupported(Exception):
    """The certificate is past what this checker can do."""


class Refuted(Exception):
    """A condition or a claim fails."""


def require(holds, otherwise):
    if not holds:
        raise Refuted(otherwise)
