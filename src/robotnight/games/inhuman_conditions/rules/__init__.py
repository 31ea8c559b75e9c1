"""The rules. A state is a frozen `Table`: a rule returns a changed copy, made with `but` or `staged`."""
