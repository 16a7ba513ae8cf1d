"""Answers from the FAQ, documents and small talk. Importing this loads no model."""

from llmdialog.knowledge.answers import Answer, Knowledge

__all__ = ["Answer", "Knowledge"]
