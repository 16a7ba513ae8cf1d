"""Conversation tests."""
