"""The GitHub Action, which runs the reconciler once for a workflow's event."""
