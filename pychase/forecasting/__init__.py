"""Many chases, summed up. They run the real steps, on chance of their own."""
