"""This package finds what a report lacks, what is wrong in its inventory, and which fixes fit its failure."""
