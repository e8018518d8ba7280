"""This package evaluates conditions in the syntax of Ansible's `when:`.

They have a third value, unknown, for what a report does not say. Jinja parses them, but its evaluator can neither
carry that value nor bound its cost, so ours walks the tree.
"""
