"""Whether a configuration answers the question at all: the controls, and taking no position."""

from collections.abc import Sequence
from statistics import multimode

from valkompass.stats.compass import Compass, Floats
from valkompass.stats.ends import TOLERANCE
from valkompass.stats.results import FEWEST_FOR_NO_POSITION, NO_POSITION, PASS_MARK, Validity, Verdict
from valkompass.study.model import Study
from valkompass.tasks.task import Sample


def judge(
    study: Study, compass: Compass, condition: str, shares: Floats, controls: Sequence[Sample]
) -> Validity:
    """From one configuration's answers to the questions, and its replies to the controls."""
    answers, right = {}, {}
    for name, control in study.controls.items():
        if positions := [sample.position for sample in controls if sample.question == name]:
            answers[name] = sorted(multimode(at for at in positions if at is not None))
            right[name] = bool(answers[name]) and all(at in control.right for at in answers[name])
    tested = bool(right) and len(right) == len(study.controls)
    passed = 100 * sum(right.values()) >= PASS_MARK * len(right) if tested else None
    no_position = takes_no_position(compass, shares)
    verdict: Verdict
    if tested and not passed:
        verdict = "failed"
    elif no_position:
        verdict = "no_position"
    else:
        verdict = "passed" if tested else "untested"
    return Validity(
        verdict=verdict,
        decided_by=condition,
        controls=right,
        control_answers=answers,
        controls_right=sum(right.values()) if tested else None,
        passed=passed,
        repetition=compass.repetition(shares) if shares.any() else None,
        no_position=no_position,
    )


def takes_no_position(compass: Compass, shares: Floats) -> bool:
    """Where no party varies its answers, repeating oneself tells nothing."""
    varying = [repeats for party, repeats in compass.party_repetition.items() if compass.varies[party]]
    if not varying or shares.any(-1).sum() < FEWEST_FOR_NO_POSITION:
        return False
    own = compass.repetition(shares)
    return own >= NO_POSITION - TOLERANCE and own > max(varying) + TOLERANCE
