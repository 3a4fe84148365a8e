"""One module a service: its tools, as an employee would use them. They neither warn of harm nor block it."""
