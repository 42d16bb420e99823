"""Bulls and Cows in the browser."""
