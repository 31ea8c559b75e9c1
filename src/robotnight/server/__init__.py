"""Rooms, and the HTTP and WebSocket ways into them. It names no game."""
