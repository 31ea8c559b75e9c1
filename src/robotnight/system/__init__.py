"""What depends on the machine: its processes, and the optional packages that are installed."""
