"""My run. The browser keeps a run and sends it with each step; the server keeps nothing."""
