"""What the tests of importing share."""


def told(run):
    """The paragraphs that the last move brought."""
    view = run.view
    narrated = [paragraph for event in view.result.events for paragraph in getattr(event, "text", ())]
    shown = (*(view.text if view.result.arrived else ()), *(view.ending.text if view.ending else ()))
    return [str(paragraph) for paragraph in (*narrated, *shown)]


def labels(run):
    return [choice.label for choice in run.view.actions]
