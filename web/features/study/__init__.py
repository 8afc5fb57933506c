"""Looking back at a game: the replay, the review, the mistakes to practise, and the analysis board."""

from web.app.router import Feature
from web.features.study import mistakes, replay, review
from web.features.study.analysis import Analysis
from web.ui.html import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Study(Feature):
    def __init__(self, context: "Context") -> None:
        analysis = self._analysis = Analysis(context)
        self.analyse_game, self.analyse_position = analysis.open_game, analysis.open_position
        self.open_last_analysis, self.resume_analysis = analysis.open_last, analysis.resume
        self.replay = Action(replay.show, (context,))
        self.replay_readonly = Action(replay.step_through, (context,))
        self.resume_replay = Action(replay.resume, (context,))
        self.review = Action(review.start, (context,))
        self.resume_review = Action(review.resume, (context,))
        self.show_mistakes = Action(mistakes.show_kept, (context,))
        self.resume_mistake = Action(mistakes.resume, (context,))

    def before_draw(self) -> None:
        self._analysis.catch_up()


create = Study
