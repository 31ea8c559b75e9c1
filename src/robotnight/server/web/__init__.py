"""The ways in from the network: HTTP routes, and each room's WebSocket."""
