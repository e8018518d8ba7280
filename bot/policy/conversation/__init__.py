"""Following a thread after the first answer: further errors, the output of our checks, and whether a fix worked."""
