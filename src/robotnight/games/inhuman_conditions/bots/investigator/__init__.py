"""`sharp` as the one who asks: how it hears an answer, what it says next, and why it stamps as it does."""
