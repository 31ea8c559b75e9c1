"""What all the rooms of one server process share."""
