"""The files with which a repository configures the bot: its settings, OWNERS and knowledge."""
