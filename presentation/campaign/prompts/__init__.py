"""What the campaign asks of people, and the buttons that answer it."""
