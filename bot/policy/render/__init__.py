"""Turning the bot's conclusions into Markdown comments, and those into HTML for our pages."""
