from valkompass.commands import CONTENT, ContentOption


def fetch(
    panel: str = "", condition: str = "main", concurrency: int = 1, content: ContentOption = CONTENT
) -> None:
    """Ask the models for the replies that are missing."""
    import asyncio

    from valkompass.fetch import runner
    from valkompass.study.load import load_study

    study = load_study(content)
    calls = runner.missing_calls(study, panel or next(iter(study.panels)), [condition])
    asyncio.run(runner.fetch(study, calls, concurrency))
