"""What every kit says about printing it."""

from robotnight.printing.book import Book
from robotnight.printing.prose import Block, Text


def how_to_print(book: Book, hides_faces: bool, size: float = 10) -> list[Block]:
    sides = "on both sides, flipping on the long edge" if book.two_sided else "on one side"
    paper = " Use card or heavy paper, so that nothing shows through." if hides_faces else ""
    return [book.heading("Printing"), Text(f"Print at actual size, {sides}, and cut along the marks.{paper}", size)]
