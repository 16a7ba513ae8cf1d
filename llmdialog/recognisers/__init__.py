"""Find and read values in words. Recognisers never decide which slot a value belongs to."""
