"""Where rooms and finished matches are kept. It knows nothing of what the bytes mean."""
