"""The players' guide to what differs from the original games: a pack's, or the site's own."""
