"""The job queue, the worker that runs it, and what each kind of job does."""
