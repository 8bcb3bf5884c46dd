"""Keeps a test's calls in one block of CPython's frame stack.

That stack grows in blocks of 16 KB, and a block goes back to the system as soon as it is empty.
Under pytest and Django's middleware, a battle's inner loop often lies across the edge of one, and
then makes two system calls for each call of its own.
"""


def with_room_for_frames(function):
    return function()


# A frame of just over 256 KB gets a block of 512 KB, and its calls use the rest.
with_room_for_frames.__code__ = with_room_for_frames.__code__.replace(co_stacksize=2**15)
