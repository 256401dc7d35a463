"""What is drawn over the close-up."""
