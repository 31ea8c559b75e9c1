"""The Runaway Robot: co-operative deduction for two to five."""
