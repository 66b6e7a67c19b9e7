"""Machine players beside a window: the worker process and the seats that it fills."""
