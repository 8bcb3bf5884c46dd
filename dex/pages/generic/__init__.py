"""The list view, detail view and API routes that every kind of record is given."""
