"""Page layout that the print kits share. Lengths are in millimetres from the top left, and type sizes in points."""
