"""Has models make variants of a seed task: plan, write, check, validate, and perhaps roll out."""
