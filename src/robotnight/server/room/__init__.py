"""One room: its log, the state that the log gives, and the task that serves it."""
