"""The games behind the interfaces that researchers use. They need the extra `rl`."""
