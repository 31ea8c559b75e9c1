"""A room in memory: its queue, its storage, its clock, its bots and its sockets."""
