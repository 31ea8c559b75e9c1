"""How `sharp` answers: it reads a question, recalls what it has said, finds a line, and lets its card show."""
