"""What every page and API route is built from: parameters, live forms, JSON replies, charts."""
