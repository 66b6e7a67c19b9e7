"""The machines' process for tests, whose masters think briefly and are loaded only if asked."""

from game.core import budget, game
from game.machines import worker
from tests import chance

answer = worker.answer

if __name__ == "__main__":
    budget.USUAL_SECONDS = worker.USUAL_SECONDS = 0.05
    game.Random = chance.numbered()
    worker._warm_up = lambda: None
    worker.main()
