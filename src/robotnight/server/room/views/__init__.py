"""What each device is shown of a room. It is pure."""
