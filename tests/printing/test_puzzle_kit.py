from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.reference import reference
from robotnight.games.runaway_robot.content.wording import answer_in_words
from robotnight.games.runaway_robot.kit.puzzle_pages import booklet
from tests.printing.paper import RUNAWAY, Kit, squeezed


def test_each_puzzle_prints_with_its_clues_and_on_another_sheet_its_answer_and_reasoning():
    kit, tiles = Kit(RUNAWAY, parts=["puzzles"]), reference(built_in()).tiles
    puzzles, answers = kit.of("Puzzles"), kit.of("Answers")
    assert (puzzles[-1].number + 1) // 2 < (answers[0].number + 1) // 2
    assert not kit.printed.warnings
    for deals, page, solutions in zip(booklet().values(), puzzles, answers, strict=True):
        for number, deal in deals.items():
            assert f"Puzzle {number}: robot {deal.runaway} ran away 1. " in solutions.text
            for helper, row, slot in deal.clues:
                (true,) = (answer for answer in tiles[helper - 1].answers if deal.rows[row][slot] in answer.allows)
                assert squeezed(answer_in_words(true.facts)) in squeezed(page.text)
        neighbours = sum(len(row) - 1 for deal in deals.values() for row in deal.rows)
        assert page.text.count("<") == neighbours + 1  # The instructions show one.
        assert squeezed(solutions.text).count("ItistheRunaway.") == len(deals)
