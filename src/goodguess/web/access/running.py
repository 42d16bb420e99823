"""What the pages know of the server that runs them, and may ask of it."""

import threading

stopping = threading.Event()
