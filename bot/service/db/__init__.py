"""The database: its tables, their migrations, and the code that reads and writes them."""
