"""The `robotnight` command."""
