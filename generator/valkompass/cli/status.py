from valkompass.cli.options import CONTENT, ContentOption, JsonOption


def status(as_json: JsonOption = False, content: ContentOption = CONTENT) -> None:
    """Check the content, and show what is cached, missing, stale and failed."""
    import re
    from dataclasses import asdict

    from valkompass.fetch.status import status_text, study_status
    from valkompass.publish.proofread import load_proofread
    from valkompass.terminal import print_json

    study = load_proofread(content)
    # Double quotes suit the shells of every system.
    folder = str(content) if re.fullmatch(r"[\w./:-]+", str(content)) else f'"{content}"'
    found = study_status(study, "" if content == CONTENT else f" --content {folder}")
    if as_json:
        print_json(asdict(found))
    else:
        print(status_text(study, found))
