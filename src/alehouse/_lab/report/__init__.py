"""The report: one HTML file with its plots, fonts and pictures inside, and no script."""
