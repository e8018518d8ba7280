"""This package indexes the installer's source at the reporter's version, and looks a report up in that index."""
