"""The computer driver. It sees what a person at the table sees, and never the dice."""
