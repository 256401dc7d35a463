import os

# As the command does, and before NumPy is imported: its idle threads would spin on the other worker's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
