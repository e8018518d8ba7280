"""Show what the bot would have said on a repository's past issues. Nothing here writes to GitHub."""
