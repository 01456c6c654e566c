"""What all output shares: wording, the console, plots and the page frame."""
