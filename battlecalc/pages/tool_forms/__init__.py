"""What the forms of several tools share."""
