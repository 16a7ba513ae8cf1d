"""`llmdialog check`."""

from llmdialog.cli.options import AssistantArgument


def check(assistant: AssistantArgument) -> None:
    """Validate an assistant. Each mistake is reported with its file, line and cause."""
    from llmdialog.ontology.loader import load_assistant

    loaded = load_assistant(assistant)
    print(f"{loaded.path} is valid.")
