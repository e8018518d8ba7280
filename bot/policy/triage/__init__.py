"""The triage comment and its labels: what to say about a report, and when to say it."""
