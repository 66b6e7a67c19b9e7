"""What holds for the regulars' styles in every game of the catalog."""

import pytest

from game.catalog import GAMES
from game.core.regulars import REGULARS

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


@every_game
def test_every_regular_has_a_few_words_of_its_own_that_fit_a_card(game):
    assert list(game.styles) == list(REGULARS)
    assert len(set(game.styles.values())) == len(REGULARS)
    assert all(0 < len(words) <= 28 for words in game.styles.values())
