from store.places import any_place, postgres  # noqa: F401
