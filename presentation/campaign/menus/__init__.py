"""Orders given by taps. Each is a function that asks a few questions, and returns the changes that text would make."""
