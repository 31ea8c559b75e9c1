"""What travels on the wire: commands, frames, errors, patches, and their schemas."""
