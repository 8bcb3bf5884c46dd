"""The planner, which follows a real fight beside the emulator."""
