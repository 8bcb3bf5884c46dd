"""What to do now: each choice's risk, and the safest one."""
