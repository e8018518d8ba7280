"""This package reads the text of an issue and returns its facts as a `Report`."""
