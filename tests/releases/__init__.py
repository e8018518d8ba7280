"""Data that earlier releases made, one folder for each. `record.py` makes a folder, which is never edited after."""
