"""This package finds the passwords, tokens and keys in a report, so that they can be masked and warned of."""
