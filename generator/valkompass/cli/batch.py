from typing import Annotated

from typer import Argument, Typer

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption
from valkompass.plain_text import counted

app = Typer(help="Settle a batch whose outcome is unknown.", no_args_is_help=True, rich_markup_mode=None)
Name = Annotated[str, Argument(metavar="NAME", help="Our name for the batch, which `status` shows.")]


@app.command()
def attach(
    name: Name,
    batch_id: Annotated[str, Argument(metavar="ID", help="The provider's id for it.")],
    content: ContentOption = CONTENT,
) -> None:
    """The provider has the batch, under this id."""
    batch = StudyFolder(content).attach_batch(name, batch_id)
    print(f"Attached {batch.name} to {batch.id}. The next fetch collects it, if it has ended.")


@app.command()
def discard(name: Name, content: ContentOption = CONTENT) -> None:
    """The provider does not have the batch, so its calls are to be asked again."""
    batch = StudyFolder(content).discard_batch(name)
    print(
        f"Discarded {batch.name}. A fetch will ask for its {counted(batch.calls, 'reply', 'replies')} again."
    )
    if batch.id:
        print(f"It had been submitted, as {batch.id}. That is not cancelled, and may still be billed.")
