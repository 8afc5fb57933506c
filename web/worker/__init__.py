"""What runs in the worker, on Pyodide or MicroPython."""
